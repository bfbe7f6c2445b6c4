import { byId } from "../dom.js";
import { ignoreErrors } from "../ignore-errors.js";
import { sheet } from "./sheet.js";
import { onClick } from "./widgets.js";
import { words } from "./words.js";

type Kind = "error" | "note" | "progress" | "passing" | "reloaded";

const AUTO_HIDE_MS = 4000;

let timer: ReturnType<typeof setTimeout> | undefined;
const toast = byId("toast");
const text = byId("toast-text");
const bar = byId<HTMLProgressElement>("toast-progress");

export function showToast(message: string, kind: Kind): void {
  toast.hidden = false;
  toast.dataset.kind = kind;
  clearTimeout(timer);
  if (kind === "passing" || kind === "reloaded")
    timer = setTimeout(hide, kind === "passing" ? AUTO_HIDE_MS : 3 * AUTO_HIDE_MS);
  byId("toast-changes").hidden = kind !== "reloaded" || !sheet.hasLastSave;
  byId("toast-retry").hidden = kind !== "error" || !sheet.canRetry;
  bar.hidden = kind !== "progress";
  if (text.textContent !== message) text.textContent = message;
}

/** For a message that must not replace another. */
export function showToastIfIdle(message: string): void {
  if (toast.hidden) showToast(message, "passing");
}

/** Wraps `work` in a listener that shows its error, unless the user cancelled. */
export function withErrorToast(work: () => Promise<void>): () => void {
  return () =>
    void work().then(
      clearError,
      (error: Error) => error.name !== "AbortError" && showToast(error.message, "error"),
    );
}

/** Call when something has worked. An error with a retry button stays. */
function clearError(): void {
  if (toast.dataset.kind === "error" && !sheet.canRetry) hide();
}

/** If any `kinds` are given, only a toast of those is hidden. */
export function hideToast(...kinds: Kind[]): void {
  if (kinds.length === 0 || kinds.includes(toast.dataset.kind as Kind)) hide();
}

function hide(): void {
  toast.hidden = true;
  text.textContent = "";
}

export function setUpToast(): void {
  onClick("toast-close", () => {
    if (toast.dataset.kind === "progress") sheet.cancel();
    hide();
  });
  onClick("toast-retry", () => {
    hide();
    ignoreErrors(sheet.retry());
  });
  onClick("toast-changes", hide);
  sheet.on("error", (error) => showToast(error.message, "error"));
  sheet.on("progress", ({ done, total }) => {
    showToast(words("opening"), "progress");
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  });
  sheet.on("change", () => (toast.dataset.kind === "progress" ? hide() : clearError()));
}
