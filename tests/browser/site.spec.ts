import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { ksh, wav } from "./support/charts.js";
import { expect, onSheet, test } from "./support/fixtures.js";

const HOSTILE = "<img src=x onerror=alert(1)> & 灯";
let folder = "";

function lanesheet(...parts) {
  execFileSync(resolve("target/release/lanesheet"), parts, { cwd: folder, stdio: "pipe" });
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "lanesheet-site-"));
  cpSync("www/samples", join(folder, "up"), { recursive: true });
  mkdirSync(join(folder, "up/odd #1 100%"));
  const files = {
    "a b.ksh": ksh({ title: HOSTILE, header: "t=120 difficulty=light level=3 m=song.wav" }),
    "c.ksh": ksh({ title: HOSTILE, header: "t=120 difficulty=infinite level=19 m=song.wav" }),
    "song.wav": wav(20, [1]),
    "diary.txt": "private",
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, "up/odd #1 100%", name), content);
  lanesheet("site", "up", "-o", "out", "--web", resolve("www/dist"), "--base-url", "https://example.com/a/b");
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test.beforeEach(({ server }) => {
  server.folders.set("/a/b/", join(folder, "out"));
  server.headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
});

const titles = (page) => page.locator("#songs b");

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test(`a visitor finds, plays and downloads a song at ${viewport.width} px`, async ({ page, server }) => {
    const fitsWidth = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    await page.setViewportSize(viewport);
    await page.goto(`${server.origin}/a/b/`);
    await expect(titles(page)).toHaveCount(5);
    await expect(page.locator(".thumbnail").first()).toHaveJSProperty("naturalWidth", 640);
    await fitsWidth();
    await page.getByLabel("Game").selectOption("Beat Saber");
    await expect(titles(page)).toHaveText(["Glass Meridian"]);
    await page.getByLabel("Level").selectOption("19");
    await expect(page.getByText("No song matches.")).toBeVisible();
    await page.getByLabel("Game").selectOption("");
    await page.getByRole("searchbox").fill("灯");
    await titles(page).click();

    await expect(page.getByRole("heading")).toHaveText(HOSTILE);
    await expect(page.getByRole("button", { name: /^Infinite 19/ })).toHaveAttribute("aria-pressed", "true");
    await fitsWidth();
    await page.getByRole("button", { name: /^Light 3/ }).click();
    await expect(page).toHaveURL(/chart=odd.*%2Fa\+b.ksh/);
    await page.reload();
    await expect(page.getByRole("img", { name: /Light 3/ })).toBeVisible();
    await page.getByRole("button", { name: "Play" }).click();
    await expect.poll(() => onSheet(page, (sheet) => sheet.playhead)).toBeGreaterThan(1);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText(/^Download/).click(),
    ]);
    expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual([
      "odd #1 100%/a b.ksh",
      "odd #1 100%/c.ksh",
      "odd #1 100%/song.wav",
    ]);
    const card = await page.locator('[property="og:image"]').getAttribute("content");
    expect((await page.request.get(card.replace("https://example.com", server.origin))).ok()).toBe(true);
    const [viewer] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByRole("link", { name: /viewer/ }).click(),
    ]);
    await expect(viewer.locator("#title")).toHaveText(HOSTILE);

    await page.goBack();
    await expect(titles(page)).toHaveText([HOSTILE]);
  });
}

test("a link to a chart works without the directory of its zip", async ({ page, server }) => {
  const songs = JSON.parse(readFileSync(join(folder, "out/songs.json"), "utf8"));
  const song = songs.find(({ title }) => title.startsWith("Harbour"));
  await page.goto(`${server.origin}/a/b/songs/${song.page}?chart=harbour-signals.ssc%230`);
  await expect(page.locator("#charts [aria-pressed=true]")).toHaveAttribute(
    "value",
    /\/harbour-signals.ssc#0$/,
  );
});

test("a list of 10,000 songs builds only what is near, and is searched whole", async ({ page, server }) => {
  const [song] = JSON.parse(readFileSync(join(folder, "out/songs.json"), "utf8"));
  server.put(
    "/a/b/songs.json",
    JSON.stringify(Array.from({ length: 10_000 }, (_, n) => ({ ...song, title: `Song ${n}` }))),
  );
  await page.goto(`${server.origin}/a/b/`);
  await expect(titles(page)).toHaveCount(48);
  await titles(page).last().scrollIntoViewIfNeeded();
  await expect(titles(page).nth(48)).toHaveText("Song 48");
  await page.getByRole("searchbox").fill("9999");
  await expect(titles(page)).toHaveText(["Song 9999"]);
});

test("each src and chart in a batch's index embeds that chart", async ({ page, server, host }) => {
  lanesheet("batch", "up", "-o", "thumbs", "--thumb", "160x90");
  const { songs } = JSON.parse(readFileSync(join(folder, "thumbs/index.json"), "utf8"));
  server.headers = {};
  server.folders.set("/up/", join(folder, "up"));
  await host("<lane-sheet></lane-sheet>");
  expect(songs).toHaveLength(5);
  for (const { src, chart, label } of songs.flatMap(({ charts }) => charts)) {
    const load = async (sheet, [src, chart]) =>
      (await sheet.load(`/up/${src}`, { chart })).caption.difficulty;
    expect(await onSheet(page, load, [src, chart])).toBe(label);
  }
});
