import { ksh, plainMeasures, SAMPLE, zip } from "./support/charts.js";
import {
  expect,
  firstMeasure,
  LEFT_LASER,
  objectAt,
  onSheet,
  pixelsOf,
  SITE,
  test,
  tileHeight,
  WHITE,
} from "./support/fixtures.js";

const CHART = `${SITE}samples/paper-lanterns.ksh`;
const loaded = (page, count = 1) =>
  page.waitForFunction((count) => window.events.filter(({ type }) => type === "load").length >= count, count);
const titleOf = (page) =>
  onSheet(page, (sheet) => `${sheet.summary?.caption.title} ${sheet.summary?.caption.difficulty}`);

/** Keeps each wasm instance's memory in `memories`. */
function watchWasm(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    window.memories = [];
    WebAssembly.instantiate = async (...parts) => {
      const instance = await instantiate(...parts);
      window.memories.push(instance.exports.memory);
      return instance;
    };
  });
}

test("attributes and properties are live", async ({ page, host, server }) => {
  const dense = [...plainMeasures(40), ...Array(16).fill("1100|00|-- 0011|00|--"), ...plainMeasures(40)];
  server.put(
    "/song.zip",
    zip({ "nov.ksh": ksh(), "exh.ksh": ksh({ header: "difficulty=extended", measures: dense }) }),
  );
  await host('<lane-sheet src="song.zip" chart="nov.ksh" measures="17-32" scale="48"></lane-sheet>');
  await loaded(page);
  expect([await titleOf(page), await firstMeasure(page)]).toEqual(["Test Light 1", 17]);
  expect(
    await onSheet(page, ({ src, chart, measures, scale, mirror }) => [src, chart, measures, scale, mirror]),
  ).toEqual(["song.zip", "nov.ksh", "17-32", 48, false]);

  await onSheet(page, (sheet) => Object.assign(sheet, { chart: "extended", measures: "peak", mirror: true }));
  await expect.poll(() => titleOf(page)).toBe("Test Extended 1");
  await onSheet(page, (sheet) => sheet.goTo({ measure: 1 }));
  expect([await firstMeasure(page), (await objectAt(page, 41, 1)).name]).toEqual([41, "BT chip · D"]);
  await expect(page.locator("lane-sheet")).toHaveAttribute("mirror");

  await onSheet(page, (sheet, src) => Object.assign(sheet, { src, chart: null, measures: null }), CHART);
  await expect.poll(() => titleOf(page)).toBe("Paper Lanterns Extended 15");
  await onSheet(page, (sheet) => sheet.setAttribute("measures", "nonsense"));
  await expect(page.getByRole("alert")).toContainText("Measures are written as");
  await onSheet(page, (sheet) => sheet.removeAttribute("src"));
  await expect(page.locator("lane-sheet canvas")).toHaveCount(0);
});

test("load paints without waiting for a frame, from every kind of source", async ({ page, host }) => {
  await host("<lane-sheet></lane-sheet>");
  const painted = await onSheet(
    page,
    async (sheet, [text, address]) => {
      window.requestAnimationFrame = () => 0;
      const bytes = new TextEncoder().encode(text);
      const covered = [];
      for (const source of [
        address,
        new URL(address, location.href),
        bytes,
        bytes.buffer,
        new Blob([bytes]),
        [new File([bytes], "a.ksh")],
      ]) {
        await sheet.load(source, { name: "a.ksh" });
        const tiles = [...sheet.shadowRoot.querySelectorAll("canvas")];
        covered.push(tiles.reduce((sum, tile) => sum + tile.width, 0) >= sheet.clientWidth);
      }
      return covered;
    },
    [SAMPLE, CHART],
  );
  expect(painted).toEqual(Array(6).fill(true));
});

test("properties set before the script arrives are kept", async ({ page, host }) => {
  await host(
    `<lane-sheet></lane-sheet><script>document.querySelector("lane-sheet").src = "${CHART}"</script>`,
  );
  await loaded(page);
  await expect(page.locator("lane-sheet")).toHaveAttribute("src", CHART);
});

