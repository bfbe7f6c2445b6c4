/** Runs the action that a key stands for. */

import { actionGroups } from "./actions.js";
import { sheet } from "./sheet.js";

/** Whether a pointer gave the focus. Space then plays, rather than pressing the focused control again. */
let isFocusFromPointer = false;

export function listenForKeys(): void {
  let wasPointerLast = false;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (wasPointerLast = type === "pointerdown"), true);
  for (const type of ["focusin", "pointerdown"])
    addEventListener(type, () => (isFocusFromPointer = wasPointerLast));
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || hasModifier(event) || belongsToTarget(event)) return;
    // By Shift alone, so that Caps Lock changes nothing.
    const key = /^[a-z]$/i.test(event.key)
      ? event.shiftKey
        ? event.key.toUpperCase()
        : event.key.toLowerCase()
      : event.key;
    const action = [...actionGroups.values()].flat().find(({ keys }) => keys.includes(key));
    const isUsable =
      document.body.dataset.state === "loaded" ||
      ["open", "open-file", "open-folder", "help"].includes(action?.name ?? "");
    if (!action || !isUsable) return;
    event.preventDefault();
    // A browser presses the control that has the focus when Space is let go.
    if (key === " ") sheet.focus({ focusVisible: false } as FocusOptions);
    action.run(key);
  });
}

/** Many keyboards type brackets with Alt or AltGr, which Windows reports as Ctrl and Alt. */
function hasModifier({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? !/^[^\w\s]$/.test(key) : ctrlKey);
}

/** Typing, pressing a button and anything in a dialog are not shortcuts. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (key === "Escape") return false;
  if (target.matches('textarea:read-write, input:not([type="checkbox"], [type="color"], [type="range"])'))
    return true;
  if (key === " ") return !isFocusFromPointer && target.matches("button, input, select, summary");
  return (
    target.matches("select") ||
    (target.matches("button, summary") ? key === "Enter" : target.matches("input") && key.length > 1)
  );
}
