import { button, byId, h } from "../dom.js";
import { ignoreErrors } from "../ignore-errors.js";
import type { Listing, Song } from "../lanesheet.js";
import { labelOf } from "../listing.js";
import { addActions } from "./actions.js";
import { sheet } from "./sheet.js";
import { dialog } from "./widgets.js";

const tabs = byId("difficulties");
const chooser = dialog("charts-dialog");

export function setUpDifficulties(): void {
  const choose = (key: string): void => select(sheet.song?.charts[Number(key) - 1]);
  addActions("open", { name: "difficulty", keys: [..."123456789"], run: choose });
  let shown: { song: Song | undefined; arcade: boolean } | undefined;
  sheet.on("change", ({ id }) => {
    const { song, arcade } = sheet;
    if (song !== shown?.song || arcade !== shown?.arcade) {
      tabs.replaceChildren(
        ...(song?.charts ?? []).map((chart) =>
          tab(chart, () => (isFolded() ? showChooser() : select(chart))),
        ),
      );
      requestAnimationFrame(fold);
    }
    shown = { song, arcade };
    for (const tab of tabs.querySelectorAll("button"))
      tab.setAttribute("aria-pressed", String(tab.value === id));
  });
  // The panel takes room from the tabs too.
  new ResizeObserver(() => requestAnimationFrame(fold)).observe(sheet);
}

/** Tabs that do not all fit give way to the chosen one, which opens a list of all. */
function fold(): void {
  tabs.classList.remove("folded");
  tabs.classList.toggle("folded", tabs.childElementCount > 1 && tabs.scrollWidth > tabs.clientWidth);
}

function isFolded(): boolean {
  return tabs.classList.contains("folded");
}

function select(chart: Listing | undefined): void {
  chooser.close();
  if (chart) ignoreErrors(sheet.select(chart.id));
}

function showChooser(): void {
  const styles = new Map<string, HTMLElement>();
  const order = [...new Set(sheet.song?.charts.map(({ style }) => style))];
  const charts = [...(sheet.song?.charts ?? [])].sort(
    (a, b) => order.indexOf(a.style) - order.indexOf(b.style) || (a.meta.level ?? 0) - (b.meta.level ?? 0),
  );
  for (const chart of charts) {
    const row = styles.get(chart.style) ?? h("div", { class: "row" });
    row.append(tab(chart, () => select(chart)));
    styles.set(chart.style, row);
  }
  const sections = [...styles].flatMap(([style, row]) =>
    styles.size > 1 ? [h("h3", {}, style), row] : [row],
  );
  byId("chart-list").replaceChildren(...sections);
  chooser.showModal();
  chooser.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
}

function tab(chart: Listing, onClick: () => void): HTMLButtonElement {
  const { id, file, hue, distinction, meta } = chart;
  const attributes = {
    class: "chart",
    title: [meta.customLabel, file].filter(Boolean).join(" · "),
    value: id,
    "aria-pressed": String(id === sheet.summary?.id),
    "data-hue": hue,
  };
  return button(
    attributes,
    onClick,
    h("span", {}, labelOf(chart, sheet.arcade)),
    ...(distinction ? [h("small", {}, distinction)] : []),
  );
}
