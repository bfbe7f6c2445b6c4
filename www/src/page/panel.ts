import { byId } from "../dom.js";
import { type Action, addActions } from "./actions.js";
import { sheet } from "./sheet.js";

export type PanelName = "view" | "listen" | "stats" | "technique" | "problems" | "compare" | "share";

const panel = byId("panel");
const tabs = [...panel.querySelectorAll<HTMLElement>('[role="tab"]')];
const fillers = new Map<PanelName, () => void>();
let chosen: PanelName = "view";

/** `fill` runs when the panel is opened, and on each change of the sheet while it is. */
export function fillPanel(name: PanelName, fill: () => void): void {
  fillers.set(name, fill);
}

export function showPanel(name: PanelName | undefined): void {
  if (!name && panel.contains(document.activeElement)) sheet.focus();
  chosen = name ?? chosen;
  panel.hidden = !name;
  document.body.classList.toggle("with-panel", !panel.hidden);
  byId("show-panel").setAttribute("aria-expanded", String(Boolean(name)));
  for (const tab of tabs) {
    const isChosen = tab.dataset.panel === chosen;
    tab.setAttribute("aria-selected", String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    byId(`${tab.dataset.panel}-panel`).hidden = !isChosen;
  }
  refill();
}

export function setUpPanel(): void {
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => showPanel(tab.dataset.panel as PanelName));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = tabs.at((index + step) % tabs.length);
      next?.click();
      next?.focus();
    });
  }
  byId("show-panel").addEventListener("click", () => showPanel(panel.hidden ? chosen : undefined));
  sheet.on("change", refill);

  const opener = (name: PanelName, key: string): Action => {
    const run = (): void => {
      showPanel(panel.hidden || chosen !== name ? name : undefined);
      if (!panel.hidden) byId(`${name}-tab`).focus();
    };
    return { name: `${name}-panel`, keys: [key], run };
  };
  addActions(
    "panels",
    opener("view", "v"),
    opener("listen", "u"),
    opener("stats", "i"),
    opener("technique", "E"),
    opener("problems", "p"),
    opener("compare", "f"),
    opener("share", "s"),
    { name: "close-panel", keys: ["Escape"], run: () => showPanel(undefined) },
  );
  showPanel(undefined);
}

function refill(): void {
  if (!panel.hidden) fillers.get(chosen)?.();
}
