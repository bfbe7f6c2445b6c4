import axe from "axe-core";
import { ksh, zip } from "./support/charts.js";
import { drop, expect, SITE, test } from "./support/fixtures.js";

async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

for (const theme of ["dark", "light"]) {
  test(`axe finds nothing on the page, its panels or its dialogs in the ${theme} theme`, async ({
    page,
    visit,
    server,
  }) => {
    test.slow();
    await visit(`?theme=${theme}`);
    expect(await violations(page)).toEqual([]);

    const charts = ["light", "challenge", "extended", "infinite"].map((name, index) => [
      `a/${name}.ksh`,
      ksh({ header: `difficulty=${name}`, measures: [`${index}000|00|P-`] }),
    ]);
    server.put("/pack.zip", zip({ ...Object.fromEntries(charts), "b/c.ksh": ksh(), "bad.ksh": "" }));
    await visit(`?theme=${theme}&src=/pack.zip`);
    await page.keyboard.press("j");
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("f");
    await page.getByLabel("Another difficulty").selectOption({ index: 2 });
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      expect(await violations(page)).toEqual([]);
    }
    for (const key of ["/", "Shift+L", "?"]) {
      await page.keyboard.press(key);
      expect(await violations(page)).toEqual([]);
      await page.getByRole("button", { name: "Close" }).click();
    }
    for (const sample of ["tin-rooftops", "glass-meridian"]) {
      await visit(`?theme=${theme}&src=samples/${sample}.zip`);
      await page.keyboard.press("v");
      expect(await violations(page)).toEqual([]);
    }
  });
}

test("axe finds nothing in the gallery", async ({ page, server }) => {
  await page.goto(`${server.origin}${SITE}gallery.html`);
  await expect(page.getByLabel("Difficulty").first()).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test("focus is visible at every stop, errors are announced, and nothing is animated", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit("?src=samples/paper-lanterns.ksh");
  await page.keyboard.press("v");
  for (let stop = 0; stop < 28; stop++) {
    await page.keyboard.press("Tab");
    const isMarked = await page.evaluate(() => {
      const focused = document.activeElement;
      if (focused.localName === "lane-sheet")
        return getComputedStyle(focused.shadowRoot.querySelector(".focus-ring")).borderTopWidth === "2px";
      return focused === document.body || getComputedStyle(focused).outlineStyle === "solid";
    });
    expect(isMarked, `stop ${stop}`).toBe(true);
  }
  await drop(page, { "a.rar": "Rar!\x1a" });
  await expect(page.getByRole("alert")).toContainText("RAR archive");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
