/** What the page says once a chart has opened: that it was reloaded, and which files failed. */
import { cutShort, formatFailure } from "../failures.js";
import { onNewChart, sheet } from "./sheet.js";
import { hideToast, showToast } from "./toast.js";
import { words } from "./words.js";

export function setUpLoadMessages(): void {
  let known = new Set<string>();
  sheet.on("load", () => {
    if (sheet.arrival === "new-song") known.clear();
    if (sheet.arrival === "revision" && !sheet.summary?.looksCutShort)
      showToast(words("reloaded"), "reloaded");
    else hideToast();
  });
  /** A failure is reported once, and not again at each change of difficulty or each save. */
  const newFailures = (): string[] => {
    // A superseded file is usual, and loses nothing.
    const failures = sheet.failures.filter(({ supersededBy }) => !supersededBy).map(formatFailure);
    const [first, ...others] = failures.filter((failure) => !known.has(failure));
    known = new Set(failures);
    return [first ?? [], others.length > 0 ? words("more-failures", { count: others.length }) : []].flat();
  };
  onNewChart((summary) => {
    const cut = cutShort(summary);
    const sentences = [...(cut ? [formatFailure(cut)] : []), ...newFailures()];
    if (sentences.length > 0) showToast(sentences.join(" "), "note");
    else hideToast("note", "error");
  });
  sheet.on("songs", () => {
    const sentences = sheet.isListing ? [] : newFailures();
    if (sentences.length > 0) showToast(sentences.join(" "), "note");
  });
}
