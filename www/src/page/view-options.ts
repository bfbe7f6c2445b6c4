import { byId, h } from "../dom.js";
import type { ColorRole, LaneSheet, Layer, Summary } from "../lanesheet.js";
import { valuesOf } from "../options.js";
import { addActions } from "./actions.js";
import { showSettings, takeSetting } from "./fields.js";
import {
  changeSettings,
  DEFAULT_VIEW,
  followSettings,
  overlaySettings,
  REMEMBERED,
  settings,
  startChart,
} from "./settings.js";
import { onNewChart, sheet } from "./sheet.js";
import { onClick } from "./widgets.js";
import { words } from "./words.js";

const form = byId<HTMLFormElement>("view-options");
const control = <Kind = HTMLInputElement>(name: string): Kind => form.elements.namedItem(name) as Kind;
const layerBoxes = [...form.querySelectorAll<HTMLInputElement>('[name="layer"]')];

export function setUpViewOptions(): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => takeChange(target as HTMLInputElement));
  followSettings(apply);
  followCharts();
  sheet.on("change", () => {
    showColors();
    control("mode").value = sheet.mode ?? "";
    byId("show-all").hidden = !sheet.measures;
  });
  onClick("show-all", () => (sheet.measures = null));
  onClick("reset-view", () => {
    sheet.measures = sheet.scale = sheet.size = sheet.mode = null;
    changeSettings(DEFAULT_VIEW);
  });
  addActions(
    "view",
    { name: "zoom-in", keys: ["+"], run: () => sheet.zoom("in") },
    { name: "zoom-out", keys: ["-"], run: () => sheet.zoom("out") },
    { name: "zoom-fit", keys: ["0"], run: () => sheet.zoom("fit") },
    { name: "space-wider", keys: ["}"], run: () => sheet.space("wider") },
    { name: "space-closer", keys: ["{"], run: () => sheet.space("closer") },
    { name: "mirror", keys: ["m"], run: () => changeSettings({ mirror: !settings.mirror }) },
    { name: "random-lanes", keys: ["r"], run: shuffleLanes },
    {
      name: "theme",
      keys: ["d"],
      run: () => changeSettings({ theme: settings.theme === "light" ? "dark" : "light" }),
    },
  );
}

/** What was set for one chart ends with it. */
function followCharts(): void {
  const chartKey = (): string => `${sheet.address} ${sheet.summary?.id}`;
  let shown: string | undefined;
  sheet.on("load", () => {
    if (sheet.arrival !== "new-song") return;
    shown = chartKey();
    startChart(valuesOf(REMEMBERED, (name) => sheet.getAttribute(name)));
  });
  onNewChart((summary) => {
    offerOptions(summary);
    if (shown === chartKey()) return showLanes();
    shown = chartKey();
    sheet.measures = sheet.at = null;
    if (sheet.arrival === "new-song") sheet.selection = sheet.scale = sheet.size = sheet.mode = null;
    startChart();
  });
}

/** Shows only the options that affect this chart. */
function offerOptions({ takesMode }: Summary): void {
  const layers = sheet.study?.layers() ?? [];
  byId("mode-option").hidden = !takesMode;
  byId("arcade-option").hidden = !sheet.song?.charts.some(({ arcadeLabel }) => arcadeLabel);
  byId("layout-option").hidden = !sheet.study?.hasFrontView();
  byId("lanes-option").hidden = !sheet.study?.randomLanes();
  byId("layer-options").hidden = layers.length === 0;
  for (const box of layerBoxes)
    (box.parentElement as HTMLElement).hidden = !layers.includes(box.value as Layer);
}

function shuffleLanes(): void {
  const lanes = sheet.study?.randomLanes();
  if (lanes) overlaySettings({ lanes });
}

function takeChange(field: HTMLInputElement): void {
  const { name, type, value, checked } = field;
  if (name === "mode") {
    sheet.mode = (value || null) as LaneSheet["mode"];
  } else if (name === "layer") {
    const added = checked ? [value as Layer] : [];
    changeSettings(({ layers }) => ({ layers: [...layers.filter((layer) => layer !== value), ...added] }));
  } else if (type === "color") {
    changeSettings(({ colors }) => ({ colors: { ...colors, [name]: value } }));
  } else if (name === "lanes") {
    const fault = value ? sheet.study?.faultInLanes(value) : undefined;
    if (!fault) changeSettings({ lanes: value });
    byId("lanes-fault").textContent = fault ?? "";
  } else {
    takeSetting(field);
  }
}

function apply(): void {
  showSettings(REMEMBERED, form);
  document.documentElement.dataset.theme = settings.theme;
  for (const box of layerBoxes) box.checked = settings.layers.includes(box.value as Layer);
  for (const property of [...sheet.style])
    if (property.startsWith("--lanesheet-")) sheet.style.removeProperty(property);
  for (const [role, color] of Object.entries(settings.colors))
    sheet.style.setProperty(`--lanesheet-${role}`, color);
  byId("mirror").setAttribute("aria-pressed", String(settings.mirror));
  showLanes();
}

/** The colour inputs are rebuilt only for another game, since one may have its picker open. */
function showColors(): void {
  const colors = sheet.study?.colors() ?? [];
  const wells = byId("color-wells");
  if (wells.childElementCount !== colors.length || colors.some(([role]) => !control(role))) {
    const well = ([name]: [ColorRole, string]): HTMLElement =>
      h("label", { class: "check" }, h("input", { type: "color", name }), ` ${words(`color-${name}`)}`);
    wells.replaceChildren(...colors.map(well));
  }
  wells.hidden = colors.length === 0;
  // A colour input takes no alpha, and WebKit turns it black if it is given one.
  for (const [role, color] of colors) control(role).value = color.slice(0, "#rrggbb".length);
}

/** The sheet leaves a remembered order unused if it does not fit the chart. */
function showLanes(): void {
  control("lanes").value = sheet.study?.faultInLanes(settings.lanes) ? "" : settings.lanes;
  byId("lanes-fault").textContent = "";
}
