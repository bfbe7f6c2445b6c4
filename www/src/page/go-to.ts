import { byId } from "../dom.js";
import type { Distance, Study } from "../lanesheet.js";
import { cursorMeasureOf } from "../link.js";
import { type Action, addActions } from "./actions.js";
import { sheet } from "./sheet.js";

const measureField = byId<HTMLInputElement>("measure");

export function setUpGoTo(): void {
  for (const event of ["change", "move", "playhead"] as const) sheet.on(event, showMeasure);

  measureField.addEventListener("focus", () => measureField.select());
  byId("go-to").addEventListener("submit", (event) => {
    event.preventDefault();
    const measure = sheet.study && parsePlace(sheet.study, measureField.value.normalize("NFKC").trim());
    sheet.focus();
    if (measure && measure >= 1) sheet.goTo({ measure });
    else showMeasure();
  });

  addActions(
    "move",
    mover("step", ["ArrowLeft", "ArrowRight"]),
    mover("page", ["PageUp", "PageDown"]),
    mover("all", ["Home", "End"]),
    { name: "go-to", keys: ["g"], run: () => measureField.focus() },
  );
}

/** The sheet has these keys itself, but only while it has the focus. */
function mover(distance: Distance, keys: [back: string, forward: string]): Action {
  return {
    name: `move-${distance}`,
    keys,
    run: (key) => sheet.move(distance, key === keys[0] ? -1 : 1),
  };
}

/** A measure, or what the sheet writes beside one: `1:20`, `×345` or `b128`. */
function parsePlace(study: Study, text: string): number {
  const [, minutes, seconds] = /^(\d*):([\d.]+)$/.exec(text) ?? [];
  const [, prefix, number] = /^([bcx×])\s*([\d.,]+)$/i.exec(text) ?? [];
  if (seconds) return study.measureAt(60 * Number(minutes) + Number(seconds));
  if (!number) return Math.min(Number(text), study.measures());
  const count = Number(number.replaceAll(",", ""));
  return prefix?.toLowerCase() === "b" ? study.measureOfBeat(count) : study.measureOfCombo(count);
}

function showMeasure(): void {
  if (document.activeElement !== measureField) measureField.value = String(cursorMeasureOf(sheet));
}
