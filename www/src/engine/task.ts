import type { Task } from "../../pkg/lanesheet/bindings.js";
import type { Words } from "../catalogue.js";
import { asLaneSheetError, LaneSheetError, translateError } from "./errors.js";
import { free } from "./handles.js";

/** Runs a task to its end. The caller states the type of its result. */
export async function finish<Result>(task: Task, words: Words): Promise<Result> {
  try {
    let outcome = task.step(undefined);
    while (outcome instanceof Promise)
      outcome = task.step(
        await outcome.catch((error) => translateError(rethrowUnlessUnreadable(error), words)),
      );
    return outcome as Result;
  } catch (thrown) {
    throw translateError(asLaneSheetError(thrown), words);
  } finally {
    free(task);
  }
}

/**
 * An unreadable file is passed to wasm, which skips it. Any other error, such as a lost connection, ends the whole
 * task: going on would give half a pack as if it were all.
 */
function rethrowUnlessUnreadable(error: unknown): LaneSheetError {
  if (error instanceof LaneSheetError && error.code === "unreadable") return error;
  throw error;
}
