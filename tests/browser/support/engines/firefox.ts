import puppeteer from "puppeteer-core";
import type { Engine } from "./engine.js";

export async function startFirefox(executablePath: string): Promise<Engine> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    goTo: async (url) => void (await page.goto(url)),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (work, ...values) => page.evaluate(work, ...values),
    screenshot: async () => Buffer.from(await page.screenshot()),
    hover: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    async wheel(x, y, distance) {
      await page.mouse.move(x, y);
      await page.mouse.wheel({ deltaY: distance });
    },
    type: (keys) => page.keyboard.type(keys),
    pick: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}
