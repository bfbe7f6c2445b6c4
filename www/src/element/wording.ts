import type { Words } from "../catalogue.js";
import { english, translationInto } from "../engine/words.js";

/** One element's language. Its labels are English until the translation has loaded. */
export class Wording {
  #language = "en";
  #current = english;
  readonly #labellers: (() => void)[] = [];

  readonly words: Words = (id, variables) => this.#current(id, variables);

  get language(): string {
    return this.#language;
  }

  /** Calls `label` now, and whenever the words change. */
  follow(label: () => void): void {
    this.#labellers.push(label);
    label();
  }

  /** Keeps a control's name, and its tooltip if it is a button or a link, in the element's language. */
  name<Control extends HTMLElement>(control: Control, text: (words: Words) => string): Control {
    this.follow(() => {
      control.setAttribute("aria-label", text(this.words));
      if (control.matches("button, a")) control.title = text(this.words);
    });
    return control;
  }

  /** Returns whether the language changed. */
  switchTo(language: string): boolean {
    if (language === this.#language) return false;
    this.#language = language;
    void translationInto(language).then(({ words }) => {
      if (language !== this.#language) return;
      this.#current = words;
      for (const label of this.#labellers) label();
    });
    return true;
  }
}
