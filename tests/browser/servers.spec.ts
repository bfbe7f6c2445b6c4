import { randomBytes } from "node:crypto";
import { info, ksh, NOTES, zip } from "./support/charts.js";
import { expect, onSheet, test } from "./support/fixtures.js";

/** Three charts to a song, with its audio between one song and the next. */
function packOf(songs, audioBytes) {
  const song = (index) => [
    ...["a", "b", "c"].map((name) => [
      `${index}/${name}.ksh`,
      ksh({ title: `Song ${index}`, header: "t=120 m=song.ogg" }),
    ]),
    [`${index}/song.ogg`, randomBytes(audioBytes)],
  ];
  return zip(Object.fromEntries(Array.from({ length: songs }, (_, index) => song(index)).flat()));
}

const PACK = packOf(20, 150_000);
const requests = (server, path = "/pack.zip") =>
  server.served.filter((served) => served.path === path).length;

/** The number of charts, or the error's message. */
async function load({ page, host }, address) {
  if (page.url() === "about:blank") await host("<lane-sheet></lane-sheet>");
  return onSheet(
    page,
    (sheet, address) =>
      sheet
        .load(address)
        .then(() => sheet.allSongs())
        .then(
          (songs) => songs.flatMap((song) => song.charts).length,
          ({ message }) => message,
        ),
    address,
  );
}

for (const [kind, pack, charts, most] of [
  ["a small pack", packOf(59, 10_000), 177, 2],
  ["a pack with little between its charts", packOf(150, 10_000), 450, 6],
  ["a pack with a song between its charts", PACK, 60, 23],
]) {
  test(`${kind} takes at most ${most} requests`, async ({ page, host, server }) => {
    expect(await load({ page, host }, server.put("/pack.zip", pack))).toBe(charts);
    expect(requests(server)).toBeLessThanOrEqual(most);
  });
}

const LARGE_PACK = packOf(200, 100_000);
const innerZips = Array.from({ length: 30 }, (_, index) => [`${index}.zip`, packOf(1, 300_000)]);

for (const [kind, pack, chart, file] of [
  ["a pack's first chart", LARGE_PACK, "", "0/c.ksh"],
  ["a chart at its end", LARGE_PACK, "99/b.ksh", "99/b.ksh"],
  ["a chart in one of its zips", zip(Object.fromEntries(innerZips)), "7.zip/0/a.ksh", "7.zip/0/a.ksh"],
]) {
  test(`${kind} is shown after 5 requests, and the bar fills behind it`, async ({ page, host, server }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    server.quirks.set(
      "/pack.zip",
      (_, count) => void (count === 4 && server.held.set("/pack.zip", released)),
    );
    await host(`<lane-sheet src="${server.put("/pack.zip", pack)}" chart="${chart}" controls></lane-sheet>`);
    await expect
      .poll(() => onSheet(page, ({ summary, isListing }) => [summary?.file, isListing]))
      .toEqual([file, true]);
    release();
    await expect(page.locator("option")).toHaveCount(pack === LARGE_PACK ? 600 : 90);
  });
}

test("a redirect is followed once, and again only when its address has expired", async ({
  page,
  host,
  server,
}) => {
  server.put("/pack.zip", PACK);
  server.quirks.set("/download", () => ({ status: 302, headers: { Location: "/pack.zip" } }));
  expect([await load({ page, host }, "/download"), requests(server, "/download")]).toEqual([60, 1]);

  const expiry = requests(server);
  server.quirks.set("/pack.zip", (_, count) => (count === expiry ? { status: 403 } : undefined));
  const audio = await onSheet(page, async (sheet) => {
    await sheet.select("19/a.ksh");
    return (await sheet.media("audio"))?.size;
  });
  expect([audio, requests(server, "/download")]).toEqual([150_000, 2]);
});

const isLaterRange = ({ status }, count) => status === 206 && count > 0;
const ODD_SERVERS = {
  "caps every range": (answer) => answer.status === 206 && { body: answer.body.subarray(0, 1000) },
  "caps later ranges": (answer, count) =>
    isLaterRange(answer, count) && { body: answer.body.subarray(0, 1000) },
  "sends the wrong range": (answer, count) =>
    isLaterRange(answer, count) && {
      body: PACK.subarray(0, answer.body.length),
      headers: { "Content-Range": `bytes 0-${answer.body.length - 1}/${PACK.length}` },
    },
  "stamps each reply with the time": ({ headers }, count) => ({
    headers: { ...headers, "Last-Modified": new Date(1e12 + 1000 * count).toUTCString() },
  }),
  "cuts off once": (_, count) => count === 5 && { isCutOff: true },
};

for (const [behaviour, quirk] of Object.entries(ODD_SERVERS)) {
  test(`a whole pack opens from a server that ${behaviour}`, async ({ page, host, server }) => {
    server.quirks.set("/pack.zip", quirk);
    expect(await load({ page, host }, server.put("/pack.zip", PACK))).toBe(60);
  });
}

