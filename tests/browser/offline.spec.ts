import { readFileSync } from "node:fs";
import { ksh } from "./support/charts.js";
import { drop, expect, onSheet, SITE, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "allow" });

const OLD_ENCODING = readFileSync("tests/fixtures/cases/ksh/shift-jis.ksh");
const built = (name) => readFileSync(`www/dist/${name}`);
/** An empty custom section, which changes nothing but the length. */
const PADDING = Buffer.from([0, 1, 0]);

async function install(page, visit) {
  await visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function deployNextBuild(server) {
  server.put(`${SITE}lanesheet.js`, `${built("lanesheet.js")};globalThis.isNextBuild = true;`);
  server.put(`${SITE}lanesheet.wasm`, Buffer.concat([built("lanesheet.wasm"), PADDING]));
  server.put(
    `${SITE}service-worker.js`,
    String(built("service-worker.js")).replace(/(revision|version):"/g, "$&next"),
  );
}

/** Whether the script that runs, and the wasm that it gets, are the next build's. */
function builds(page) {
  const ask = async (length) => [
    Boolean(globalThis.isNextBuild),
    (await (await fetch("lanesheet.wasm")).arrayBuffer()).byteLength > length,
  ];
  return page.evaluate(ask, built("lanesheet.wasm").length);
}

/** It waits without fetching, since Chromium does not replace a worker that requests keep busy. */
async function expectNextBuild(page) {
  await page.waitForFunction(() => globalThis.isNextBuild, undefined, { timeout: 30_000 });
  expect(await builds(page)).toEqual([true, true]);
}

test.describe("in Korean", () => {
  test.use({ locale: "ko" });

  test("after one visit it starts with no network, and opens, decodes and plays a chart", async ({
    page,
    visit,
    server,
  }) => {
    await install(page, visit);
    await expect
      .poll(() =>
        page.evaluate(async () =>
          Boolean((await caches.match("page-ko.js")) && (await caches.match("lanesheet-ko.js"))),
        ),
      )
      .toBe(true);
    expect(server.served.filter(({ path }) => /-ja\.js|\.ksh|\.zip/.test(path))).toEqual([]);
    server.stop();
    await visit("?theme=light");
    await drop(page, { "old.ksh": OLD_ENCODING });
    await expect(page.locator("#encoding")).toContainText("Shift_JIS (추정)");
    await expect(page.locator("#facts")).toContainText("체인");
    await page.keyboard.press("Space");
    await expect.poll(() => onSheet(page, (sheet) => sheet.playhead)).toBeGreaterThan(1);
  });
});

test("the next visit after a release moves to it, script and wasm together", async ({
  page,
  visit,
  server,
}) => {
  await install(page, visit);
  deployNextBuild(server);
  await page.goto(`${server.origin}${SITE}?src=samples/paper-lanterns.ksh&at=17`);
  await expectNextBuild(page);
  await expect.poll(() => onSheet(page, (sheet) => sheet.playhead)).toBe(17);
});

test("half a release is not taken, and a user at work is asked before a whole one", async ({
  page,
  visit,
  server,
}) => {
  await install(page, visit);
  await drop(page, { "c.ksh": ksh() });
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    });
  deployNextBuild(server);
  server.quirks.set(`${SITE}lanesheet.wasm`, () => ({ status: 404 }));
  await update();
  expect(await builds(page)).toEqual([false, false]);

  server.quirks.clear();
  await update();
  const fresh = await page.context().newPage();
  await fresh.goto(server.origin + SITE);
  for (const tab of [page, fresh]) await expect(tab.getByRole("button", { name: "Update" })).toBeVisible();
  expect(await builds(page)).toEqual([false, false]);
  await page.getByRole("button", { name: "Update" }).click();
  await expectNextBuild(page);
  await expect(page.locator("#title")).toHaveText("Test");
});

test("charts and embeds go to the network, and an embed registers nothing", async ({
  page,
  visit,
  server,
}) => {
  const embed = `${server.origin}${SITE}embed.html?src=samples/paper-lanterns.ksh`;
  const scopes = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope));
  await page.goto(embed);
  await expect(page.locator("canvas").first()).toBeVisible();
  expect(await scopes()).toEqual([]);

  await install(page, visit);
  expect(await scopes()).toEqual([server.origin + SITE]);
  for (const title of ["First", "Second"]) {
    server.put(`${SITE}c.ksh`, ksh({ title }));
    await visit("?src=c.ksh");
    await expect(page.locator("#title")).toHaveText(title);
  }
  deployNextBuild(server);
  await page.goto(embed);
  expect(await builds(page)).toEqual([true, true]);
});

test("it takes a chart from the share sheet and from the system", async ({ page, visit }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "launchQueue", {
      value: { setConsumer: (consumer) => (window.launch = consumer) },
    }),
  );
  await install(page, visit);
  const { share_target: target, file_handlers: handlers } = JSON.parse(built("manifest.json"));
  expect(Object.values(handlers[0].accept)[0]).toEqual(expect.arrayContaining([".ksh", ".ssc"]));
  await page.evaluate(({ action, method, enctype, params }) => {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      name: params.files[0].name,
      id: "shared",
    });
    document.body
      .appendChild(Object.assign(document.createElement("form"), { action, method, enctype }))
      .append(input);
  }, target);
  await page.locator("#shared").setInputFiles({
    name: "c.ksh",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(ksh({ title: "Shared" })),
  });
  await page.locator("#shared").evaluate(({ form }) => form.submit());
  await expect(page.locator("#title")).toHaveText("Shared");

  await page.evaluate(
    async (text) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle("d.ksh", { create: true });
      await new Blob([text]).stream().pipeTo(await handle.createWritable());
      window.launch({ files: [handle] });
    },
    ksh({ title: "Launched" }),
  );
  await expect(page.locator("#title")).toHaveText("Launched");
});

test("the browser finds nothing wrong with the manifest", async ({ page, visit, context }) => {
  await install(page, visit);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).icons.length]).toEqual([[], 2]);
});
