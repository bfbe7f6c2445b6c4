import { button, h } from "../dom.js";
import type { Progress } from "../engine/progress.js";
import { phrase } from "../engine/words.js";
import type { Wording } from "./wording.js";

const NOTE_MS = 4000;

/** The progress bar and the messages that the element shows over the sheet. */
export class Notice {
  readonly #bar = h("progress");
  readonly #status = h("span");
  readonly #progress = h("div", { class: "notice", part: "progress", hidden: true }, this.#status, this.#bar);
  readonly #text = h("span", { role: "alert" });
  readonly #dismiss = button({}, () => this.#dismissMessage(), "×");
  readonly #retry = h("button", { type: "button", class: "retry" });
  readonly #message = h(
    "div",
    { class: "notice error", part: "message", hidden: true },
    this.#text,
    this.#retry,
    this.#dismiss,
  );
  readonly elements = [this.#progress, this.#message];
  readonly #wording: Wording;
  #warning: string | undefined;

  constructor(wording: Wording, { cancel, retry }: Record<"cancel" | "retry", () => void>) {
    this.#wording = wording;
    wording.name(this.#bar, phrase("progress-label"));
    wording.name(this.#dismiss, phrase("dismiss"));
    wording.follow(() => (this.#retry.textContent = wording.words("try-again")));
    this.#progress.append(wording.name(button({}, cancel, "×"), phrase("cancel")));
    this.#retry.addEventListener("click", retry);
  }

  showProgress({ done, total, unit }: Progress): void {
    const { words } = this.#wording;
    this.#message.hidden = true;
    this.#progress.hidden = false;
    const amount =
      unit === "files"
        ? words("files-done", { done, total: total ?? done })
        : words("megabytes", { count: (done / 1e6).toFixed(1) });
    this.#status.textContent = done > 0 ? words("opening-with-amount", { amount }) : words("opening");
    if (total) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
  }

  /** Unlike an error, a warning lasts as long as its chart, and comes back after other notices. */
  setWarning(message: string | undefined): void {
    this.#warning = message;
    this.reset();
  }

  /** A note hides itself after a while. */
  showNote(message: string): void {
    if (!this.#message.hidden) return;
    this.showError(message, true);
    this.#message.classList.remove("error");
    setTimeout(() => this.#text.textContent === message && this.reset(), NOTE_MS);
  }

  showError(message: string, isOverSheet: boolean, canRetry = false): void {
    this.#message.classList.add("error");
    this.#retry.hidden = !canRetry;
    this.#progress.hidden = true;
    this.#message.hidden = false;
    this.#dismiss.hidden = !isOverSheet;
    this.#text.textContent = message;
  }

  /** Hides any progress, error or note. */
  reset(): void {
    this.#progress.hidden = this.#message.hidden = true;
    this.#text.textContent = "";
    if (this.#warning) this.showError(this.#warning, true);
  }

  #dismissMessage(): void {
    this.setWarning(this.#text.textContent === this.#warning ? undefined : this.#warning);
  }
}
