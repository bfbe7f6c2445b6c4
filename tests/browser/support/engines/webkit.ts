import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import type { Engine } from "./engine.js";

/** Without this theme, the toolbar keeps the window wider than a phone. */
function configWithNarrowToolbar(): string {
  const folder = mkdtempSync(join(tmpdir(), "lanesheet-webkit-"));
  mkdirSync(join(folder, "gtk-3.0"));
  writeFileSync(join(folder, "gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; }");
  return folder;
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
export async function startWebKit(driverPath: string): Promise<Engine> {
  const port = await findFreePort("127.0.0.1");
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  const config = configWithNarrowToolbar();
  const server = spawn("xvfb-run", [...screen, driverPath, `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_CONFIG_HOME: config, WAYLAND_DISPLAY: undefined },
  });
  const stopServer = (): void => {
    process.kill(-server.pid);
    rmSync(config, { recursive: true, force: true });
  };
  const address = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(address, 30_000)
    .then(() => new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build())
    .catch((error) => {
      stopServer();
      throw error;
    });
  const innerSize = (): Promise<number[]> => driver.executeScript(() => [innerWidth, innerHeight]);
  const at = (x: number, y: number) =>
    driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    goTo: (url) => driver.get(url),
    async resize(width, height) {
      const window = driver.manage().window();
      const [outer, inner] = [await window.getRect(), await innerSize()];
      await window.setRect({
        width: width + outer.width - inner[0],
        height: height + outer.height - inner[1],
      });
      await driver.wait(async () => `${await innerSize()}` === `${[width, height]}`, 10_000);
    },
    evaluate: (work, ...values) => driver.executeScript(work, ...values),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    hover: (x, y) => at(x, y).perform(),
    click: (x, y) => at(x, y).click().perform(),
    async wheel(x, y, distance) {
      await driver.actions().scroll(Math.round(x), Math.round(y), 0, distance).perform();
      // The driver would otherwise take the next distance as a total.
      await driver.actions().clear();
    },
    type: (keys) => driver.actions().sendKeys(keys).perform(),
    pick: (selector, path) => driver.findElement(By.css(selector)).sendKeys(path),
    close: () => driver.quit().finally(stopServer),
  };
}
