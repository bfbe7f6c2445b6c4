import { mkdirSync, writeFileSync } from "node:fs";
import { ksh, plainMeasures, SAMPLE, zip } from "./support/charts.js";
import { drop, expect, firstMeasure, onSheet, pixelsOf, test } from "./support/fixtures.js";

const [ADDED, REMOVED, CHANGED] = [
  [0x3f, 0xe0, 0x7f],
  [0xff, 0x5c, 0x5c],
  [0xff, 0xd2, 0x3f],
];
const chartWith = (edits, header = "t=120") =>
  ksh({ header, measures: Object.assign(plainMeasures(120), edits) });
const [FIRST, SECOND] = [chartWith({}), chartWith({ 60: "1000|00|-- 0100|00|--" })];

const state = (page) => onSheet(page, ({ measure, size, mirror }) => ({ measure, size, mirror }));
const chain = (page) => onSheet(page, (sheet) => sheet.study.stats().combo);
const playheadMeasure = async (page) => {
  const { x, y, width } = await page.locator("[part=playhead]").boundingBox();
  return Math.floor(
    0.01 +
      (await onSheet(page, (sheet, point) => sheet.study.measureAtPoint(...point), [x + width / 2, y + 1])),
  );
};

/** Saves into the browser's private file system, whose handles behave as those of real files do. */
function save(page, name, text) {
  return page.evaluate(
    async ([name, text]) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("song", {
        create: true,
      });
      const handle = await folder.getFileHandle(name, { create: true });
      const writer = await handle.createWritable();
      await writer.write(text);
      await writer.close();
      window.showOpenFilePicker = async () => [handle];
      window.showDirectoryPicker = async () => folder;
    },
    [name, text],
  );
}

/** Opens files from disk, then gives the page their twins in the private file system to watch. */
async function pickAndWatch(page, button, files) {
  const folder = test.info().outputPath("song");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(`${folder}/${name}`, text);
    await save(page, name, text);
  }
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await choosing).setFiles(button === "Open file" ? `${folder}/c.ksh` : folder);
  await expect(page.locator("#title")).toBeVisible();
  await page.keyboard.press("z");
  // The twins were saved at another time, so they are reloaded once.
  await expect(page.locator("#toast")).toContainText("Reloaded.");
}

for (const button of ["Open file", "Open folder"]) {
  test(`after ${button}, a save reloads the sheet in place and a half-written one does not`, async ({
    page,
    visit,
  }) => {
    await visit();
    await pickAndWatch(page, button, { "other.ksh": chartWith({}, "difficulty=infinite"), "c.ksh": FIRST });
    await page.keyboard.type("1+m");
    await onSheet(page, (sheet) => sheet.goTo({ measure: 59 }));
    const before = await state(page);

    for (const partial of [SECOND.slice(0, 806), SECOND.slice(0, 812), "", SECOND.slice(0, 12)]) {
      const refused = onSheet(page, (sheet) => new Promise((resolve) => sheet.on("error", () => resolve())));
      await save(page, "c.ksh", partial);
      await refused;
      expect([await chain(page), await state(page)]).toEqual([120, before]);
    }
    await save(page, "c.ksh", SECOND);
    await expect.poll(() => chain(page)).toBe(121);
    expect(await state(page)).toEqual(before);

    await page.getByRole("button", { name: "What changed" }).click();
    await expect(page.locator("#change-list")).toHaveText("measure 61, beat 3+ BT chip · B");
  });
}

async function watchFolder(page, visit) {
  await visit();
  await pickAndWatch(page, "Open folder", { "c.ksh": FIRST });
}

test("after the chart is renamed, saves are still followed", async ({ page, visit }) => {
  await watchFolder(page, visit);
  await page.evaluate(async () => (await window.showOpenFilePicker())[0].move("renamed.ksh"));
  await expect.poll(() => onSheet(page, (sheet) => sheet.summary.file)).toBe("song/renamed.ksh");
  await save(page, "renamed.ksh", SECOND);
  await expect.poll(() => chain(page)).toBe(121);
});

test("a save does not cancel a link that is still opening", async ({ page, visit, server }) => {
  await watchFolder(page, visit);
  const { promise: released, resolve: release } = Promise.withResolvers();
  server.held.set("/slow.ksh", released);
  await page.keyboard.press("Shift+L");
  await page.getByLabel("Address of a chart or zip").fill(server.put("/slow.ksh", SAMPLE));
  await page.keyboard.press("Enter");
  await expect(page.locator("#toast")).toContainText("Opening");
  await save(page, "c.ksh", SECOND);
  await page.waitForTimeout(600);
  release();
  await expect(page.locator("#title")).toHaveText("Paper Lanterns");
});

test("a drop opens though its handles never come", async ({ page, visit }) => {
  await visit();
  await page.evaluate(() => {
    DataTransferItem.prototype.getAsFileSystemHandle = () => new Promise(() => {});
  });
  await drop(page, { "c.ksh": FIRST });
  expect(await chain(page)).toBe(120);
});

