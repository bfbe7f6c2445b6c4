import { languages } from "../../pkg/words/languages.js";
import type { Words } from "../catalogue.js";
import { h } from "../dom.js";
import { pendingWrites } from "./recents/keeping.js";
import { changeSettings, settings, storedSettings } from "./settings.js";
import { language, linkedLanguage, markupWords } from "./words.js";

const MARK = "data-words-";

export function setUpLanguage(): void {
  if (markupWords) translateMarkup(markupWords);
  for (const field of document.querySelectorAll<HTMLSelectElement>("select.language")) {
    field.append(
      ...Object.entries(languages).map(([code, name]) => h("option", { value: code, lang: code }, name)),
    );
    field.value = linkedLanguage ? language : settings.lang;
    field.addEventListener("change", () => {
      changeSettings({ lang: field.value });
      const address = new URL(location.href);
      // Where storage is refused, the address is what remembers.
      if (field.value && storedSettings().lang !== field.value) address.searchParams.set("lang", field.value);
      else address.searchParams.delete("lang");
      history.replaceState(history.state, "", address);
      void pendingWrites().then(() => location.reload());
    });
  }
}

/** The build leaves each message's id in a comment before its text, or in an attribute beside its attribute. */
function translateMarkup(words: Words): void {
  const nodes = document.createTreeWalker(document, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_COMMENT);
  for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
    if (node instanceof Element) {
      for (const { name, value } of [...node.attributes].filter(({ name }) => name.startsWith(MARK)))
        node.setAttribute(name.slice(MARK.length), words(value));
    } else if (node instanceof Comment && node.nextSibling instanceof Text && /^[\w-]+$/.test(node.data)) {
      node.nextSibling.data = words(node.data) + /\s*$/.exec(node.nextSibling.data);
    }
  }
}
