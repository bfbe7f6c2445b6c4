import { writeFileSync } from "node:fs";
import { ksh } from "./support/charts.js";
import { expect, onSheet, test } from "./support/fixtures.js";
import { dropFolder, writeLibrary } from "./support/library.js";

const chartOf = (song, chart) =>
  ksh({ title: `Song ${song}`, header: `t=120 m=song.ogg level=${chart + 1}` });

/** Lets the page list only so many folders, until `window.release()`. */
function holdFoldersAfter(page, count) {
  return page.addInitScript((count) => {
    const released = new Promise((resolve) => (window.release = resolve));
    let listed = 0;
    const hold = (entry) => {
      const prototype = Object.getPrototypeOf(entry);
      const { createReader } = prototype;
      prototype.createReader = function () {
        const [reader, turn] = [createReader.call(this), ++listed > count && released];
        return {
          readEntries: async (...given) => Promise.resolve(turn).then(() => reader.readEntries(...given)),
        };
      };
    };
    // Chromium has no global name for the class of entries.
    addEventListener("drop", ({ dataTransfer }) => hold(dataTransfer.items[0].webkitGetAsEntry()), {
      once: true,
    });
  }, count);
}

test("a library shows its first song before the rest is listed, and its list grows while it is open", async ({
  page,
  visit,
}, testInfo) => {
  const library = writeLibrary(testInfo.outputPath("songs"), 150, chartOf);
  writeFileSync(`${library}/group 1/song 149/bad.ksh`, "<html>");
  await holdFoldersAfter(page, 30);
  await visit();
  await dropFolder(page, library);
  await expect(page.locator("#title")).toHaveText("Song 0");
  await expect(page.locator("#song-count")).toHaveText("28…");
  await page.keyboard.press("1");
  await expect.poll(() => onSheet(page, (sheet) => sheet.summary.file)).toBe("songs/group 0/song 0/0.ksh");

  await page.keyboard.type("/14");
  await expect(page.locator("#song-list b")).toHaveText(["Song 14"]);
  await expect(page.locator("#still-listing")).toBeVisible();
  await page.evaluate(() => window.release());
  await expect(page.locator("#song-count")).toHaveText("150");
  await expect(page.locator("#song-list b")).toHaveCount(13);
  await expect(page.locator("#still-listing")).toBeHidden();
  await expect(page.locator("#toast")).toContainText("song 149/bad.ksh");
});

test("a library that is dropped again goes straight to the current chart", async ({
  page,
  visit,
}, testInfo) => {
  const library = writeLibrary(testInfo.outputPath("songs"), 150, chartOf);
  await visit();
  await dropFolder(page, library);
  await expect(page.locator("#title")).toHaveText("Song 0");
  await onSheet(page, (sheet) => sheet.select("songs/group 1/song 140/1.ksh"));
  await expect(page.locator("#title")).toHaveText("Song 140");
  await dropFolder(page, library);
  await expect(page.locator("#toast")).toContainText("Reloaded");
  const songs = await onSheet(page, async (sheet) => (await sheet.allSongs()).map(({ title }) => title));
  expect([songs[0], new Set(songs).size, songs.length]).toEqual(["Song 140", 150, 150]);
});

test("another source ends the listing of the last", async ({ page, visit }, testInfo) => {
  await holdFoldersAfter(page, 30);
  await visit();
  await dropFolder(page, writeLibrary(testInfo.outputPath("songs"), 60, chartOf));
  await expect(page.locator("#song-count")).toHaveText("28…");
  const outcome = await onSheet(page, async (sheet) => {
    const songs = sheet.allSongs();
    await sheet.load("samples/paper-lanterns.ksh");
    window.release();
    return [await songs, sheet.songs.length, sheet.isListing];
  });
  expect(outcome).toEqual([undefined, 1, false]);
  await expect(page.locator("#show-songs")).toBeHidden();
  await expect(page.locator("#toast")).toBeHidden();
});
