import type { Host } from "./host.js";

/** Space plays and pauses, and the brackets move the ends of the selection. */
export function listenForKeys({ sheet, viewport }: Host): void {
  viewport.addEventListener("keydown", (event) => {
    const action = {
      " ": () => (sheet.paused ? sheet.play().catch(() => {}) : sheet.pause()),
      "[": () => sheet.moveSelection("first"),
      "]": () => sheet.moveSelection("last"),
    }[event.key];
    if (!action || !sheet.player || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    event.preventDefault();
    void action();
  });
}
