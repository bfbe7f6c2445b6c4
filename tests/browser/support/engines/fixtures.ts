import { writeFileSync } from "node:fs";
import { test as base, expect, SITE } from "../fixtures.js";
import { startFirefox } from "./firefox.js";
import { Screenshot } from "./screen.js";
import { startWebKit } from "./webkit.js";

/** `cargo xtask` finds or installs each browser, and names it in a variable. */
export const ENGINE_PATHS = { firefox: process.env.LANESHEET_FIREFOX, webkit: process.env.LANESHEET_WEBKIT };
const STARTERS = { firefox: startFirefox, webkit: startWebKit };

/** An engine, with what its tests have in common. */
function userOf(engine, origin, info) {
  const boxOf = (selector) =>
    engine.evaluate(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
  const textOf = (selector) =>
    engine.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  return {
    ...engine,
    boxOf,
    textOf,
    async visit(path = "") {
      await engine.goTo(origin + SITE + path);
      await engine.evaluate(() => {
        window.uncaught = [];
        addEventListener("error", ({ message }) => window.uncaught.push(message));
        addEventListener("unhandledrejection", ({ reason }) => window.uncaught.push(String(reason)));
      });
      if (!path.startsWith("embed")) await expect.poll(() => textOf("#keys")).toBeTruthy();
      if (!path.includes("src=")) return;
      await expect
        .poll(() => engine.evaluate(() => document.querySelector("lane-sheet").summary))
        .toBeTruthy();
    },
    async press(selector) {
      await engine.evaluate(
        (selector) => document.querySelector(selector).scrollIntoView({ block: "nearest" }),
        selector,
      );
      const { x, y, width, height } = await boxOf(selector);
      await engine.click(x + width / 2, y + height / 2);
    },
    /** The last screenshot of each name is kept in the test's output folder, to be looked at. */
    async look(name) {
      const png = await engine.screenshot();
      writeFileSync(info.outputPath(`${name}.png`), png);
      return new Screenshot(png);
    },
  };
}

/** The name of the Playwright project is that of the engine. */
export const test = base.extend({
  engine: [
    async ({ browserName: _ }, use, { project }) => {
      const engine = await STARTERS[project.name](ENGINE_PATHS[project.name]);
      await use(engine);
      await engine.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Any uncaught error fails the test. */
  user: async ({ engine, server, viewport }, use, info) => {
    await engine.resize(viewport.width, viewport.height);
    await use(userOf(engine, server.origin, info));
    expect(await engine.evaluate(() => window.uncaught ?? [])).toEqual([]);
    // The next test's server may get the same port, and so the same storage.
    await engine.evaluate(() => localStorage.clear());
    await engine.goTo("about:blank");
  },
});
