import { h } from "./dom.js";
import { wholePart } from "./format.js";
import type { LaneSheet } from "./lanesheet.js";
import { asText, namesIn, OPTIONS } from "./options.js";

/** The whole measure that the cursor is in. */
export function cursorMeasureOf(sheet: LaneSheet): number {
  return Math.min(wholePart(sheet.cursor), sheet.study?.measures() ?? 1);
}

/** The parameters that reopen the chart, the place and the view, if the chart came from a URL. */
export function linkParametersOf(sheet: LaneSheet): URLSearchParams | undefined {
  const { address: src, summary } = sheet;
  if (!src || !summary) return undefined;
  const isAlone = !sheet.isListing && sheet.songs.length === 1 && sheet.song?.charts.length === 1;
  const { name, audio } = sheet;
  const source = {
    src,
    ...(name && { name }),
    ...(audio && { audio: h("a", { href: audio }).href }),
    ...(!isAlone && { chart: summary.id }),
  };
  return withView(source, sheet);
}

/** The parameters that reopen them from `sheet.files()`, once `prefix` has been taken off those files' names. */
export function localParametersOf(sheet: LaneSheet, prefix = ""): URLSearchParams {
  const { file = "", id = "" } = sheet.summary ?? {};
  return withView({ chart: file.slice(prefix.length) + (/#\d+$/.exec(id) ?? "") }, sheet);
}

function withView(source: Record<string, string>, sheet: LaneSheet): URLSearchParams {
  const parameters = new URLSearchParams({ ...source, at: String(cursorMeasureOf(sheet)) });
  for (const name of namesIn("reading", "extent", "notes", "colors")) {
    const text = asText(OPTIONS[name].value(sheet.getAttribute(name)));
    if (name !== "at" && text !== null && text !== asText(OPTIONS[name].value(null)))
      parameters.set(name, text);
  }
  return parameters;
}
