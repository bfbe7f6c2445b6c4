import type { Sheet } from "../../pkg/lanesheet/bindings.js";
import { h } from "../dom.js";

/** A line across the track. It is an element of its own, so that moving it repaints no column. */
export class Playhead {
  readonly element = h("div", { class: "playhead", part: "playhead", hidden: true });

  /** Returns where its ends are on the sheet, if it shows. */
  place(sheet: Sheet | undefined, measure: number | undefined): { left: number; right: number } | undefined {
    this.element.hidden = !sheet || measure === undefined;
    if (!sheet || measure === undefined) return undefined;
    const [left = 0, y = 0, width = 0] = sheet.lineAt(measure);
    this.element.style.width = `${width}px`;
    this.element.style.translate = `${left}px ${y}px`;
    return { left, right: left + width };
  }
}
