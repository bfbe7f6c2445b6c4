import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ksh, plainMeasures, SAMPLE } from "./support/charts.js";
import {
  drop,
  expect,
  firstMeasure,
  LEFT_LASER,
  objectAt,
  onSheet,
  pixelsOf,
  test,
  tileHeight,
  WHITE,
} from "./support/fixtures.js";

const scrollLeft = (page) => page.locator("[part=sheet]").evaluate((viewport) => viewport.scrollLeft);

test("a dropped chart is shown under its heading, and never leaves the device", async ({ page, visit }) => {
  await visit();
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url().split("/").at(-1)}`));
  await drop(page, { "chart.ksh": SAMPLE });
  await expect(page.locator("#heading")).toContainText(
    /Paper Lanterns\s+Lanesheet\s+87–174 BPM \(mostly 174\)/,
  );
  await expect(page.locator("#difficulties")).toHaveText("Extended 15");
  expect(await pixelsOf(page, LEFT_LASER)).toBeGreaterThan(200);
  expect(
    requests.filter((request) => !/^GET (\w+\.svg|lanesheet\.wasm|lanesheet-player\.js)$/.test(request)),
  ).toEqual([]);
});

for (const [game, title] of [
  ["K-Shoot MANIA", "Paper Lanterns"],
  ["Pump It Up", "Tin Rooftops"],
  ["StepMania", "Harbour Signals"],
  ["Beat Saber", "Glass Meridian"],
]) {
  test(`the ${game} sample opens with no problems`, async ({ page, visit }) => {
    await visit();
    await page.getByRole("button", { name: game }).click();
    await expect(page.locator("#title")).toHaveText(title);
    expect(await onSheet(page, (sheet) => sheet.summary.problems)).toEqual([]);
  });
}

/** The browser smooths edges in its own way. */
const EDGE_TOLERANCE = 40;

for (const ratio of [1, 2]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio });
    test(`the canvas shows what the command draws at a ratio of ${ratio}`, async ({
      page,
      host,
      server,
    }, info) => {
      const path = info.outputPath("sheet.png");
      execFileSync("target/release/lanesheet", [
        "render",
        "www/samples/paper-lanterns.ksh",
        "--height",
        "600",
        "--pixel-ratio",
        String(ratio),
        "-o",
        path,
      ]);
      server.put("/command.png", readFileSync(path));
      await host('<lane-sheet style="height:600px" theme="light"></lane-sheet><img src="command.png">');
      const shares = await onSheet(
        page,
        async (sheet, [text, tolerance]) => {
          await sheet.load(new Blob([text]));
          // Painted anew from the middle, so that no tile starts where the sheet does.
          sheet.goTo({ measure: 7 });
          sheet.theme = "dark";
          sheet.goTo({ measure: 1 });
          return [...sheet.shadowRoot.querySelectorAll("canvas")].map((tile) => {
            const [left, picture] = [Number.parseFloat(tile.style.left), document.querySelector("img")];
            const context = new OffscreenCanvas(tile.width, tile.height).getContext("2d");
            context.drawImage(tile, 0, 0);
            context.drawImage(picture, -left * devicePixelRatio, tile.height - picture.naturalHeight);
            const [ours, theirs] = [tile.getContext("2d"), context].map(
              (context) => context.getImageData(0, 0, tile.width, tile.height).data,
            );
            return {
              left,
              unlike:
                ours.filter((value, index) => Math.abs(value - theirs[index]) > tolerance).length /
                ours.length,
            };
          });
        },
        [SAMPLE, EDGE_TOLERANCE],
      );
      expect(Math.min(...shares.map(({ left }) => left))).toBeLessThan(0);
      // Only the text, which is in another face, should differ.
      for (const { unlike } of shares) expect(unlike).toBeLessThan(0.006);
    });
  });
}

test("only the columns near the viewport are painted", async ({ page, visit }) => {
  await visit();
  await drop(page, { "long.ksh": ksh({ measures: plainMeasures(8000) }) });
  await page.keyboard.press("End");
  await expect.poll(() => firstMeasure(page)).toBeGreaterThan(7950);
  expect(await pixelsOf(page, WHITE)).toBeGreaterThan(500);
  expect(await page.locator("lane-sheet canvas").count()).toBeLessThanOrEqual(5);
});

for (const deviceScaleFactor of [1.25, 2]) {
  test.describe(() => {
    test.use({ deviceScaleFactor });
    test(`a tile has one pixel for each of the device's at a ratio of ${deviceScaleFactor}`, async ({
      page,
      visit,
    }) => {
      await visit();
      await drop(page, { "chart.ksh": SAMPLE });
      await page.keyboard.press("End");
      await page.keyboard.press("+");
      const measure = (canvas) => {
        const { width, height, x } = canvas.getBoundingClientRect();
        return [
          canvas.width - width * devicePixelRatio,
          canvas.height - height * devicePixelRatio,
          ((x - canvas.parentNode.getBoundingClientRect().x) * devicePixelRatio) % 1,
        ];
      };
      const tiles = await page.locator("lane-sheet canvas").all();
      expect(tiles).not.toHaveLength(0);
      for (const canvas of tiles) {
        for (const error of await canvas.evaluate(measure)) expect(Math.abs(error)).toBeLessThan(0.05);
      }
    });
  });
}

