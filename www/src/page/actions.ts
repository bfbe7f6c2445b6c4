import { words } from "./words.js";

/** Something that a key does, and any button whose `data-action` names it. */
export interface Action {
  /** Its label is the message `action-${name}`. */
  name: string;
  /** As `KeyboardEvent.key` has them. A capital letter needs Shift. */
  keys: string[];
  run(key: string): void;
}

export const actionGroups = new Map<string, Action[]>();

export function addActions(group: string, ...actions: Action[]): void {
  actionGroups.set(group, [...(actionGroups.get(group) ?? []), ...actions]);
  for (const { name, keys, run } of actions) {
    for (const button of document.querySelectorAll<HTMLElement>(`[data-action="${name}"]`)) {
      button.addEventListener("click", () => run(keys[0] ?? ""));
      button.title = words("action-and-keys", {
        does: words(`action-${name}`),
        keys: keys.map(keyName).join(` ${words("key-or")} `),
      });
    }
  }
}

export function keyName(key: string): string {
  const names: Record<string, string> = {
    " ": words("key-space"),
    ArrowLeft: "←",
    ArrowRight: "→",
    Escape: words("key-escape"),
    "-": "−",
  };
  return (
    names[key] ??
    (/^[A-Z]$/.test(key) ? words("key-with-shift", { key }) : key.length === 1 ? key.toUpperCase() : key)
  );
}