test("a busy server is left alone for as long as it asks", async ({ page, host, server }) => {
  const times = [];
  server.quirks.set("/c.ksh", (_, count) => {
    times.push(Date.now());
    return count === 0 && { status: 429, headers: { "Retry-After": "2" } };
  });
  expect(await load({ page, host }, server.put("/c.ksh", ksh()))).toBe(1);
  expect(times[1] - times[0]).toBeGreaterThan(1900);
});

const FAILING_SERVERS = {
  "connection was lost": { isCutOff: true },
  "status 429": { status: 429 },
  "changed on the server": { headers: { "Content-Range": "bytes 0-9/10" } },
};

for (const [cause, answer] of Object.entries(FAILING_SERVERS)) {
  test(`"${cause}" midway is an error, and can be tried again`, async ({ page, host, visit, server }) => {
    const tryAgain = async () => {
      server.quirks.clear();
      await page.getByRole("button", { name: "Try again" }).click();
      await expect.poll(() => onSheet(page, (sheet) => sheet.songs.length)).toBe(20);
      await expect(page.getByText(cause)).toHaveCount(0);
    };
    const failMidway = () => {
      server.served.length = 0;
      server.quirks.set("/pack.zip", (_, count) => count >= 8 && answer);
    };
    failMidway();
    expect(await load({ page, host }, server.put("/pack.zip", PACK))).toContain(cause);
    expect(requests(server)).toBeLessThanOrEqual(8 + 3 * 5);
    await tryAgain();

    await visit();
    failMidway();
    await page.getByLabel("Address of a chart or zip").fill("/pack.zip");
    await page.keyboard.press("Enter");
    await expect(page.locator("#toast")).toContainText(new RegExp(`Only \\d+ songs were listed.*${cause}`));
    await tryAgain();
  });
}

test("a zip that is replaced opens, however long its server lets it be cached", async ({
  page,
  host,
  server,
}) => {
  server.quirks.set("/pack.zip", ({ headers, body }) => ({
    headers: {
      ...headers,
      "Cache-Control": "max-age=3600",
      ETag: `"${server.files.get("/pack.zip").length}"`,
    },
    body,
  }));
  expect(await load({ page, host }, server.put("/pack.zip", PACK))).toBe(60);
  expect(await load({ page, host }, server.put("/pack.zip", packOf(21, 140_000)))).toBe(63);
});

test("a stalled load can be cancelled, and otherwise ends by itself", async ({ page, visit, server }) => {
  await page.clock.install();
  await visit();
  server.held.set("/slow.zip", new Promise(() => {}));
  const start = async () => {
    await page.getByLabel("Address of a chart or zip").fill("/slow.zip");
    await page.keyboard.press("Enter");
    await expect(page.locator("#toast")).toContainText("Opening");
  };
  await start();
  await page.locator("#toast-close").click();
  await expect.poll(() => server.served.at(-1)).toMatchObject({ path: "/slow.zip", isAborted: true });
  await start();
  await page.clock.fastForward(21_000);
  await expect(page.locator("#toast")).toContainText("sent nothing of slow.zip for 20 seconds");
});

test("a download takes its name from the server, the redirect or the attribute", async ({
  page,
  host,
  server,
}) => {
  const steps = "#BPM:120;\n#STEP:\n0010000100000\n2222222222222";
  const named = (disposition) => () => ({ headers: { "Content-Disposition": disposition } });
  server.quirks.set("/1/download", named('attachment; filename="HalfDouble.ksf"'));
  server.quirks.set("/2/download", named("attachment; filename=x; filename*=UTF-8''Half%44ouble.ksf"));
  server.quirks.set("/3/download", () => ({ status: 302, headers: { Location: "/HalfDouble.ksf" } }));
  for (const path of ["/1/download", "/2/download", "/4/download", "/HalfDouble.ksf"])
    server.put(path, steps);
  for (const tag of [
    'src="/1/download"',
    'src="/2/download"',
    'src="/3/download"',
    'src="/4/download" name="HalfDouble.ksf"',
  ]) {
    await host(`<lane-sheet ${tag}></lane-sheet>`);
    await expect
      .poll(() => onSheet(page, ({ summary }) => [summary?.file, summary?.meta.mode]))
      .toEqual(["HalfDouble.ksf", "halfdouble"]);
  }
});

test("a link to a named download keeps the name through a reload", async ({ page, visit, server }) => {
  server.put("/download", "#BPM:120;\n#STEP:\n0010000100000\n2222222222222");
  await visit("?src=/download&name=HalfDouble.ksf");
  await page.keyboard.press("m");
  await expect(page).toHaveURL(/mirror/);
  await page.reload();
  await expect.poll(() => onSheet(page, ({ summary }) => summary?.meta.mode)).toBe("halfdouble");
});

test("the files of a map opened by its Info.dat's URL are whole", async ({ page, host, server }) => {
  server.put("/map/Expert.dat", NOTES);
  await load({ page, host }, server.put("/map/Info.dat", info("Map")));
  const sizes = await onSheet(page, async (sheet) => (await sheet.files()).files.map(({ size }) => size));
  expect(sizes).toEqual([info("Map").length, NOTES.length]);
});
