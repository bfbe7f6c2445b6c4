import type { Chart } from "../../pkg/lanesheet/bindings.js";
import { free } from "../engine/handles.js";
import type { Loaded } from "./loading.js";

/** The last seen save of each of a song's charts, and the save before its last edit. */
export class Saves {
  readonly #byId = new Map<string, { seen: Chart; before: Chart | undefined }>();

  /** What `note` would leave as the last save of `next`. */
  before(next: Loaded, shown: Loaded | undefined): Chart | undefined {
    const saves = this.#byId.get(keyOf(next, shown));
    if (!saves || !continues(next, shown)) return undefined;
    // Reading a chart in another mode or encoding is no edit.
    const isReadAgain = next.arrival === "same-song" && next.summary.id === shown?.summary.id;
    return isReadAgain || saves.seen.isSameSave(next.chart) ? saves.before : saves.seen;
  }

  /** `next` takes the place of `shown`. */
  note(next: Loaded | undefined, shown: Loaded | undefined): void {
    const saves = next && { seen: next.chart.copy(), before: this.before(next, shown)?.copy() };
    const outdated =
      next && continues(next, shown) ? [keyOf(next, shown), next.summary.id] : [...this.#byId.keys()];
    for (const id of outdated) {
      free(this.#byId.get(id)?.seen);
      free(this.#byId.get(id)?.before);
      this.#byId.delete(id);
    }
    if (saves) this.#byId.set(next.summary.id, saves);
  }

  last({ summary }: Loaded): Chart | undefined {
    return this.#byId.get(summary.id)?.before;
  }
}

/** Charts can be compared only within one wasm instance. */
function continues(next: Loaded, shown: Loaded | undefined): boolean {
  return next.arrival !== "new-song" && next.input.engine === shown?.input.engine;
}

/** A revision may have been renamed. */
function keyOf(next: Loaded, shown: Loaded | undefined): string {
  return (next.arrival === "revision" && shown ? shown : next).summary.id;
}
