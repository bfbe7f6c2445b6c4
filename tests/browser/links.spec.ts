import { info, ksh, NOTES } from "./support/charts.js";
import { expect, firstMeasure, onSheet, SITE, test } from "./support/fixtures.js";

/** What is pasted, and the address that must then be fetched. */
const LINKS = {
  "example.com/songs/c.ksh": "https://example.com/songs/c.ksh",
  " https://example.com/my songs/c 2.ksh ": "https://example.com/my%20songs/c%202.ksh",
  "https://github.com/me/charts/blob/main/a/c.ksh?plain=1":
    "https://raw.githubusercontent.com/me/charts/main/a/c.ksh",
  "https://www.dropbox.com/scl/fi/abc/c.ksh?rlkey=xyz&dl=0":
    "https://dl.dropboxusercontent.com/scl/fi/abc/c.ksh?rlkey=xyz&dl=0",
  "https://beatsaver.com/maps/2a1e0": "https://cdn.example.com/map.zip",
  "2A1E0": "https://cdn.example.com/map.zip",
  "!bsr 2a1e0": "https://cdn.example.com/map.zip",
};

/** Every https request is answered here, and none leaves the browser. */
function standIn(page, address) {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const bodies = {
    [address]: ksh({ title: "Found" }),
    "https://api.beatsaver.com/maps/id/2a1e0": JSON.stringify({
      versions: [{ downloadURL: "https://cdn.example.com/map.zip" }],
    }),
  };
  return page.route(/^https:/, (route) => {
    const body = bodies[route.request().url()];
    return route.fulfill({ status: body ? 200 : 404, headers, body: body ?? "" });
  });
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

for (const [pasted, address] of Object.entries(LINKS)) {
  test(`pasting "${pasted}" opens the file behind it`, async ({ page, visit }) => {
    await standIn(page, address);
    await visit();
    await paste(page, pasted);
    await expect(page.locator("#title")).toHaveText("Found");
  });
}

test("an unknown BeatSaver key is named", async ({ page, visit }) => {
  await standIn(page, "");
  await visit();
  await paste(page, "ffff");
  await expect(page.locator("#toast")).toContainText("no map with the key ffff");
});

test("a share link opens its chart, place and view", async ({ page, visit, server }) => {
  await visit();
  await page
    .getByLabel("Address of a chart or zip")
    .fill(`${server.origin}${SITE}?src=samples/paper-lanterns.ksh&at=17&mirror`);
  await page.keyboard.press("Enter");
  await expect.poll(() => firstMeasure(page)).toBeGreaterThan(12);
  expect(await onSheet(page, (sheet) => sheet.mirror)).toBe(true);
});

const asked = (server) =>
  server.served
    .map(({ path }) => path)
    .filter((path) => !path.startsWith(SITE) && !/host|favicon/.test(path));
const mediaText = (page, media) =>
  onSheet(page, async (sheet, media) => (await sheet.media(media))?.text(), media);

test("a link to Info.dat fetches each difficulty when it is wanted", async ({ page, host, server }) => {
  for (const name of ["Easy", "Expert"]) server.put(`/map/${name}.dat`, NOTES);
  await host(
    `<lane-sheet src="${server.put("/map/Info.dat", info("A", ["Easy", "Hard", "Expert"]))}"></lane-sheet>`,
  );
  await expect(page.getByRole("img", { name: /Chart of A, Expert/ })).toBeVisible();
  expect(asked(server)).not.toContain("/map/Easy.dat");
  const select = (name) =>
    onSheet(
      page,
      (sheet, name) =>
        sheet.select(name).then(
          ({ file }) => file,
          ({ message }) => message,
        ),
      name,
    );
  expect([await select("easy"), await select("hard")]).toEqual([
    "Easy.dat",
    expect.stringMatching(/^Hard.dat: The server does not have/),
  ]);
});

test("a linked chart's song is fetched when it is wanted, and the audio attribute replaces it", async ({
  page,
  host,
  server,
}) => {
  server.put("/s/a#?.ogg", "own");
  await host(`<lane-sheet src="${server.put("/s/c.ksh", ksh({ header: "t=120 m=a#?.ogg" }))}"></lane-sheet>`);
  await expect(page.locator("canvas").first()).toBeVisible();
  expect([asked(server), await mediaText(page, "audio")]).toEqual([["/s/c.ksh"], "own"]);
  await onSheet(
    page,
    (sheet, address) => sheet.setAttribute("audio", address),
    server.put("/other.ogg", "other"),
  );
  expect(await mediaText(page, "audio")).toBe("other");
});

test("a linked chart can ask for nothing outside its folder, nor for other kinds of file", async ({
  page,
  host,
  server,
  elsewhere,
}) => {
  for (const name of [
    "../a.ogg",
    "..\\a.ogg",
    "/a.ogg",
    "sub/a.ogg",
    `${elsewhere.origin}/a.ogg`,
    "%2e%2e/a.ogg",
    "logout.php",
  ]) {
    await host(
      `<lane-sheet src="${server.put("/s/c.ksh", ksh({ header: `t=120 m=${name}` }))}"></lane-sheet>`,
    );
    await expect(page.locator("canvas").first()).toBeVisible();
    expect(await mediaText(page, "audio")).toBeUndefined();
  }
  const map = info("A", ["../Easy", "sub/Hard"]).replace("sub/Hard.dat", "logout.php");
  await host(`<lane-sheet src="${server.put("/s/Info.dat", map)}"></lane-sheet>`);
  await expect(page.getByRole("alert")).toContainText("holds no notes");
  expect([[...new Set(asked(server))].sort(), elsewhere.served]).toEqual([
    ["/s/Info.dat", "/s/a.ogg", "/s/c.ksh"],
    [],
  ]);
});
