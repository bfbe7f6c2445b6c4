import { ksh } from "./support/charts.js";
import { drop, expect, onSheet, SITE, test } from "./support/fixtures.js";

const SAMPLE = `${SITE}samples/paper-lanterns.ksh`;
const translationsFetched = (server) =>
  server.served
    .map(({ path }) => path.slice(SITE.length))
    .filter((name) => /-(ja|ko)\.js$/.test(name))
    .sort();

test("English fetches no translation", async ({ visit, server }) => {
  await visit("?src=samples/paper-lanterns.ksh");
  expect(translationsFetched(server)).toEqual([]);
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the page, problems, errors, legend and captions are Japanese", async ({ page, visit, server }) => {
    await visit();
    await expect(page.getByRole("button", { name: "ファイルを開く" })).toBeVisible();
    await drop(page, { "a.txt": "" });
    await expect(page.locator("#toast")).toContainText("このファイルは空です");
    await drop(page, { "c.ksh": ksh({ measures: ["t=fast 1000|00|--"] }) });
    await page.keyboard.type("mp");
    await expect(page.locator("#problem-list")).toContainText("この行は無視します");
    await page.keyboard.press("v");
    await expect(page.locator("#legend")).toContainText("直角");
    expect(await onSheet(page, (sheet) => sheet.toSVG())).toContain("ミラー");
    await page.goto(`${server.origin}${SITE}?src=gone.ksh`);
    await expect(page.locator("#toast")).toContainText("gone.ksh が見つかりません");
    expect(new Set(translationsFetched(server))).toEqual(new Set(["lanesheet-ja.js", "page-ja.js"]));
  });

  test("an error that comes before the translation is Japanese too", async ({ page, host, server }) => {
    const { promise, resolve } = Promise.withResolvers();
    server.held.set(`${SITE}lanesheet-ja.js`, promise);
    const notFound = page.waitForResponse("**/gone.ksh");
    await host('<lane-sheet src="gone.ksh"></lane-sheet>');
    await notFound;
    await page.waitForTimeout(200);
    resolve();
    await expect(page.getByRole("alert")).toContainText("gone.ksh が見つかりません");
  });

  test("the setting wins and keeps the chart, and the address wins over it for one visit", async ({
    page,
    visit,
  }) => {
    await visit();
    await drop(page, { "c.ksh": ksh() });
    await page.keyboard.press("v");
    await page.locator("#panel").getByLabel("言語").selectOption("한국어");
    await expect(page.locator("#facts")).toContainText("체인");
    await visit("?src=samples/paper-lanterns.ksh&lang=en");
    await expect(page).toHaveURL(/at=1&lang=en$/);
    await expect(page.locator("#facts")).toContainText("chain");
    await visit();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  });

  test("each element follows the nearest lang, or else the browser, and follows a change", async ({
    page,
    host,
  }) => {
    const sheet = (attributes = "") =>
      `<lane-sheet src="${SAMPLE}" player style="height:150px" ${attributes}></lane-sheet>`;
    await host(`${sheet()}<div lang="ko-KR">${sheet()}${sheet('lang="fr"')}</div>`);
    const labels = () =>
      page
        .locator("[part=sheet]")
        .evaluateAll((all) => all.map((each) => /チェイン|체인|chain/.exec(each.ariaLabel)?.[0]));
    await expect.poll(labels).toEqual(["チェイン", "체인", "chain"]);
    for (const name of ["再生", "재생", "Play"])
      await expect(page.getByRole("button", { name, exact: true })).toBeVisible();

    await onSheet(page, (sheet) => sheet.goTo({ measure: 17 }));
    await page.evaluate(() => (document.documentElement.lang = "en"));
    await expect.poll(labels).toEqual(["chain", "체인", "chain"]);
    await expect(page.getByRole("button", { name: "Play" })).toHaveCount(2);
    expect(await onSheet(page, (sheet) => sheet.playhead)).toBe(17);
  });

  test("an iframe follows its parameter, and then its host page", async ({ page, server }) => {
    const frame = (query) => `<iframe src="${SITE}embed.html?src=${SAMPLE}${query}" width="600"></iframe>`;
    await page.goto(
      server.put("/host.html", `<!doctype html><html lang="ko">${frame("")}${frame("&lang=en")}`),
    );
    await expect(page.frameLocator("iframe").first().getByRole("button", { name: "확대" })).toBeVisible();
    await expect(page.frameLocator("iframe").last().getByRole("button", { name: "Zoom in" })).toBeVisible();
  });

  test("a site that lacks the translation's file shows its chart in English", async ({
    page,
    host,
    server,
  }) => {
    server.quirks.set(`${SITE}lanesheet-ja.js`, () => ({ status: 404 }));
    await host(`<lane-sheet src="${SAMPLE}"></lane-sheet>`);
    await expect(page.getByRole("img", { name: /^Chart of Paper Lanterns/ })).toBeVisible();
  });
});
