import { expectTimes, heard, LISTENED, ownAudioClock, playheadsAfter, starting } from "./support/audio.js";
import { ksh, plainMeasures, wav, zip } from "./support/charts.js";
import { drop, expect, firstMeasure, objectAt, onSheet, test } from "./support/fixtures.js";

const FOUR_CHIPS = "1000|00|-- 0100|00|-- 0010|00|-- 0001|00|--";
const chartOf = (header) =>
  ksh({ header, measures: [FOUR_CHIPS, `t=480 ${FOUR_CHIPS}`, ...plainMeasures(1)] });
/** The times of that chart's notes, after its offset. */
const BEATS = [0, 0.25, 0.5, 0.75, 1, 1.125, 1.25, 1.375, 1.5];

const SONGS = {
  "an offset and a tempo change": {
    file: "c.ksh",
    text: chartOf("t=240 o=400 m=song.wav"),
    times: BEATS.map((time) => time + 0.4),
  },
  "a chart that starts before its song": {
    file: "c.ksh",
    text: chartOf("t=240 o=-600 m=song.wav"),
    times: BEATS.map((time) => time - 0.6),
  },
  "a delay": {
    file: "Easy_1.ksf",
    text: "#BPM:240\n#TICKCOUNT:1\n#STARTTIME:30\n#STEP:\n10000\n01000\n|D350|\n00100\n|B120|\n00010\n00001\n;",
    times: [0.3, 0.55, 1.15, 1.4, 1.9],
  },
};

const play = (page) => starting(page, () => page.keyboard.press("Space"));
const set = (page, options) => onSheet(page, (sheet, options) => void Object.assign(sheet, options), options);

test.beforeEach(async ({ page, visit }) => {
  await ownAudioClock(page);
  await visit();
});

for (const [trait, { file, text, times }] of Object.entries(SONGS)) {
  test(`the playhead, the tick and the song meet on each note, with ${trait}`, async ({ page }) => {
    const audible = times.filter((time) => time >= 0);
    await drop(page, { "song.zip": zip({ [file]: text, "song.wav": wav(3, audible) }) });
    await page.keyboard.press("t");
    await play(page);
    const elapsed = times.map((time) => time - times[0]);
    const places = await playheadsAfter(page, elapsed);
    for (const [index, place] of places.entries()) {
      const { measure, beatInMeasure } = await objectAt(page, 1, index);
      expect(place).toBeCloseTo(measure + (beatInMeasure - 1) / 4, 3);
    }
    const { ticks, clicks } = await heard(page);
    expectTimes(ticks, elapsed, 0.001);
    expectTimes(clicks, elapsed.slice(-audible.length), 0.001);
  });
}

/** Each has a note on every bar line, and measures of half a second. */
const LOOPED = {
  "c.ksh": ksh({ header: "t=480", measures: plainMeasures(60) }),
  "c.sm": `#BPMS:0=480;#NOTES:dance-single::::0:\n${Array(60).fill("1000").join("\n,\n")}\n;`,
  "E.dat": JSON.stringify({
    bpmEvents: [{ m: 480 }],
    colorNotes: Array.from({ length: 60 }, (_, index) => ({ b: 4 * index })),
  }),
};

for (const [file, text] of Object.entries(LOOPED)) {
  for (const speed of [50, 100, 135]) {
    test(`every note of a loop ticks on every pass, and each turn is on time: ${file} at ${speed}%`, async ({
      page,
    }) => {
      await drop(page, { [file]: text });
      const song = wav(12, [8.25]).toString("base64");
      await onSheet(
        page,
        (sheet, song) =>
          sheet.useAudio(new Blob([Uint8Array.from(atob(song), (byte) => byte.charCodeAt(0))])),
        song,
      );
      await set(page, { selection: "17-20", speed, ticks: true });
      await play(page);
      const every = (first, period) =>
        Array.from({ length: 99 }, (_, index) => ((first + index * period) * 100) / speed).filter(
          (time) => time < LISTENED - 0.01,
        );
      const { ticks, clicks } = await heard(page);
      expectTimes(ticks, every(0, 0.5), 0.001);
      expectTimes(clicks, every(0.25, 2), 0.01);
    });
  }
}

for (const speed of [25, 75, 200]) {
  test(`the pitch is kept at ${speed}%, and the speed is in view`, async ({ page }) => {
    await drop(page, { "s.zip": zip({ "c.ksh": ksh({ header: "m=s.wav" }), "s.wav": wav(6, [], 440) }) });
    await expect(page.locator("#speed-badge")).toBeHidden();
    await page.keyboard.press("u");
    await page.locator("#speed").fill(String(speed));
    await page.keyboard.press("Escape");
    await expect(page.locator("#speed-badge")).toHaveText(`${speed}%`);
    await play(page);
    // Within a quarter of a semitone.
    expect(Math.abs((await heard(page)).hertz - 440)).toBeLessThan(6);
  });
}

