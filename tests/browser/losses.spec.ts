import { readFileSync } from "node:fs";
import { info, ksh, NOTES, plainMeasures, zip } from "./support/charts.js";
import { drop, expect, test } from "./support/fixtures.js";

const DAMAGED = {
  "a damaged hardest difficulty": [
    { "Info.dat": info("A", ["Easy", "Expert"]), "Easy.dat": NOTES, "Expert.dat": NOTES.slice(0, 99) },
    "Expert.dat: This file is cut short",
  ],
  "half a chart": [
    { "a.ksh": ksh({ measures: plainMeasures(9) }).slice(0, -9) },
    "a.ksh: This file is cut short",
  ],
};

for (const [what, [files, message]] of Object.entries(DAMAGED)) {
  test(`${what} is named at once, on the page and in an embed`, async ({ page, visit, host, server }) => {
    await visit();
    await drop(page, files);
    await expect(page.locator("#toast")).toContainText(message);
    await page.keyboard.press("p");
    await expect(page.locator("#problem-list")).toContainText("cut short");

    await host(`<lane-sheet src="${server.put("/song.zip", zip(files))}"></lane-sheet>`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("canvas").first()).toBeVisible();
  });
}

test("a half-saved Info.dat does not replace the sheet", async ({ page, visit }) => {
  await visit();
  await drop(page, { "Info.dat": info("One"), "Expert.dat": NOTES });
  await drop(page, { "Info.dat": info("One").slice(0, 50), "Expert.dat": NOTES });
  await expect(page.locator("#toast")).toContainText(/Info.dat: .*line 1, column 50/);
  await expect(page.locator("#title")).toHaveText("One");
});

test("a jacket past the limit is left off, with a word", async ({ page, visit }) => {
  await visit();
  await drop(page, { "a.zip": readFileSync("tests/fixtures/faults/huge-jacket.zip") });
  await expect(page.locator("#toast")).toContainText("The jacket is not shown. This is past the limit");
});

test("sharing measures that the chart lacks, or too many shapes, is an error", async ({ page, visit }) => {
  await visit();
  await drop(page, { "a.ksh": ksh() });
  await page.keyboard.press("s");
  await page.getByLabel("Measures", { exact: true }).fill("200-300");
  await page.getByRole("button", { name: "Save PNG" }).click();
  await expect(page.locator("#toast")).toContainText("this chart has only 80 measures");

  await drop(page, { "a.dat": readFileSync("tests/fixtures/faults/long-arcs.dat") });
  await page.getByRole("button", { name: "Save SVG" }).click();
  await expect(page.locator("#toast")).toContainText("past the limit");
});
