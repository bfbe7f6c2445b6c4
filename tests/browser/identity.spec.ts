import { info, ksh, NOTES, wav, zip } from "./support/charts.js";
import { drop, expect, firstMeasure, onSheet, test } from "./support/fixtures.js";

const ksf = (title, row = "1000000001000") =>
  `#TITLE:${title};\n#BPM:120;\n#TICKCOUNT:1;\n#STEP:\n${`${row}\n`.repeat(400)}2222222222222`;

const SONGS = {
  "mxm.ksh": (title) => ({ "mxm.ksh": ksh({ title }) }),
  "Double.ksf": (title) => ({ "Double.ksf": ksf(title) }),
  "Info.dat": (title) => ({ "Info.dat": info(title), "Expert.dat": NOTES }),
};

async function settleIn(page) {
  await drop(page, { "song.wav": wav(1, []) }, { wait: false });
  await expect(page.locator("#toast")).toContainText("song.wav is now");
  await onSheet(page, (sheet) => sheet.goTo({ measure: 41 }));
  await page.keyboard.press("l");
}

const held = (page) =>
  page.evaluate(() => ({
    audio: document.querySelector("lane-sheet").audioFile?.name,
    loop: document.querySelector("#loop").checked,
  }));
const [KEPT, GONE] = [
  { audio: "song.wav", loop: true },
  { audio: undefined, loop: false },
];

for (const [name, song] of Object.entries(SONGS)) {
  test(`another song's ${name} is a new song from its start, and its own is a reload`, async ({
    page,
    visit,
  }) => {
    await visit();
    await drop(page, song("One"));
    await settleIn(page);
    await drop(page, song("One"));
    await expect(page.locator("#toast")).toContainText("Reloaded.");
    expect(await held(page)).toEqual(KEPT);
    expect(await firstMeasure(page)).toBeGreaterThan(30);

    await drop(page, song("Two"));
    await expect(page.locator("#toast")).toBeHidden();
    expect([await held(page), await firstMeasure(page)]).toEqual([GONE, 1]);
  });
}

test("a forced mode and an encoding keep the song and the loop, and end with the song", async ({
  page,
  visit,
}) => {
  const mode = () => onSheet(page, (sheet) => sheet.summary.meta.mode);
  await visit();
  await drop(page, { "Double.ksf": ksf("One") });
  await settleIn(page);
  await page.keyboard.press("v");
  await page.getByLabel("Mode").selectOption("Single");
  await expect.poll(mode).toBe("single");
  await onSheet(
    page,
    (sheet) =>
      new Promise((resolve) => {
        sheet.on("change", () => resolve());
        sheet.encoding = "gbk";
      }),
  );
  expect(await held(page)).toEqual(KEPT);

  await drop(page, { "Double.ksf": ksf("One") });
  expect(await mode()).toBe("single");
  await drop(page, { "broken.ksf": "" });
  expect(await onSheet(page, (sheet) => sheet.mode)).toBe("single");
  await drop(page, { "Double.ksf": ksf("Two") });
  expect([await mode(), await page.getByLabel("Mode").inputValue()]).toEqual(["double", ""]);
});

test("choosing an encoding keeps the chart in a pack with Japanese folder names", async ({ page, visit }) => {
  // The names are patched in as Shift_JIS, which the zip writer cannot give: 歌 and 曲.
  const pack = zip({ "@@/c.ksh": ksh({ title: "One" }), "##/c.ksh": ksh({ title: "Two" }) })
    .toString("latin1")
    .replaceAll("@@/c", "\x89\xcc/c")
    .replaceAll("##/c", "\x8b\xc8/c");
  await visit();
  await drop(page, { "pack.zip": Buffer.from(pack, "latin1") });
  const { file, meta } = await onSheet(page, (sheet) => sheet.select(sheet.songs[1].first));
  await page.getByLabel("Text encoding").selectOption("windows-1251");
  await expect.poll(() => onSheet(page, (sheet) => sheet.summary.file)).not.toBe(file);
  await expect(page.locator("#title")).toHaveText(meta.title);
});

test("charts of one difficulty and level have tabs that differ", async ({ page, visit }) => {
  await visit();
  await drop(page, { "a.ksh": ksh(), "b.ksh": ksh(), "c.ksh": ksh() });
  expect(new Set(await page.locator("#difficulties button").allTextContents()).size).toBe(3);
});

test("a link opens the second of two charts in one file", async ({ page, visit, server }) => {
  const map = zip({
    "Info.dat": info("A", ["Hard", "Expert"]).replace("Hard.dat", "Expert.dat"),
    "Expert.dat": NOTES,
  });
  await visit(`?src=${server.put("/map.zip", map)}`);
  await page.getByRole("button", { name: /^Hard/ }).click();
  await expect(page).toHaveURL(/chart=Expert.dat%230/);
  await page.reload();
  await expect(page.getByRole("button", { name: /^Hard/ })).toHaveAttribute("aria-pressed", "true");
});
