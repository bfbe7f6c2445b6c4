import { button, byId, h } from "../dom.js";
import { capitalised, decimal, withSeparators } from "../format.js";
import type { Analysis, OrderCounts, Passage } from "../lanesheet.js";
import { sameItems } from "../same-items.js";
import { addActions } from "./actions.js";
import { radar } from "./graphs.js";
import { fillPanel } from "./panel.js";
import { changeSettings, followSettings, overlaySettings, settings } from "./settings.js";
import { sheet } from "./sheet.js";
import { descriptionRows } from "./widgets.js";
import { words } from "./words.js";

const showBox = byId<HTMLInputElement>("show-technique");
const target = byId<HTMLInputElement>("target");

let analysis: Analysis | undefined;

export function setUpTechnique(): void {
  addActions("view", {
    name: "technique",
    keys: ["y"],
    run: () => changeSettings({ technique: !settings.technique }),
  });
  showBox.addEventListener("change", () => changeSettings({ technique: showBox.checked }));
  target.addEventListener("input", () => changeSettings({ hispeed: target.valueAsNumber }));
  followSettings(() => {
    showBox.checked = settings.technique;
    if (document.activeElement !== target) target.valueAsNumber = settings.hispeed;
    if (analysis) showTempos(analysis);
  });

  // Unchanged parts are not rebuilt, so that they keep the focus.
  let shown: unknown[] = [];
  fillPanel("technique", () => {
    const [study, state] = [sheet.study, [sheet.summary, sheet.mirror, sheet.lanes]];
    if (study && !sameItems(state, shown)) {
      analysis = study.analysis();
      showFigures(analysis);
      showTempos(analysis);
      showPassages(study.passages());
      if (state[0] !== shown[0]) showOrders(analysis);
    }
    shown = state;
    markCurrent("#passages button", sheet.selection ?? "");
    markCurrent("#orders button", orderKey({ mirror: sheet.mirror, lanes: sheet.lanes ?? "" }));
  });
}

function markCurrent(selector: string, value: string): void {
  for (const item of document.querySelectorAll<HTMLButtonElement>(selector))
    item.setAttribute("aria-current", String(item.value === value));
}

function showPassages(passages: Passage[]): void {
  const item = ({ label, measures: [first, last] }: Passage): HTMLElement => {
    const select = (): void => {
      sheet.selection = `${first}-${last}`;
      sheet.goTo({ measure: first });
    };
    return h("li", {}, button({ class: "item", value: `${first}-${last}` }, select, capitalised(label)));
  };
  byId("passages").replaceChildren(...passages.map(item));
  byId("no-passages").hidden = passages.length > 0;
}

function showFigures({ gauges, patterns, limbs }: Analysis): void {
  const axes = gauges.flatMap(({ name, share }) => (share === undefined ? [] : [{ name, share }]));
  byId("profile").replaceChildren(...(axes.length > 0 ? [radar(axes)] : []));
  byId("gauges").replaceChildren(
    ...descriptionRows(gauges.map(({ name, value }) => [capitalised(name), value])),
  );
  fillTable(
    "patterns",
    [words("pattern"), ...limbs],
    patterns.map(({ name, counts }) => [capitalised(name), ...counts.map(withSeparators)]),
  );
}

function showOrders({ orders }: Analysis): void {
  const row = ({ mirror, lanes, patterns }: OrderCounts): (Node | string)[] => {
    // Like a random order, it suits only this chart.
    const apply = (): void => overlaySettings({ mirror, lanes });
    const name = lanes || (mirror ? words("order-mirror") : words("order-normal"));
    return [
      button({ class: "item", value: orderKey({ mirror, lanes }) }, apply, name),
      ...patterns.map(({ counts }) => counts.map(withSeparators).join(" + ")),
    ];
  };
  byId("order-section").hidden = orders.length === 0;
  fillTable(
    "orders",
    [words("order"), ...(orders[0]?.patterns ?? []).map(({ name }) => name)],
    orders.map(row),
  );
}

/** Beat Saber's notes come at the map's own speed, whatever the tempo. */
function showTempos({ tempos }: Analysis): void {
  const columns = sheet.summary?.meta.game === "beatsaber" ? 2 : 3;
  byId("target-option").hidden = columns === 2;
  const rows = tempos.map(({ bpm, seconds }) => [
    String(bpm),
    decimal(seconds, 1),
    `×${decimal(settings.hispeed / bpm, 2)}`,
  ]);
  const headings = [words("tempo-heading"), words("seconds-heading"), words("multiplier-heading")];
  fillTable(
    "tempos",
    headings.slice(0, columns),
    rows.map((row) => row.slice(0, columns)),
  );
}

function orderKey({ mirror, lanes }: Pick<OrderCounts, "mirror" | "lanes">): string {
  return `${mirror} ${lanes}`;
}

function fillTable(id: string, headings: string[], rows: (Node | string)[][]): void {
  byId(id).hidden = rows.length === 0;
  byId(id).replaceChildren(
    h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, capitalised(heading)))),
    ...rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)))),
  );
}
