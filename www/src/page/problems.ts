import { button, byId, h } from "../dom.js";
import { failuresOf } from "../failures.js";
import { ignoreErrors } from "../ignore-errors.js";
import type { Failure, Occurrence, Problem, Summary } from "../lanesheet.js";
import { addActions } from "./actions.js";
import { movePlayheadToBeat, stepThrough } from "./cursor.js";
import { fillPanel } from "./panel.js";
import { onNewChart, sheet } from "./sheet.js";
import { words } from "./words.js";

/** The groups that the user has opened or closed, which stay so through saves. */
const unfolded = new Map<string, boolean>();

/** The beats of the chart's warnings and errors. */
export function problemBeats(): number[] {
  const serious = sheet.summary?.problems.filter(({ severity }) => severity !== "note") ?? [];
  return serious.flatMap(({ occurrences }) => occurrences.flatMap(({ beat }) => beat ?? []));
}

export function setUpProblems(): void {
  onNewChart(({ problems }) => {
    // A chart is often opened without its song or its jacket, which says nothing of the chart.
    const count = problems.filter(
      ({ severity, code }) => severity !== "note" && code !== "missing-media",
    ).length;
    if (sheet.arrival === "new-song") unfolded.clear();
    for (const control of [byId("show-panel"), byId("problems-tab")]) {
      control.classList.toggle("flagged", count > 0);
      control.setAttribute("aria-description", count > 0 ? words("has-warnings") : "");
    }
    list(problems);
  });
  let reviewed: Summary | undefined;
  fillPanel("problems", () => {
    const summary = sheet.summary;
    if (!summary || summary === reviewed) return;
    reviewed = summary;
    ignoreErrors(
      sheet.review().then((advice) => summary === sheet.summary && list([...summary.problems, ...advice])),
    );
  });
  addActions("revise", {
    name: "next-problem",
    keys: ["w", "W"],
    run: (key) => stepThrough(problemBeats(), key === "w"),
  });
}

function list(problems: Problem[]): void {
  const rows = [...failuresOf(sheet.song, sheet.failures).map(failure), ...problems.map(group)];
  byId("problem-list").replaceChildren(
    ...(rows.length > 0 ? rows : [h("p", { class: "muted" }, words("no-problems"))]),
  );
}

function failure({ file, message, severity }: Failure): HTMLElement {
  const heading = h(
    "summary",
    {},
    h("b", { "data-severity": severity }, words(`severity-${severity}`)),
    ` ${file}`,
  );
  return h("details", { open: true }, heading, h("p", { class: "item" }, message));
}

function group({ code, severity, count, occurrences }: Problem): HTMLElement {
  const unlisted = count - occurrences.length;
  const heading = h(
    "summary",
    {},
    h("b", { "data-severity": severity }, words(`severity-${severity}`)),
    ` ${code}`,
    count > 1 ? ` × ${count}` : "",
  );
  const more = unlisted > 0 ? [h("p", { class: "muted" }, words("and-more", { count: unlisted }))] : [];
  const details = h(
    "details",
    { open: unfolded.get(code) ?? count <= 3 },
    heading,
    ...occurrences.map(occurrence),
    ...more,
  );
  heading.addEventListener("click", () => unfolded.set(code, !details.open));
  return details;
}

function occurrence({ message, whereabouts, beat }: Occurrence): HTMLElement {
  const content = [h("small", {}, whereabouts), message];
  if (beat === undefined) return h("p", { class: "item" }, ...content);
  return button({ class: "item" }, () => movePlayheadToBeat(beat), ...content);
}
