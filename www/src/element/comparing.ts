import type { Change, Chart, Comparison } from "../../pkg/lanesheet/bindings.js";
import { withInput } from "../engine/api.js";
import { LaneSheetError } from "../engine/errors.js";
import { free } from "../engine/handles.js";
import type { Input } from "../engine/input.js";
import type { Source } from "../engine/sources.js";
import { phrase } from "../engine/words.js";
import type { Loaded } from "./loading.js";
import type { Session } from "./session.js";

/** What to take as the old chart: one of these. */
export interface CompareOptions {
  /** Another revision. Its chart is the one most like the current chart, unless `chart` names it. */
  source?: Source;
  name?: string;
  /** An id, a file or a difficulty name: within `source` if that is given, else another chart of the present one. */
  chart?: string;
  /** The chart as it was before its last edit. */
  previous?: boolean;
  /** Show the two measure against measure, as suits two difficulties, instead of the changes over one. */
  sideBySide?: boolean;
}

export interface Differences {
  /** In order of beat. */
  changes: Change[];
  /** `2 added, 0 removed, 1 changed` */
  tally: string;
  /** The chart that was taken as the old one. */
  old: { file: string; difficulty: string };
  /** As given to `compare`. */
  options: CompareOptions;
}

/** An active comparison. It keeps the old chart, to compare with each later save. */
export class Compared {
  readonly handle: Comparison;
  readonly old: Chart;
  readonly differences: Differences;

  constructor(chart: Chart, old: Chart, options: CompareOptions) {
    this.handle = chart.compareWith(old, options.sideBySide ?? false);
    this.old = old.copy();
    const { file, caption } = old.summary();
    const [changes, tally] = [this.handle.changes(), this.handle.tally()];
    this.differences = { changes, tally, old: { file, difficulty: caption.difficulty }, options };
  }

  /** The comparison for the chart that comes next, if that is another save of this one. */
  carriedOver(next: Loaded, { current, saves }: Session): Compared | undefined {
    if (next.arrival !== "revision") return undefined;
    const { options } = this.differences;
    const old = options.previous ? saves.before(next, current) : this.old;
    const isComparable =
      old instanceof next.input.engine.Chart && next.summary.meta.game === current?.summary.meta.game;
    return isComparable ? new Compared(next.chart, old, options) : undefined;
  }

  free(): void {
    free(this.handle);
    free(this.old);
  }
}

/** The caller frees it. */
export async function oldChart(
  current: Loaded,
  lastSave: Chart | undefined,
  options: CompareOptions,
): Promise<Chart> {
  const { source, name, chart } = options;
  if (source) {
    const work = async (input: Input): Promise<Chart> => {
      await input.listAll();
      return input.read(chart ?? input.counterpart(current.chart));
    };
    return withInput(
      source,
      { ...current.request.options, name, lang: current.input.language },
      work,
      current.input.engine,
    );
  }
  if (!options.previous) return current.input.read(chart);
  if (!lastSave) throw new LaneSheetError("no-such-chart", phrase("not-reloaded"));
  return lastSave.copy();
}
