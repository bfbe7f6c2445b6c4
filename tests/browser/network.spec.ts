import { randomBytes } from "node:crypto";
import { ksh, PICTURE, SAMPLE, zip } from "./support/charts.js";
import { expect, onSheet, SITE, test } from "./support/fixtures.js";

const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const OPEN_TO_ALL = { "Access-Control-Allow-Origin": "*" };
const SONG = zip({
  "s/nov.ksh": ksh(),
  "s/song.ogg": randomBytes(6_000_000),
  "s/jacket.png": Buffer.concat([PICTURE, randomBytes(400_000)]),
  "s/exh.ksh": SAMPLE.replace("jacket=", "jacket=jacket.png"),
});

const outcome = async (page) => (await page.waitForFunction(() => window.events[0])).jsonValue();

const SERVERS = {
  "gives ranges": [
    { headers: { ...OPEN_TO_ALL, "Access-Control-Expose-Headers": "Content-Range" } },
    300_000,
  ],
  "hides its range headers": [{ headers: OPEN_TO_ALL }, 300_000],
  "hides them, and compresses": [{ headers: OPEN_TO_ALL, compresses: true }, 300_000],
  "ignores Range": [{ headers: OPEN_TO_ALL, givesRanges: false }, SONG.length],
};

for (const [behaviour, [settings, mostBytes]] of Object.entries(SERVERS)) {
  test(`a 6 MB song opens from a server that ${behaviour}`, async ({ page, host, elsewhere }) => {
    Object.assign(elsewhere, settings);
    await host(`<lane-sheet src="${elsewhere.put("/download", SONG)}" chart="exh.ksh"></lane-sheet>`);
    expect((await outcome(page)).type).toBe("load");
    expect(elsewhere.bytesOf(/download/)).toBeLessThanOrEqual(mostBytes);
    expect(await onSheet(page, async (sheet) => (await sheet.media("jacket")).size)).toBe(
      PICTURE.length + 400_000,
    );
  });
}

test("a zip that is replaced on the server is said to have changed", async ({ page, host, server }) => {
  await host(`<lane-sheet src="${server.put("/song.zip", SONG)}" chart="exh.ksh"></lane-sheet>`);
  expect((await outcome(page)).type).toBe("load");
  server.put("/song.zip", Buffer.concat([randomBytes(99), SONG]));
  const failure = await onSheet(page, (sheet) => sheet.media("jacket").catch((error) => error.message));
  expect(failure).toContain("changed on the server");
});

test("it works under a strict policy", async ({ page, host, server }) => {
  server.headers = { "Content-Security-Policy": `${STRICT_POLICY}; require-trusted-types-for 'script'` };
  const complaints = [];
  page.on("console", (message) => !message.text().includes("404") && complaints.push(message.text()));
  await host(`<lane-sheet src="${server.put("/song.zip", SONG)}" controls></lane-sheet>`);
  expect((await outcome(page)).type).toBe("load");
  await expect(page.locator("lane-sheet")).toHaveCSS("height", "420px");
  expect(complaints).toEqual([]);
});

test("the script may be on another origin, with the wasm beside it", async ({
  page,
  host,
  server,
  elsewhere,
}) => {
  elsewhere.headers = OPEN_TO_ALL;
  server.put("/c.ksh", SAMPLE);
  await host('<lane-sheet src="c.ksh"></lane-sheet>', `${elsewhere.origin}${SITE}lanesheet.js`);
  expect((await outcome(page)).type).toBe("load");
  expect([elsewhere.bytesOf(/wasm/) > 0, server.bytesOf(/wasm/)]).toEqual([true, 0]);
});

const FAILURES = [
  ["a 404", "not-found", "absent.zip was not found (404)", () => "absent.zip"],
  [
    "a CORS refusal",
    "cors",
    "Access-Control-Allow-Origin",
    ({ elsewhere }) => elsewhere.put("/song.zip", SONG),
  ],
  [
    "a server that is down",
    "network",
    "could not be fetched",
    ({ elsewhere }) => {
      elsewhere.stop();
      return `${elsewhere.origin}/song.zip`;
    },
  ],
  [
    "a policy that blocks the chart",
    "csp",
    "to its connect-src",
    ({ server, elsewhere }) => {
      server.headers = { "Content-Security-Policy": STRICT_POLICY };
      elsewhere.headers = OPEN_TO_ALL;
      return elsewhere.put("/song.zip", SONG);
    },
  ],
  [
    "a policy that blocks wasm",
    "csp",
    "Add 'wasm-unsafe-eval'",
    ({ server }) => {
      server.headers = { "Content-Security-Policy": "default-src 'self'" };
      return server.put("/song.zip", SONG);
    },
  ],
];

for (const [cause, code, phrase, arrange] of FAILURES) {
  test(`${cause} has a message and a code of its own`, async ({ page, host, server, elsewhere }) => {
    await host(`<lane-sheet src="${arrange({ server, elsewhere })}"></lane-sheet>`);
    expect(await outcome(page)).toMatchObject({ type: "error", code });
    await expect(page.getByRole("alert")).toContainText(phrase);
  });
}

test("a wrong MIME type is named, and the failure is not remembered", async ({ page, host, server }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "text/plain", body: "" }), {
    times: 1,
  });
  await host(`<lane-sheet src="${server.put("/c.ksh", SAMPLE)}"></lane-sheet>`);
  expect(await outcome(page)).toMatchObject({ type: "error", code: "mime" });
  await expect(page.getByRole("alert")).toContainText(
    "as text/plain. Its MIME type must be application/wasm",
  );
  expect(await onSheet(page, async (sheet) => (await sheet.load("c.ksh")).file)).toBe("c.ksh");
  await expect(page.locator("[part=message]")).toBeHidden();
});

test("a dropped connection to another origin is not blamed on CORS", async ({ page, host, elsewhere }) => {
  elsewhere.headers = OPEN_TO_ALL;
  await page.route("**/c.ksh", (route) => route.abort("connectionreset"), { times: 1 });
  await host(`<lane-sheet src="${elsewhere.put("/c.ksh", SAMPLE)}"></lane-sheet>`);
  expect((await outcome(page)).type).toBe("load");
});

test("the wasm may be redirected to another origin", async ({ page, host, server, elsewhere }) => {
  const path = `${SITE}lanesheet.wasm`;
  elsewhere.headers = OPEN_TO_ALL;
  server.quirks.set(path, () => ({ status: 302, headers: { Location: elsewhere.origin + path } }));
  await host(`<lane-sheet src="${server.put("/c.ksh", SAMPLE)}"></lane-sheet>`);
  expect((await outcome(page)).type).toBe("load");
});

test("a wasm download that breaks off is a network error", async ({ page, host, server }) => {
  server.quirks.set(`${SITE}lanesheet.wasm`, () => ({ isCutOff: true }));
  await host(`<lane-sheet src="${server.put("/c.ksh", SAMPLE)}"></lane-sheet>`);
  expect(await outcome(page)).toMatchObject({ type: "error", code: "network" });
});
