import { languages } from "../pkg/words/languages.js";

/** The first of some tags, such as `ja-JP`, that Lanesheet has words for, or else English. */
export function languageAmong(tags: readonly (string | null | undefined)[]): string {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return codes.find((code) => Object.keys(languages).includes(code)) ?? "en";
}

/** The language of the nearest `lang` attribute, through shadow roots too, or else the browser's. */
export function languageOf(element: Element): string {
  const stated = element.closest("[lang]")?.getAttribute("lang");
  if (stated) return languageAmong([stated]);
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host ?? element.ownerDocument.documentElement;
  return outer instanceof Element && outer !== element
    ? languageOf(outer)
    : languageAmong(navigator.languages);
}
