import type { Lab } from "../lab.js";
import { median } from "../numbers.js";
import { againstFloor, againstPeer, comparisons } from "../report.js";
import { pairsOf } from "./reading.js";

const SCROLL_ROUNDS = 3;
const SCROLLED_FRAMES = 120;
const SCROLL_STEP = 12;
/** Each turn takes four frames, so a large folder is sampled. */
const MAX_CHARTS = 16;

export async function painting(lab: Lab): Promise<void> {
  comparisons("Painting");
  const step = Math.ceil(lab.charts.ksh.length / MAX_CHARTS);
  const charts = lab.charts.ksh.filter((_, index) => index % step === 0).map((path) => lab.serve(path));
  for (const ratio of [1, 2]) {
    const times = await lab.inPage(
      (page) =>
        page.evaluate(([charts, peer]) => lanesheetBench.paint(charts, peer), [
          charts,
          lab.hasKshViewer,
        ] as const),
      { ratio },
    );
    const work = `KSH bytes to painted screen, pixel ratio ${ratio}`;
    if (lab.hasKshViewer) againstPeer(work, "ksh-viewer", pairsOf(times, 2));
    againstFloor(work, "filling a blank canvas", pairsOf(times, 1));
  }
  for (const [game, { usual, tenfold }] of Object.entries(lab.charts.sizes)) {
    const pair = [lab.serve(tenfold), lab.serve(usual)];
    const times = await lab.inPage((page) => page.evaluate((pair) => lanesheetBench.screens(pair), pair));
    againstFloor(`One screen of a tenfold chart, ${game}`, "the usual chart", pairsOf([times], 1));
  }
  if (lab.hasKshViewer) {
    const chart = lab.serve(lab.charts.sizes.ksm.tenfold);
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < SCROLL_ROUNDS; round++) {
      ours.push(await frameCost(lab, chart, false));
      theirs.push(await frameCost(lab, chart, true));
    }
    againstPeer("A frame while scrolling", "ksh-viewer", [[median(ours), median(theirs)]]);
  }
}

/** All that the page's main thread does, by the browser's own count: script, style, layout and painting. */
function frameCost(lab: Lab, chart: string, isKshViewer: boolean): Promise<number> {
  return lab.inPage(async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const busy = async (): Promise<number> =>
      1000 *
      ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        ?.value ?? Number.NaN);
    const scroller = await page.evaluateHandle(([chart, peer]) => lanesheetBench.scroller(chart, peer), [
      chart,
      isKshViewer,
    ] as const);
    const scroll = (): Promise<void> =>
      scroller.evaluate((scroll, [frames, step]) => scroll(frames, step), [
        SCROLLED_FRAMES,
        SCROLL_STEP,
      ] as const);
    await scroll();
    const before = await busy();
    await scroll();
    return ((await busy()) - before) / SCROLLED_FRAMES;
  });
}
