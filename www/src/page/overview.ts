import { DensityStrip, type Mark } from "../density-strip.js";
import { byId } from "../dom.js";
import { listedChanges } from "./compare.js";
import { problemBeats } from "./problems.js";
import { sheet } from "./sheet.js";
import { words } from "./words.js";

export function setUpOverview(): void {
  const strip = new DensityStrip(sheet, marks).element;
  strip.setAttribute("aria-label", words("overview-slider"));
  byId("go-to").after(strip);
}

function marks(): Mark[] {
  const problems = problemBeats().map((beat): Mark => ({ beat, kind: "problem" }));
  return [...problems, ...listedChanges().map(({ beat, edit }) => ({ beat, kind: edit }))];
}
