/** The address, and its entry in the history, always hold what a reload needs. */

import { ignoreErrors } from "../ignore-errors.js";
import { linkParametersOf } from "../link.js";
import { namesIn, valuesOf } from "../options.js";
import { throttled } from "../throttle.js";
import { fragment, holdsChart, isFromFragment, openFragment, pack } from "./chart-link.js";
import { openLinked } from "./open/load.js";
import { keepPlace } from "./recents/keeping.js";
import { reopen } from "./recents/list.js";
import { overlaySettings } from "./settings.js";
import { sheet } from "./sheet.js";
import { linkedLanguage } from "./words.js";

const SCROLL_REST_MS = 150;

export function setUpAddress(): void {
  const writeSoon = throttled(() => ignoreErrors(write()));
  for (const event of ["change", "playhead"] as const) sheet.on(event, writeSoon);
  // Writing can cost a slow phone a frame, so it waits for a scroll to end.
  let scrolling: ReturnType<typeof setTimeout> | undefined;
  sheet.on("move", () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(writeSoon, SCROLL_REST_MS);
  });
  // A reload that comes at once must not bring back the song before.
  sheet.on("load", () => setTimeout(() => ignoreErrors(write())));
  addEventListener("hashchange", () => holdsChart(location.hash) && void openFragment(location.hash));

  void openAddress().then(() => {
    if (!sheet.summary) document.body.dataset.state = "empty";
  });
}

async function openAddress(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  if (holdsChart(location.hash)) await openFragment(location.hash);
  else if (history.state?.key && !parameters.has("src")) await reopen(history.state);
  else await followLink(parameters);
}

/** Shows the chart, the place and the view that a link's parameters give. The sheet reports any failure. */
export async function followLink(parameters: URLSearchParams): Promise<void> {
  const src = parameters.get("src");
  const linked = namesIn("colors").filter((name) => parameters.has(name));
  if (src) await openLinked(src, parameters).catch(() => {});
  else overlaySettings(valuesOf(linked, (name) => parameters.get(name)));
}

async function write(): Promise<void> {
  if (!sheet.summary) return;
  if (isFromFragment()) await pack();
  const parameters = linkParametersOf(sheet) ?? new URLSearchParams();
  if (linkedLanguage) parameters.set("lang", linkedLanguage);
  const query = String(parameters).replaceAll("%2F", "/").replaceAll("%3A", ":");
  const hash = (isFromFragment() && fragment()) || "";
  history.replaceState(keepPlace(), "", location.pathname + (query && `?${query}`) + hash);
}