test("controls choose the difficulty, zoom and go full screen", async ({ page, host }) => {
  await host(`<lane-sheet src="${SITE}samples/tin-rooftops.zip" controls></lane-sheet>`);
  await page.getByLabel("Difficulty").selectOption("Nightmare D16");
  await expect.poll(() => titleOf(page)).toBe("Tin Rooftops Nightmare D16");
  await page.getByLabel("Zoom in").click();
  expect(await onSheet(page, (sheet) => sheet.size)).toBe(1.25);
  await page.getByLabel("Full screen").click();
  await expect.poll(() => tileHeight(page)).toBeGreaterThan(600);
  await onSheet(page, (sheet) => (sheet.controls = false));
  await expect(page.getByLabel("Zoom in")).toBeHidden();
});

test("it is a good guest", async ({ page, host, server }) => {
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => (window.shift += list.getEntries().length)).observe({
      type: "layout-shift",
      buffered: true,
    });
  });
  await host("");
  const [globals, requests] = [await page.evaluate(() => Object.keys(window)), []];
  page.on("request", (request) => requests.push(request.url()));
  // Slow enough that progress is shown.
  await page.route("**/*.ksh", (route) => setTimeout(() => route.continue(), 400));
  await host(
    `<lane-sheet src="${CHART}" controls style="display:block;height:420px"></lane-sheet><button>Mine</button><p style="height:200vh">`,
  );
  await loaded(page);

  const traces = await page.evaluate(async () => ({
    globals: Object.keys(window),
    shift: window.shift,
    styles: document.styleSheets.length + document.adoptedStyleSheets.length,
    stored:
      localStorage.length +
      sessionStorage.length +
      document.cookie.length +
      (await indexedDB.databases()).length,
  }));
  expect(traces).toEqual({ globals, shift: 0, styles: 0, stored: 0 });
  expect(requests.map((url) => url.replace(server.origin, "").replace(SITE, "")).sort()).toEqual([
    "/host.html",
    "lanesheet.js",
    "lanesheet.wasm",
    "samples/paper-lanterns.ksh",
  ]);

  await page.keyboard.press("Tab");
  await expect(
    page.getByRole("img", { name: /^Chart of Paper Lanterns, Lanesheet, Extended 15, 40 measures/ }),
  ).toBeFocused();
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(120);
  expect(await firstMeasure(page)).toBe(1);
});

test("custom properties, parts and the system's scheme theme it", async ({ page, host }) => {
  await host(
    `<style>lane-sheet::part(controls) { background: rgb(1, 2, 3) }</style><lane-sheet src="${CHART}" controls theme="auto"></lane-sheet>`,
  );
  await loaded(page);
  expect(await pixelsOf(page, WHITE)).toBeGreaterThan(100_000);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pixelsOf(page, LEFT_LASER)).toBeGreaterThan(100);
  await page.evaluate(() => document.body.style.setProperty("--lanesheet-left-laser", "hsl(120 100% 50%)"));
  await expect.poll(() => pixelsOf(page, [0, 255, 0])).toBeGreaterThan(100);
  await expect(page.locator("[part=controls]")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("fifty previews share one instance, and load and paint only near the screen", async ({
  page,
  host,
  server,
}) => {
  await watchWasm(page);
  const tags = Array.from(
    { length: 50 },
    (_, index) => `<lane-sheet src="${server.put(`/${index}.zip`, zip({ "c.ksh": ksh() }))}"></lane-sheet>`,
  );
  await host(tags.join(""));
  await loaded(page, 3);
  expect(server.served.filter(({ path }) => path.endsWith(".zip")).length).toBeLessThan(5);
  for (const sheet of await page.locator("lane-sheet").all()) {
    await sheet.scrollIntoViewIfNeeded();
    await expect(sheet.locator("canvas").first()).toBeAttached();
  }
  await expect(page.locator("lane-sheet").first().locator("canvas")).toHaveCount(0);
  expect(await page.locator("canvas").count()).toBeLessThan(24);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => pixelsOf(page, WHITE)).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.memories.length)).toBe(1);
});

