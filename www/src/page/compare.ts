import { button, byId, h } from "../dom.js";
import { wholePart } from "../format.js";
import { ignoreErrors } from "../ignore-errors.js";
import type { Change, CompareOptions, Differences } from "../lanesheet.js";
import { fullLabel } from "../listing.js";
import { addActions } from "./actions.js";
import { movePlayheadToBeat, placeName, SAME_PLACE, stepThrough } from "./cursor.js";
import { fillPanel, showPanel } from "./panel.js";
import { sheet } from "./sheet.js";
import { onClick } from "./widgets.js";
import { words } from "./words.js";

/** A longer list is slow to build, so only the rows around the current change are shown. */
const MAX_ROWS = 300;
const SIGNS = { added: "+", removed: "−", changed: "~" };

const picker = byId<HTMLInputElement>("revision-picker");
const others = byId<HTMLSelectElement>("other-difficulty");
const list = byId("change-list");
/** The index of the change in the list's first row. */
let firstRow = 0;

export function setUpCompare(): void {
  picker.addEventListener("change", () => {
    if (picker.files?.length) compare({ source: [...picker.files] });
    picker.value = "";
  });
  others.addEventListener("change", () =>
    compare(others.value ? { chart: others.value, sideBySide: true } : undefined),
  );
  onClick("pick-revision", () => picker.click());
  onClick("stop-comparing", () => compare(undefined));
  fillPanel("compare", fill);
  sheet.on("playhead", markCurrent);
  const beats = (): number[] => listedChanges().map(({ beat }) => beat);
  addActions(
    "revise",
    { name: "what-changed", keys: ["e"], run: () => sheet.hasLastSave && compare({ previous: true }) },
    { name: "next-change", keys: ["n"], run: () => stepThrough(beats(), true) },
    { name: "previous-change", keys: ["N"], run: () => stepThrough(beats(), false) },
  );
}

/** Two difficulties differ nearly everywhere, so they are only shown. */
export function listedChanges(): Change[] {
  return sheet.differences?.options.sideBySide ? [] : (sheet.differences?.changes ?? []);
}

function compare(options: CompareOptions | undefined): void {
  const show = async (): Promise<void> => {
    await sheet.compare(options);
    if (options) showPanel("compare");
    const [first] = listedChanges();
    if (first) movePlayheadToBeat(first.beat);
  };
  ignoreErrors(show());
}

function fill(): void {
  const { differences, song, summary } = sheet;
  const charts = song?.charts.filter(({ id }) => id !== summary?.id) ?? [];
  others.replaceChildren(
    h("option", { value: "" }, words("another-difficulty")),
    ...charts.map((chart) => h("option", { value: chart.id }, fullLabel(chart, sheet.arcade))),
  );
  others.value = differences?.options.chart ?? "";
  others.hidden = charts.length === 0;
  byId("what-changed").hidden = !sheet.hasLastSave;

  byId("comparison").hidden = !differences;
  byId("compared").textContent = differences ? subjectOf(differences) : "";
  byId("tally").textContent = differences?.tally ?? "";
  byId("tally").hidden = Boolean(differences?.options.sideBySide);
  byId("change-steps").hidden = listedChanges().length === 0;
  buildRows(0);
  markCurrent();
}

function subjectOf({ old, options }: Differences): string {
  const shown = sheet.summary?.caption.difficulty ?? "";
  if (options.sideBySide) return words("compared-beside", { shown, other: old.difficulty });
  return options.previous
    ? words("compared-with-save", { shown })
    : words("compared-with-file", { shown, file: old.file });
}

function buildRows(first: number): void {
  const changes = listedChanges();
  const rows = changes.slice(first, first + MAX_ROWS).map(row);
  const count = changes.length - rows.length;
  list.replaceChildren(
    ...rows,
    ...(count > 0 ? [h("p", { class: "muted" }, words("and-more", { count }))] : []),
  );
  firstRow = first;
}

function markCurrent(): void {
  const [changes, { study, playhead = 0 }] = [listedChanges(), sheet];
  if (!study || !list.offsetParent) return;
  const isCurrent = (change: Change | undefined): boolean =>
    change?.measure === wholePart(playhead) &&
    Math.abs(study.measureOfBeat(change.beat) - playhead) < SAME_PLACE;
  const index = changes.findIndex(isCurrent);
  if (index >= 0 && (index < firstRow || index >= firstRow + MAX_ROWS)) buildRows(index - (index % MAX_ROWS));
  for (const [place, row] of [...list.querySelectorAll("button")].entries())
    row.setAttribute("aria-current", String(isCurrent(changes[firstRow + place])));
  list.children[index - firstRow]?.scrollIntoView({ block: "nearest" });
}

function row(change: Change): HTMLElement {
  const { beat, edit, what } = change;
  const place = h("small", {}, placeName(change));
  const sign = h("b", { "data-edit": edit, "aria-label": words(`edit-${edit}`), role: "img" }, SIGNS[edit]);
  return button({ class: "item" }, () => movePlayheadToBeat(beat), place, h("span", {}, sign, ` ${what}`));
}