test("resizing reflows without losing the place, however often", async ({ page, visit }) => {
  await visit();
  await drop(page, { "chart.ksh": ksh({ measures: plainMeasures(200) }) });
  await onSheet(page, (sheet) => sheet.goTo({ measure: 61 }));
  for (const height of [400, 930, 520, 300, 700]) {
    await page.setViewportSize({ width: 1000, height });
    await expect
      .poll(async () => Math.abs((await tileHeight(page)) - (height - (height > 500 ? 105 : 44))))
      .toBeLessThan(2);
    expect(await firstMeasure(page)).toBeGreaterThan(56);
    expect(await firstMeasure(page)).toBeLessThanOrEqual(61);
  }
  expect(await firstMeasure(page)).toBe(61);
});

test("the wheel, dragging and keys scroll", async ({ page, visit }) => {
  await visit();
  await drop(page, { "chart.ksh": ksh() });
  await page.mouse.move(600, 300);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => scrollLeft(page)).toBe(300);
  await page.mouse.down();
  await page.mouse.move(400, 310, { steps: 3 });
  await page.mouse.up();
  expect(await scrollLeft(page)).toBe(500);
  await expect(page.locator("[part=playhead]")).toBeHidden();
  await page.keyboard.press("ArrowLeft");
  expect(await scrollLeft(page)).toBe(360);
  await page.getByRole("button", { name: "Zoom in" }).focus();
  await page.keyboard.press("Home");
  expect(await scrollLeft(page)).toBe(0);
});

test("buttons and keys zoom, and ctrl-wheel keeps the note's column under the pointer", async ({
  page,
  visit,
}) => {
  await visit();
  await drop(page, { "chart.ksh": ksh({ measures: plainMeasures(200) }) });
  const size = () => onSheet(page, (sheet) => sheet.size);
  await page.getByRole("button", { name: "Zoom in" }).click();
  const closer = await size();
  await page.keyboard.press("-");
  expect(await size()).toBeLessThan(closer);
  await page.keyboard.press("0");
  expect(await size()).toBeNull();

  await onSheet(page, (sheet) => sheet.goTo({ measure: 88 }));
  const { x, y } = await objectAt(page, 101);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (const turn of [-100, -100, -100, 100, 100, 100, 100]) {
    const before = await size();
    await page.mouse.wheel(0, turn);
    await expect.poll(size).not.toBe(before);
    expect(Math.abs((await objectAt(page, 101)).x - x)).toBeLessThanOrEqual(1.5);
  }
});

test("the sheet has the window's whole width, less an open panel", async ({ page, visit }) => {
  await visit();
  await drop(page, { "c.ksh": ksh() });
  const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
  expect(await widthOf("lane-sheet")).toBe(page.viewportSize().width);
  await page.keyboard.press("v");
  expect((await widthOf("lane-sheet")) + (await widthOf("#panel"))).toBeCloseTo(page.viewportSize().width);
});

test("tiles that a graphics reset has blanked are painted again", async ({ page, visit }) => {
  await visit();
  await drop(page, { "chart.ksh": SAMPLE });
  await onSheet(page, (sheet) => {
    const tiles = [...sheet.shadowRoot.querySelectorAll("canvas")];
    for (const tile of tiles) tile.getContext("2d").reset();
    tiles[0].dispatchEvent(new Event("contextrestored"));
  });
  expect(await pixelsOf(page, LEFT_LASER)).toBeGreaterThan(200);
});