test("removing an element aborts its fetch, and moving one keeps its chart", async ({
  page,
  host,
  server,
}) => {
  server.held.set("/slow.zip", new Promise(() => {}));
  await host(`<lane-sheet src="${CHART}"></lane-sheet><lane-sheet id="slow" src="slow.zip"></lane-sheet>`);
  await loaded(page);
  await expect(page.locator("#slow [part=progress]")).toBeVisible();
  await page.evaluate(() => document.querySelector("#slow").remove());
  await expect.poll(() => server.served.find(({ path }) => path === "/slow.zip").isAborted).toBe(true);

  await onSheet(page, (sheet) => document.body.prepend(sheet));
  expect(await pixelsOf(page, LEFT_LASER)).toBeGreaterThan(0);
  await onSheet(page, async (sheet) => {
    sheet.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(sheet);
  });
  await loaded(page, 2);
  expect(await page.evaluate(() => window.events.filter(({ type }) => type === "error"))).toEqual([]);
});

for (const file of ["paper-lanterns.ksh", "glass-meridian.zip"]) {
  test(`500 rounds of adding and removing ${file} leave wasm memory flat`, async ({ page, host }) => {
    await watchWasm(page);
    // Or the garbage collector would free what the element forgets to.
    await page.addInitScript(() => delete window.FinalizationRegistry);
    await host("");
    const sizes = await page.evaluate(
      async ([address, name]) => {
        const [bytes, sizes] = [await (await fetch(address)).arrayBuffer(), []];
        for (let round = 1; round <= 500; round++) {
          const sheet = document.body.appendChild(document.createElement("lane-sheet"));
          sheet.style.width = "200px";
          const loading = sheet.load(bytes, { name });
          if (round % 3) await loading;
          sheet.remove();
          await loading;
          if (round === 20 || round === 500)
            sizes.push(window.memories.map((memory) => memory.buffer.byteLength));
        }
        return sizes;
      },
      [`${SITE}samples/${file}`, file],
    );
    expect(sizes[1]).toEqual(sizes[0]);
    expect(sizes[0]).toHaveLength(1);
  });
}

test("embed.html shows the chart that its address names", async ({ page, host }) => {
  await host(
    `<iframe width="700" height="400" src="${SITE}embed.html?src=samples/glass-meridian.zip&chart=hard&at=9&mirror"></iframe>`,
  );
  const sheet = page.frameLocator("iframe").locator("lane-sheet");
  await expect
    .poll(() => sheet.evaluate((sheet) => [sheet.summary?.file, sheet.measure, sheet.mirror, sheet.controls]))
    .toEqual(["Hard90Degree.dat", 9, true, true]);
});

test("every preview in the gallery draws", async ({ page, server }) => {
  await page.goto(`${server.origin}${SITE}gallery.html`);
  const previews = await page.locator("lane-sheet").all();
  expect(previews.length).toBeGreaterThan(20);
  for (const preview of previews) {
    await preview.scrollIntoViewIfNeeded();
    await expect(preview.locator("canvas").first()).toBeVisible();
  }
});

for (const entry of ["host.html", "embed.html"]) {
  test(`all that ${entry} downloads beside a chart of any format is at most 500 KB with brotli`, async ({
    page,
    host,
    server,
  }) => {
    server.compresses = true;
    for (const sample of ["paper-lanterns.ksh", "tin-rooftops.zip", "glass-meridian.zip"]) {
      const src = `${SITE}samples/${sample}`;
      server.served.length = 0;
      await (entry === "host.html"
        ? host(`<lane-sheet src="${src}"></lane-sheet>`)
        : page.goto(`${server.origin}${SITE}${entry}?src=${src}`));
      await expect(page.locator("lane-sheet canvas").first()).toBeVisible();
      await page.waitForLoadState("networkidle");
      expect(server.bytesOf(/\.wasm$/)).toBeGreaterThan(0);
      expect(server.bytesOf(/(?<!\.ksh|\.zip)$/)).toBeLessThanOrEqual(500_000);
      expect(server.bytesOf(/page\.js/)).toBe(0);
    }
  });
}

