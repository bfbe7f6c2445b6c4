/// <reference lib="esnext.disposable" preserve="true" />
import { isBrowserSupported } from "./browser-support.js";
import { LaneSheet } from "./element/lane-sheet.js";
import { unsupportedElement } from "./element/unsupported.js";

export type {
  Analysis,
  Caption,
  Change,
  ColorRole,
  Control,
  Diagnostic,
  Dump as Chart,
  Failure,
  Figure,
  Gauge,
  Inspection,
  Layer,
  Listing,
  Meta,
  Occurrence,
  OrderCounts,
  Passage,
  PatternCount,
  Problem,
  Rhythm,
  Song,
  Stats,
  Summary,
} from "../pkg/lanesheet/bindings.js";
export type { CompareOptions, Differences } from "./element/comparing.js";
export type { LaneSheetEvents, LoadOptions } from "./element/events.js";
export type { Arrival } from "./element/loading.js";
export type { Found, Study } from "./element/study.js";
export type { Distance } from "./element/viewport.js";
export { type ReadOptions, readCharts, renderSVG } from "./engine/api.js";
export { type ErrorCode, LaneSheetError } from "./engine/errors.js";
export type { FileSet, SongFiles } from "./engine/input.js";
export { setWasmFolder } from "./engine/modules.js";
export type { PictureOptions } from "./engine/poster.js";
export type { Progress } from "./engine/progress.js";
export type { Source } from "./engine/sources.js";
export { LaneSheet };

declare global {
  interface HTMLElementTagNameMap {
    "lane-sheet": LaneSheet;
  }
}

// There is no registry during server-side rendering, and a page may load this script twice.
if (globalThis.customElements && !customElements.get("lane-sheet"))
  customElements.define("lane-sheet", isBrowserSupported() ? LaneSheet : unsupportedElement());
