import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { ksh, plainMeasures, wav, zip } from "./support/charts.js";
import { drop, expect, onSheet, place, SITE, test } from "./support/fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const VERSION_1 = readFileSync("tests/fixtures/stored/link-1.txt", "utf8").trim();

async function copiedLink(page) {
  await page.keyboard.press("s");
  await expect(page.locator("#link-note")).toContainText("and not its audio");
  await page.getByRole("button", { name: "Copy a link" }).click();
  await expect(page.locator("#toast")).toHaveText(/Copied/);
  return page.evaluate(() => navigator.clipboard.readText());
}

const SONGS = {
  "a chart in a folder": [
    { "s.zip": zip({ "my secret/c.ksh": ksh({ header: "m=s.wav" }), "my secret/s.wav": wav(1, []) }) },
    ["c.ksh"],
  ],
  "one of a file's charts": [{ "h.ssc": readFileSync("www/samples/harbour-signals.ssc") }, ["h.ssc"]],
  "one of a map's difficulties": [
    { "g.zip": readFileSync("www/dist/samples/glass-meridian.zip") },
    ["Info.dat", "ExpertStandard.dat"],
  ],
};

for (const [name, [files, held]] of Object.entries(SONGS)) {
  test(`${name} travels in a link, with its place and view and nothing else`, async ({
    page,
    visit,
    browser,
    server,
  }) => {
    await visit();
    await drop(page, files);
    await page.keyboard.type("1mg9\n[");
    await expect.poll(() => onSheet(page, (sheet) => sheet.selection)).toBe("9-12");
    const [link, sent] = [await copiedLink(page), await place(page)];
    expect(Object.keys(unzipSync(Buffer.from(link.split("&zip=")[1], "base64url")))).toEqual(held);
    expect(link).toMatch(new RegExp(`^${server.origin}${SITE}#v=1&chart=\\w+\\.`));

    const reader = await browser.newPage();
    await reader.goto(link);
    await expect.poll(() => place(reader)).toEqual(sent);
    await expect(reader.locator("#toast")).toHaveText(/holds only the chart/);
    await reader.keyboard.type("g3\n");
    await expect(reader).toHaveURL(/#v=1.*&at=3&.*&zip=/);
    await reader.close();
  });
}

test("version 1 opens whole, in a page that is open too, and ends with its song", async ({ page, visit }) => {
  await visit();
  await page.evaluate((hash) => (location.hash = hash), VERSION_1);
  await expect.poll(() => place(page)).toEqual(["Extended 12", 33, "33-36", true]);
  await drop(page, { "c.ksh": ksh() });
  await expect(page).not.toHaveURL(/#/);
});

const bomb = Buffer.from(zipSync({ "c.ksh": Buffer.alloc(20 << 20, ksh()) })).toString("base64url");
const BAD_LINKS = {
  "cut in its chart": [VERSION_1.slice(0, -41), "damaged or cut short"],
  "cut before its chart": [VERSION_1.slice(0, 20), "damaged or cut short"],
  changed: [VERSION_1.replace(/(?<=zip=.{70}).{4}/, "AAAA"), "damaged or cut short"],
  "not base64": [`${VERSION_1}!`, "damaged or cut short"],
  "from a later version": [VERSION_1.replace("v=1", "v=2"), "newer Lanesheet"],
  "a bomb": [`#v=1&zip=${bomb}`, "past the limit of 16 MiB"],
};

for (const [fault, [hash, message]] of Object.entries(BAD_LINKS)) {
  test(`a link that is ${fault} says so`, async ({ page, visit }) => {
    await visit(hash);
    await expect(page.locator("#toast")).toContainText(message);
  });
}

test("a chart that is too long is offered as a picture, and both go to the share sheet", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) =>
      window.shared.push(url?.split("&")[0].split("#")[1] ?? files[0].name);
  });
  await visit();
  await drop(page, {
    "c.ksh": ksh({ measures: [`//${randomBytes(30_000).toString("hex")}`, ...plainMeasures(4)] }),
  });
  await page.keyboard.press("s");
  await expect(page.locator("#link-note")).toContainText("32,000 characters. Share a picture instead.");
  await expect(page.getByRole("button", { name: "Copy a link" })).toBeHidden();
  await page.getByRole("button", { name: "Share a picture" }).click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["Test Light 1.png"]);
  await drop(page, { "d.ksh": ksh() });
  await page.getByRole("button", { name: "Share a link" }).click();
  await expect.poll(() => page.evaluate(() => window.shared.at(-1))).toBe("v=1");
});

test("a damaged link leaves the chart of a good one in the address", async ({ page, visit }) => {
  await visit(VERSION_1);
  await expect(page.locator("#title")).toBeVisible();
  await page.evaluate((hash) => (location.hash = hash), VERSION_1.slice(0, -41));
  await expect(page.locator("#toast")).toContainText("damaged or cut short");
  await page.keyboard.type("g3\n");
  await expect(page).toHaveURL(/#v=1.*&at=3&.*&zip=/);
});
