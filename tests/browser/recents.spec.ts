import { readFileSync } from "node:fs";
import { ksh, wav, zip } from "./support/charts.js";
import { drop, expect, onSheet, place, SITE, test } from "./support/fixtures.js";

const titles = (page) => page.locator("#recent-list b");

/** The names of each kept song's files. */
function storedFiles(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("lanesheet.recents"));
    const records = await done(database.transaction("songs").objectStore("songs").getAll());
    database.close();
    return records.filter(Array.isArray).map((files) => files.map(({ name }) => name).join(" "));
  });
}

async function dropAndKeep(page, title) {
  await drop(page, { "c.ksh": ksh({ title }) });
  await page.keyboard.press("Shift+L");
  await expect(titles(page).first()).toHaveText(title);
  await page.keyboard.press("Escape");
}

test("a reload returns to the chart and place, and only that song of a pack is kept", async ({
  page,
  visit,
}) => {
  await visit();
  const song = (title) => ({
    [`${title}/nov.ksh`]: ksh({ title, header: "m=s.wav level=3" }),
    [`${title}/exh.ksh`]: ksh({ title, header: "m=s.wav difficulty=extended" }),
    [`${title}/s.wav`]: wav(1, []),
    [`${title}/notes.pdf`]: "private",
  });
  await drop(page, { "pack.zip": zip({ ...song("A"), ...song("B") }) });
  await page.keyboard.type("1g33\n[");
  await expect.poll(() => page.evaluate(() => history.state?.parameters)).toContain("selection=33-36");
  await expect.poll(() => storedFiles(page)).toEqual(["A/nov.ksh A/exh.ksh A/s.wav"]);
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect.poll(() => place(page)).toEqual(["Light 3", 33, "33-36", false]);
    expect(await onSheet(page, async (sheet) => (await sheet.media("audio")).size)).toBe(wav(1, []).length);
  }
  await visit();
  await expect(titles(page)).toHaveText(["A"]);
});

test("the list has the latest twelve, each of which opens or is forgotten", async ({ page, visit }) => {
  await visit();
  for (let number = 1; number <= 13; number++) await dropAndKeep(page, `<i>${number}`);
  await visit();
  await expect(titles(page)).toHaveText(
    [13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((number) => `<i>${number}`),
  );
  await page.getByRole("button", { name: "Forget <i>13" }).click();
  await expect(titles(page)).toHaveCount(11);
  expect(await storedFiles(page)).toHaveLength(11);
  await titles(page).last().click();
  await expect(page.locator("#title")).toHaveText("<i>2");
  await page.keyboard.press("Shift+L");
  await page.getByRole("button", { name: "Forget all" }).click();
  await expect.poll(() => storedFiles(page)).toEqual([]);
  await page.reload();
  await expect(page.locator("#toast")).toContainText("no longer kept");
});

test("keeping none forgets all, and holds in another tab", async ({ page, visit, context, server }) => {
  await visit();
  await dropAndKeep(page, "A");
  const other = await context.newPage();
  await other.goto(server.origin + SITE);
  await expect(titles(other)).toHaveText(["A"]);
  await other.getByLabel("Keep recent songs").uncheck();
  await expect(titles(other)).toHaveCount(0);
  await drop(page, { "c.ksh": ksh({ title: "B" }) });
  await page.keyboard.press("Shift+L");
  await expect(titles(page)).toHaveCount(0);
  expect(await storedFiles(page)).toEqual([]);
});

for (const [fault, method] of Object.entries({
  full: "IDBObjectStore.prototype.put",
  refused: "IDBFactory.prototype.open",
})) {
  test(`${fault} storage is said, and breaks nothing`, async ({ page, visit }) => {
    await page.addInitScript(`${method} = () => { throw new DOMException("", "QuotaExceededError"); }`);
    await visit();
    await drop(page, { "c.ksh": ksh() });
    await expect(page.locator("#toast")).toContainText("could not be kept");
    await drop(page, { "d.ksh": ksh({ title: "Second" }) });
    await expect(page.locator("#title")).toHaveText("Second");
  });
}

test("version 1 of the list opens whole", async ({ page, visit }) => {
  await visit();
  const seed = async ({ list, files }) => {
    const request = indexedDB.open("lanesheet.recents");
    request.onupgradeneeded = () => request.result.createObjectStore("songs");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const records = request.result.transaction("songs", "readwrite").objectStore("songs");
    records.put(list, "list");
    for (const [key, texts] of Object.entries(files))
      records.put(
        texts.map(({ name, text }) => ({ name, bytes: new TextEncoder().encode(text).buffer })),
        ["files", key],
      );
    await new Promise((resolve) => (records.transaction.oncomplete = resolve));
  };
  await page.evaluate(seed, JSON.parse(readFileSync("tests/fixtures/stored/recents-1.json", "utf8")));
  await visit();
  await titles(page).first().click();
  await expect.poll(() => place(page)).toEqual(["Extended 12", 33, "33-36", false]);
  await page.keyboard.press("Shift+L");
  await titles(page).last().click();
  await expect(page).toHaveURL(/tin-rooftops.zip&chart=Crazy_1.ksf&at=5$/);
});

test("embeds store nothing", async ({ page, server }) => {
  await page.goto(`${server.origin}${SITE}embed.html?src=samples/paper-lanterns.ksh&player`);
  await page.getByRole("button", { name: "Play" }).click();
  expect(
    await page.evaluate(async () => [await indexedDB.databases(), await caches.keys(), localStorage.length]),
  ).toEqual([[], [], 0]);
});

test("the place is kept while the chart plays", async ({ page, visit }) => {
  await visit();
  await drop(page, { "c.ksh": ksh() });
  await page.keyboard.type(" m");
  await expect.poll(() => page.evaluate(() => history.state?.parameters)).toMatch(/at=[2-9].*mirror/);
  expect(await onSheet(page, (sheet) => sheet.paused)).toBe(false);
});

test("a recent song wins over a link that is still loading", async ({ page, visit, server }) => {
  await visit();
  await dropAndKeep(page, "A");
  await visit();
  server.held.set("/slow.ksh", new Promise(() => {}));
  await page.getByLabel("Address of a chart or zip").fill("/slow.ksh");
  await page.keyboard.press("Enter");
  await expect(page.locator("#toast")).toContainText("Opening");
  await titles(page).first().click();
  await expect(page.locator("#title")).toHaveText("A");
});
