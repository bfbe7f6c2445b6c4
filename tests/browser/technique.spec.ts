import { ksh, plainMeasures } from "./support/charts.js";
import { drop, expect, objectAt, onSheet, pixelsOf, test } from "./support/fixtures.js";

const TRIPS = "1000|00|0- 1000|00|:- 0100|00|:- 1000|00|o-";
const HAND_TRIP = [0xff, 0xe1, 0x56];

test.beforeEach(async ({ page, visit }) => {
  await visit();
  await drop(page, {
    "c.ksh": ksh({
      measures: [...plainMeasures(44), ...Array(4).fill(TRIPS), "t=240", ...plainMeasures(20)],
    }),
  });
});

test("a passage is a click away, and technique is drawn only when asked for", async ({ page }) => {
  await page.keyboard.press("Shift+E");
  await page.getByRole("button", { name: "Hand-trip, measures 45–48" }).click();
  expect(await onSheet(page, ({ playhead, selection }) => [playhead, selection])).toEqual([45, "45-48"]);
  expect(await pixelsOf(page, HAND_TRIP)).toBe(0);
  await expect(page.locator("#density-passages i")).toHaveCount(0);

  await page.getByLabel("Show hands").check();
  expect(await pixelsOf(page, HAND_TRIP)).toBeGreaterThan(200);
  await expect(page.locator("#density-passages i").first()).toHaveText("1");
  await expect(page.locator("#facts")).toContainText("suggestion");
  const { x, y } = await objectAt(page, 45.25);
  await page.mouse.move(x, y);
  await expect(page.locator("#inspector")).toContainText(/Combo51.*Suggestedright hand, hand-trip, one-hand/);
});

test("a lane order is applied by a click, and the counts follow", async ({ page }) => {
  await page.keyboard.press("Shift+E");
  await expect(page.locator("#orders button")).toHaveCount(26);
  await expect(page.locator("#patterns")).toContainText("Hand-trip016");
  await page.locator("#orders").getByRole("button", { name: "Mirror" }).click();
  await expect(page.locator("#patterns")).toContainText("Hand-trip160");
  const easiest = page.locator("#orders button").nth(2);
  await easiest.click();
  await expect(easiest).toHaveAttribute("aria-current", "true");
  await expect(easiest).toBeFocused();
  await expect(page.locator("#patterns")).not.toContainText("Hand-trip");
});

test("the tempo table gives the multiplier for the player's own target", async ({ page }) => {
  await page.keyboard.press("Shift+E");
  await page.locator("#target").fill("600");
  await expect(page.locator("#tempos tr")).toHaveText(["BPMSecondsMultiplier", "12096×5", "24021×2.5"]);
});

test("Go-to takes a time or a combo", async ({ page }) => {
  for (const [typed, measure] of [
    ["1:20", 41],
    ["x30", 30],
    ["12", 12],
  ]) {
    await page.keyboard.type(`g${typed}\n`);
    expect(await onSheet(page, (sheet) => sheet.playhead)).toBeCloseTo(measure, 4);
  }
});

test("the Problems panel reviews a Beat Saber map, with no warning dot", async ({ page }) => {
  const colorNotes = Array.from({ length: 32 }, (_, index) => ({ b: 8 + index, d: 1 }));
  await drop(page, { "E.dat": JSON.stringify({ colorNotes, obstacles: [{ b: 50, d: 1, w: 4, h: 5 }] }) });
  await page.keyboard.press("p");
  await expect(page.locator("#problem-list")).toContainText(/double-directional × 31.*undodgeable-wall/);
  await expect(page.locator("#show-panel")).not.toHaveClass(/flagged/);
});