test("when wasm runs out of memory, load() rejects with a code and the next one works", async ({
  page,
  host,
}) => {
  // Taking the memory that an instance may have leaves it none to grow by.
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.memory = instance.exports.memory;
      return instance;
    };
  });
  await host(`<lane-sheet src="${CHART}"></lane-sheet>`);
  await expect(page.locator("canvas").first()).toBeVisible();
  const outcomes = await onSheet(page, async (sheet) => {
    window.memory.grow(65_536 - window.memory.buffer.byteLength / 65_536);
    const large = new Blob([JSON.stringify({ colorNotes: Array(300_000).fill({ b: 1 }) })]);
    const load = () =>
      sheet.load(large).then(
        ({ meta }) => meta.game,
        ({ code }) => code,
      );
    const first = await load();
    // The old chart is painted by the instance that has no memory left, and must throw nothing uncaught.
    sheet.move("page", 1);
    await new Promise((resolve) => setTimeout(resolve, 200));
    return [first, await load()];
  });
  expect(outcomes).toEqual(["crashed", "beatsaber"]);
});

test("files may be given by an iterator", async ({ page, host }) => {
  await host("<lane-sheet></lane-sheet>");
  const load = (sheet, text) => sheet.load([new File([text], "a.ksh")].values());
  expect((await onSheet(page, load, "title=A\n--\n1000|00|--\n--\n")).file).toBe("a.ksh");
});

test("it keeps its place when moved, and goes where it was sent while hidden", async ({ page, host }) => {
  await host("<div><lane-sheet></lane-sheet></div><div></div>");
  await onSheet(page, (sheet, text) => sheet.load(new Blob([text])), ksh({ measures: plainMeasures(300) }));
  const inView = () =>
    onSheet(page, (sheet) => {
      const [from, to] = sheet.study.visible();
      const tiles = [...sheet.shadowRoot.querySelectorAll("canvas")].map((tile) =>
        tile.getBoundingClientRect(),
      );
      const isCovered = [100, 600].every((x) => tiles.some(({ left, right }) => left <= x && x < right));
      return isCovered ? Array.from({ length: to - from + 1 }, (_, index) => Math.floor(from) + index) : [];
    });
  await onSheet(page, (sheet) => {
    sheet.goTo({ measure: 60 });
    document.querySelector("div + div").append(sheet);
  });
  expect(await inView()).toContain(60);

  for (const [send, measure] of [
    [(sheet) => sheet.goTo({ measure: 1 }), 1],
    [(sheet) => sheet.goTo({ measure: 180, align: "center" }), 180],
    [(sheet) => sheet.setPlayhead(90, { follow: true }), 90],
  ]) {
    await onSheet(page, (sheet) => (sheet.parentNode.hidden = true));
    await expect(page.locator("lane-sheet canvas")).toHaveCount(0);
    await onSheet(page, send);
    await onSheet(page, (sheet) => (sheet.parentNode.hidden = false));
    await expect.poll(inView).toContain(measure);
  }
});

test("an invalid option is left out, and the valid ones still apply", async ({ page, host }) => {
  await host(`<lane-sheet src="${CHART}" measures="9-16" lanes="99"></lane-sheet>`);
  await loaded(page);
  await expect(page.getByRole("alert")).toContainText("lane order");
  expect(await firstMeasure(page)).toBe(9);
});

test("a chart's warning comes back after an error is mended", async ({ page, host, server }) => {
  await host(`<lane-sheet src="${server.put("/c.ksh", `${ksh()}10`)}"></lane-sheet>`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await onSheet(page, (sheet) => sheet.setAttribute("lanes", "99"));
  await expect(page.getByRole("alert")).toContainText("lane order");
  await onSheet(page, (sheet) => sheet.removeAttribute("lanes"));
  await expect(page.getByRole("alert")).toContainText("cut short");
});
