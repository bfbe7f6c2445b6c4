import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Chart } from "../../www/src/lanesheet.js";
import { scratchFile } from "../charts.js";
import { ssc } from "../generate.js";
import type { Lab } from "../lab.js";
import { medianTime } from "../numbers.js";
import { againstFloor, againstPeer, comparisons, type Pairs } from "../report.js";

interface SmEditor {
  ParityInternals: new (style: string) => { compute(start: number, end: number, notes: unknown[]): unknown };
}

const STYLES = ["dance-single", "dance-double", "pump-single", "pump-double"];
const MAX_OF_A_STYLE = 8;
const MIN_NOTES = 200;

export async function feet(lab: Lab): Promise<void> {
  comparisons("Feet");
  const [usual = 0, tenfold = 0] = await lab.inPage((page) =>
    page.evaluate(
      (charts) => lanesheetBench.feet(charts),
      [100, 1000].map((measures) => ({
        address: lab.serve(scratchFile(`feet-${measures}.ssc`, ssc(7, measures))),
        id: undefined,
      })),
    ),
  );
  againstFloor("A tenfold chart", "the usual one", [[tenfold, usual]]);
  if (!lab.peers.smEditor) return;

  const { ParityInternals }: SmEditor = await import(pathToFileURL(lab.peers.smEditor).href);
  const { readCharts }: typeof import("../../www/src/lanesheet.js") = await import(
    pathToFileURL("www/package/lanesheet.js").href
  );
  const songs = lab.charts.ssc.map(async (path) => {
    const [charts, address] = [await readCharts(readFileSync(path), { name: "a.ssc" }), lab.serve(path)];
    return charts.map((chart) => ({ chart, address }));
  });
  const all = (await Promise.all(songs)).flat().filter(({ chart }) => chart.notes.length >= MIN_NOTES);
  for (const style of STYLES) {
    const own = all.filter(({ chart }) => `${chart.game}-${chart.mode}` === style);
    const chosen = own.filter((_, index) => index % Math.ceil(own.length / MAX_OF_A_STYLE) === 0);
    const ours = await lab.inPage((page) =>
      page.evaluate(
        (charts) => lanesheetBench.feet(charts),
        chosen.map(({ chart, address }) => ({ address, id: chart.id })),
      ),
    );
    const pairs: Pairs = [];
    for (const [index, { chart }] of chosen.entries()) {
      const notes = asNoteData(chart);
      pairs.push([
        ours[index] ?? 0,
        await medianTime(5, () => new ParityInternals(style).compute(0, 1e5, notes)),
      ]);
    }
    if (pairs.length > 0) againstPeer(style, "SMEditor", pairs);
  }
}

function asNoteData({ notes }: Chart): unknown[] {
  const played = notes.filter((note) => !("fake" in note && note.fake));
  return played.map(({ beat, time, lane, length }) => ({
    beat,
    second: time,
    col: lane,
    ...(length > 0 ? { type: "Hold", hold: length } : { type: "Tap" }),
  }));
}
