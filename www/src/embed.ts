import { isBrowserSupported } from "./browser-support.js";
import type { LaneSheet } from "./lanesheet.js";
import { languageAmong, languageOf } from "./language.js";
import { OPTION_NAMES } from "./options.js";

function showChart(sheet: LaneSheet, parameters: URLSearchParams): void {
  // Only a host page of the same origin can be seen.
  const hosts = frameElement && languageOf(frameElement);
  document.documentElement.lang = languageAmong([parameters.get("lang"), hosts, ...navigator.languages]);
  // Whoever writes the iframe's URL must not choose where this site's link leads.
  for (const name of OPTION_NAMES.filter((name) => name !== "viewer")) {
    const value = parameters.get(name);
    if (value !== null) Reflect.set(sheet, name, value);
  }
  sheet.on("load", ({ caption }) => {
    document.title = `${caption.title} · Lanesheet`;
  });
  if (!sheet.src) sheet.replaceWith((document.querySelector("template") as HTMLTemplateElement).content);
}

if (isBrowserSupported()) {
  await customElements.whenDefined("lane-sheet");
  showChart(document.querySelector("lane-sheet") as LaneSheet, new URLSearchParams(location.search));
}
