import { readFileSync } from "node:fs";
import { expect, SITE, test } from "./support/fixtures.js";

const SENTENCE = "This browser is too old for Lanesheet, which needs Safari 16.4";
const CHART = "samples/paper-lanterns.ksh";

test("the built styles use nothing that Safari 16.4 lacks, and have its prefixes", () => {
  const [page, element] = ["page.css", "lanesheet.js"].map((name) =>
    readFileSync(`www/dist/${name}`, "utf8"),
  );
  for (const built of [page, element]) expect(built.match(/light-dark\(|safe center|:has\(/g)).toBeNull();
  expect(element).toContain("-webkit-user-select:none");
});

for (const [theme, scheme, surface] of [
  ["dark", "light", "rgb(21, 24, 33)"],
  ["light", "dark", "rgb(246, 247, 250)"],
  ["auto", "light", "rgb(246, 247, 250)"],
  ["auto", "dark", "rgb(21, 24, 33)"],
]) {
  test(`a dialog is opaque in the ${theme} theme on a ${scheme} system`, async ({ page, visit }) => {
    await page.emulateMedia({ colorScheme: scheme });
    await visit(`?src=${CHART}&theme=${theme}`);
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toHaveCSS("background-color", surface);
  });
}

test("a browser that is too old is told so, by the page, the iframe and the element", async ({
  page,
  host,
  server,
}) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await host(`<lane-sheet src="${SITE}${CHART}"></lane-sheet>`);
  await expect(page.locator("lane-sheet")).toContainText(SENTENCE);
  for (const parsesModules of [true, false]) {
    if (!parsesModules) await page.route(/(lanesheet|page|embed)\.js/, (route) => route.abort());
    for (const entry of ["index.html", "embed.html"]) {
      await page.goto(`${server.origin}${SITE}${entry}?src=${CHART}`);
      await expect(page.getByText(SENTENCE)).toBeVisible();
    }
  }
});