test("a reload keeps the songs that handles leave out", async ({ page, visit }) => {
  await visit();
  await save(page, "c.ksh", FIRST);
  await page.evaluate(() => {
    DataTransferItem.prototype.getAsFileSystemHandle = async () => (await window.showOpenFilePicker())[0];
  });
  await drop(page, { "c.ksh": FIRST, "what?.ksh": ksh({ title: "What?" }) });
  await save(page, "c.ksh", SECOND);
  await expect.poll(() => chain(page)).toBe(121);
  expect(await onSheet(page, (sheet) => sheet.songs.map(({ title }) => title))).toEqual(["Test", "What?"]);
});

test("with no handle, dropping the same file again keeps the place, and another file does not", async ({
  page,
  visit,
}) => {
  await visit();
  await drop(page, { "c.ksh": FIRST });
  await onSheet(page, (sheet) => sheet.goTo({ measure: 58 }));
  await drop(page, { "c.ksh": SECOND });
  expect([await chain(page), await firstMeasure(page)]).toEqual([121, 58]);
  await drop(page, { "d.ksh": SECOND });
  expect(await firstMeasure(page)).toBe(1);
});

test("another song under the same file name opens", async ({ page, visit }) => {
  await visit();
  await drop(page, { "song.zip": zip({ "a.ksh": FIRST }) });
  await drop(page, { "song.zip": zip({ "b.ksh": SECOND }) });
  expect(await onSheet(page, (sheet) => sheet.summary.file)).toBe("b.ksh");
});

test("problems are grouped, marked on the sheet, and a click goes there", async ({ page, visit }) => {
  await visit();
  await drop(page, {
    "song.zip": zip({ "c.ksh": chartWith({ 0: "0000|00|P-", 87: "0000|00|P-" }, "t=120 m=absent.ogg") }),
  });
  await page.keyboard.press("p");
  await expect(page.locator("#problem-list summary")).toHaveText([
    "warning one-point-laser × 2",
    "warning missing-media",
  ]);
  const marked = await onSheet(
    page,
    async (sheet) => (await sheet.toSVG()).match(/! one-point-laser/g).length,
  );
  expect(marked).toBe(2);
  await page.getByRole("button", { name: /measure 88, line 179/ }).click();
  expect(await playheadMeasure(page)).toBe(88);
  await page.keyboard.press("w");
  expect(await playheadMeasure(page)).toBe(1);
});

test("a diff shows each kind of edit over a dimmed chart, in the strip too, and keys step through them", async ({
  page,
  visit,
}) => {
  await visit();
  await drop(page, {
    "c.ksh": chartWith({
      1: "1100|00|--",
      2: "0000|00|--",
      3: "2000|00|--",
      50: "1000|00|-- 0000|00|--",
      99: "1001|00|--",
    }),
  });
  await page.keyboard.press("f");
  await page
    .locator("#revision-picker")
    .setInputFiles({ name: "old.ksh", mimeType: "text/plain", buffer: Buffer.from(FIRST) });
  await expect(page.locator("#tally")).toHaveText("2 added, 1 removed, 1 changed");
  for (const color of [ADDED, REMOVED, CHANGED]) expect(await pixelsOf(page, color)).toBeGreaterThan(40);
  expect(await pixelsOf(page, [255, 255, 255])).toBe(0);
  const marksInTopRow = () =>
    page
      .locator("#density-canvas")
      .evaluate(
        (canvas) =>
          new Uint32Array(canvas.getContext("2d").getImageData(0, 1, canvas.width, 1).data.buffer).filter(
            Boolean,
          ).length / 3,
      );
  await expect.poll(marksInTopRow).toBe(2);

  const visited = [];
  for (const key of ["n", "n", "n", "Shift+N"]) {
    await page.keyboard.press(key);
    visited.push(await playheadMeasure(page));
  }
  expect(visited).toEqual([3, 4, 100, 4]);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(() => pixelsOf(page, ADDED)).toBe(0);
});

test("layers are off until they are turned on", async ({ page, visit }) => {
  await visit();
  await drop(page, { "c.ksh": SAMPLE });
  const shows = (words) =>
    onSheet(page, async (sheet, words) => (await sheet.toSVG()).includes(`>${words}<`), words);
  await page.keyboard.press("v");
  for (const [layer, words] of [
    ["FX effects", "R Flanger"],
    ["Laser filters", "hpf1"],
    ["Key sounds", "L clap"],
    ["Comments", "Chorus"],
    ["Tilt", "tilt bigger"],
    ["Zoom", "near"],
  ]) {
    expect(await shows(words)).toBe(false);
    await page.getByRole("checkbox", { name: layer }).check();
    expect(await shows(words)).toBe(true);
  }
});

test("a save that changes the title replaces its recent song", async ({ page, visit }) => {
  await visit();
  await pickAndWatch(page, "Open file", { "c.ksh": ksh({ title: "Draft" }) });
  await save(page, "c.ksh", ksh({ title: "Final" }));
  await expect(page.locator("#title")).toHaveText("Final");
  await page.keyboard.press("Shift+L");
  await expect(page.locator("#recent-list b")).toHaveText(["Final"]);
});
