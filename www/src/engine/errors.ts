import type { ErrorCode as ChartErrorCode } from "../../pkg/lanesheet/bindings.js";
import type { Words } from "../catalogue.js";
import { english, type Phrase, phrase } from "./words.js";

export type ErrorCode =
  ChartErrorCode | "not-found" | "http" | "network" | "cors" | "csp" | "mime" | "crashed";

const phrases = new WeakMap<object, Phrase>();

/** Why something could not be shown. The message is a sentence for the user. */
export class LaneSheetError extends Error {
  override readonly name = "LaneSheetError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string | Phrase, cause?: unknown) {
    super(typeof message === "string" ? message : message(english), { cause });
    this.code = code;
    if (typeof message !== "string") phrases.set(this, message);
  }
}

/** An error is created where the user's language is not known, so its message is translated on the way out. */
export function translateError<Thrown>(thrown: Thrown, words: Words): Thrown {
  if (thrown instanceof LaneSheetError) thrown.message = phrases.get(thrown)?.(words) ?? thrown.message;
  return thrown;
}

let crashes = 0;

/** How many times a wasm module has trapped, as it does when memory runs out. */
export function crashCount(): number {
  return crashes;
}

/** The wasm modules throw plain errors that carry a code. */
export function asLaneSheetError(thrown: unknown, fallback: ErrorCode = "unreadable"): LaneSheetError {
  if (thrown instanceof LaneSheetError) return thrown;
  if (thrown instanceof WebAssembly.RuntimeError) {
    crashes++;
    return new LaneSheetError("crashed", phrase("crashed"), thrown);
  }
  if (!(thrown instanceof Error)) return new LaneSheetError(fallback, String(thrown));
  const code = "code" in thrown && typeof thrown.code === "string" ? (thrown.code as ErrorCode) : fallback;
  return new LaneSheetError(code, thrown.message, thrown);
}
