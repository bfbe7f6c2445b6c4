/** The page's one `<lane-sheet>`. */
import { byId } from "../dom.js";
import type { LaneSheet, Summary } from "../lanesheet.js";

await customElements.whenDefined("lane-sheet");
export const sheet = byId<LaneSheet>("sheet");

/** Calls `listener` when another chart or revision is shown, but not when only the view changes. */
export function onNewChart(listener: (summary: Summary) => void): void {
  let shown: Summary | undefined;
  sheet.on("change", (summary) => {
    if (summary === shown) return;
    shown = summary;
    listener(summary);
  });
}
