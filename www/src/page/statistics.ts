import { button, byId } from "../dom.js";
import { capitalised, decimal, wholePart, withSeparators } from "../format.js";
import type { Stats, Study } from "../lanesheet.js";
import { addActions } from "./actions.js";
import { movePlayheadToBeat } from "./cursor.js";
import { board, histogram, split, timeGraph } from "./graphs.js";
import { fillPanel } from "./panel.js";
import { sheet } from "./sheet.js";
import { descriptionRows } from "./widgets.js";
import { words } from "./words.js";

const GRAPH_PARTS = 160;

export function setUpStatistics(): void {
  addActions("move", { name: "peak", keys: ["h"], run: goToPeak });
  fillPanel("stats", () => {
    const study = sheet.study;
    if (!study) return;
    const stats = study.stats();
    byId("figures").replaceChildren(...figures(study, stats));
    showCourse(study, stats);
    byId("rhythms").replaceChildren(
      histogram(
        study.rhythms().map(({ division, ...bar }) => ({
          name: division ? `1/${division}` : words("other-rhythms"),
          ...bar,
        })),
      ),
    );
    const hands = stats.balance.length === 2 ? [split(stats.balance)] : [];
    byId("balance").replaceChildren(board(study.controls()), ...hands);
    byId("counts").replaceChildren(
      ...descriptionRows(
        stats.counts.map(({ plural, count }) => [capitalised(plural), withSeparators(count)]),
      ),
    );
  });
}

function goToPeak(): void {
  const study = sheet.study;
  if (study) movePlayheadToBeat(study.stats().peakBeat);
}

function figures(study: Study, stats: Stats): HTMLElement[] {
  const measure = String(wholePart(study.measureOfBeat(stats.peakBeat)));
  return descriptionRows([
    ...study.figures().map(({ name, value }): [string, string] => [name, value]),
    [stats.padCombos ? words("mean-density-each") : words("mean-density"), decimal(stats.meanNps, 1)],
    [
      words("peak-density"),
      button({ class: "link" }, goToPeak, words("peak-and-measure", { peak: stats.peakNps, measure })),
    ],
  ]);
}

/** A click on either graph goes to that time. */
function showCourse(study: Study, { duration, mainBpm, minBpm, maxBpm }: Stats): void {
  const goTo = (share: number): void => {
    const now = sheet.study;
    if (now) sheet.goTo({ measure: now.measureAt(now.timeAt(1) + share * duration), align: "center" });
  };
  const [density, tempos] = [study.density(GRAPH_PARTS), study.tempos(GRAPH_PARTS)];
  const most = Math.ceil(Math.max(...density, 1));
  byId("density-graph").replaceChildren(timeGraph({ values: density, most, mark: most, duration, goTo }));
  byId("tempo-section").hidden = maxBpm === minBpm;
  // A gimmick's tempo of thousands would flatten the rest of the graph.
  const fastest = 1.15 * Math.min(Math.max(...tempos, mainBpm), 3 * mainBpm);
  byId("tempo-graph").replaceChildren(
    timeGraph({ values: tempos, most: fastest, mark: mainBpm, duration, goTo }),
  );
}
