import type { Summary } from "../../pkg/lanesheet/bindings.js";
import type { Words } from "../catalogue.js";
import { cutShort, failuresOf, formatFailure } from "../failures.js";
import type { Loaded } from "./loading.js";

/** The warning for a chart that is truncated, or whose song has a file that could not be read. */
export function warningOf({ summary, song, input }: Loaded): string | undefined {
  const failure =
    cutShort(summary) ?? failuresOf(song, input.failures).find(({ severity }) => severity === "error");
  return failure && formatFailure(failure);
}

export function accessibleName({ caption, measures }: Summary, words: Words): string {
  const parts = [
    words("chart-of", { title: caption.title }),
    caption.artist,
    caption.difficulty,
    words("measure-count", { count: measures }),
    ...caption.facts,
  ];
  return parts.filter(Boolean).join(", ");
}