test("the playhead stays within a loop, the sheet stays put, and no column is repainted", async ({
  page,
}) => {
  await drop(page, { "c.ksh": ksh({ header: "t=173", measures: plainMeasures(80) }) });
  await onSheet(page, (sheet) => sheet.goTo({ measure: 43 }));
  await page.keyboard.press("l");
  await play(page);
  const [length, first] = [(16 * 60) / 173, await firstMeasure(page)];
  await expect.poll(() => page.locator("lane-sheet .paper canvas").count()).toBeGreaterThan(3);
  await page.evaluate(() => {
    window.paints = 0;
    CanvasRenderingContext2D.prototype.fillRect = () => window.paints++;
  });
  const places = await playheadsAfter(page, [-0.01, 0, length - 1e-9, length, length + 1e-4, 50.5 * length]);
  expect(places.filter((place) => place < 43 || place >= 47)).toEqual([]);
  expect(places.at(-1)).toBeCloseTo(45, 2);
  expect([await firstMeasure(page), await page.evaluate(() => window.paints)]).toEqual([first, 0]);
});

test("a click seeks, the sheet follows, and the end pauses", async ({ page }) => {
  await drop(page, { "c.ksh": ksh({ header: "t=480", measures: plainMeasures(200) }) });
  await play(page);
  const note = await objectAt(page, 8);
  await starting(page, () => page.mouse.click(note.x, note.y));
  expect((await playheadsAfter(page, [1]))[0]).toBeCloseTo(10, 1);
  await starting(page, () => onSheet(page, (sheet) => (sheet.currentTime = 95)));
  await playheadsAfter(page, [1]);
  await expect(page.locator("[part=playhead]")).toBeInViewport();
  await heard(page);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("the offset holds the picture back, the volumes apply, and all are remembered", async ({
  page,
  visit,
}) => {
  const song = { "s.zip": zip({ "c.ksh": ksh({ header: "m=s.wav" }), "s.wav": wav(3, [], 440) }) };
  await drop(page, song);
  await page.keyboard.type("tu");
  await page.getByLabel("Offset").fill("200");
  await page.getByLabel("Song volume").fill("50");
  await page.getByLabel("Tick volume").fill("0");
  await visit();
  await drop(page, song);
  await play(page);
  expect((await playheadsAfter(page, [2.2]))[0]).toBeCloseTo(2, 3);
  expect((await heard(page)).peaks).toEqual({ song: expect.closeTo(0.305 / 4, 2), ticks: 0 });
});

test("ticks over a song are optional, and the song may be dropped afterwards", async ({ page }) => {
  await drop(page, { "c.ksh": ksh() });
  await play(page);
  await expect(page.locator("#toast")).toContainText("only ticks will play");
  await starting(page, () => drop(page, { "any name.wav": wav(3, [1.5]) }, { wait: false }));
  await expect(page.locator("#toast")).toContainText("any name.wav is now this chart's audio");
  const { ticks, clicks } = await heard(page);
  expect(ticks).toEqual([]);
  expectTimes(clicks, [1.5], 0.001);
});

test("a damaged audio file is refused, and the good song plays on", async ({ page }) => {
  await drop(page, { "s.zip": zip({ "c.ksh": ksh({ header: "m=s.wav" }), "s.wav": wav(2, [0.3]) }) });
  await drop(page, { "bad.wav": "RIFF and no more" });
  await expect(page.locator("#toast")).toContainText("cannot decode the song's audio, so it is not used");
  await play(page);
  expectTimes((await heard(page)).clicks, [0.3], 0.001);
});

test("a reload plays the audio that came with it", async ({ page }) => {
  for (const click of [0.3, 0.7]) {
    await drop(page, { "s.zip": zip({ "c.ksh": chartOf("t=240 m=song.wav"), "song.wav": wav(2, [click]) }) });
    await play(page);
    if (click === 0.3) await page.keyboard.press("Space");
  }
  expectTimes((await heard(page)).clicks, [0.7], 0.001);
});

test("a song that cannot be decoded gets a message, and ticks play", async ({ page }) => {
  await drop(page, { "c.ksh": chartOf("t=240 m=song.ogg"), "song.ogg": "OggS but no more" });
  await play(page);
  await expect(page.locator("#toast")).toContainText("cannot decode");
  expectTimes((await heard(page)).ticks, BEATS, 0.001);
});

test("Ogg is named as the cause in a browser that cannot play it, and only for an Ogg file", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => {
    HTMLMediaElement.prototype.canPlayType = (type) => (type.includes("ogg") ? "" : "maybe");
  });
  for (const [audio, cause] of [
    [
      "OggS and so on",
      "The song is an Ogg file, which this browser cannot play (Safari can from version 18.4)",
    ],
    ["ID3 and so on", "cannot decode"],
  ]) {
    await visit();
    await drop(page, { "c.ksh": chartOf("m=song.egg"), "song.egg": audio });
    await page.keyboard.press("Space");
    await expect(page.locator("#toast")).toContainText(cause);
  }
});

test("a song that is opened during playback starts with no playhead", async ({ page }) => {
  await drop(page, { "a.ksh": ksh({ title: "A" }) });
  await page.keyboard.type("g20\n");
  await play(page);
  await playheadsAfter(page, [1]);
  await drop(page, { "b.ksh": ksh({ title: "B" }) });
  expect(await onSheet(page, ({ paused, playhead }) => [paused, playhead])).toEqual([true, undefined]);
});
