import { asLaneSheetError, type LaneSheetError } from "../engine/errors.js";
import type { Input } from "../engine/input.js";

const PROGRESS_INTERVAL_MS = 200;

/** Lists the rest of an input's songs, calling `onGrowth` now and then. Resolves with the error, if one stops it. */
export async function listInBackground(
  input: Input,
  onGrowth: () => void,
): Promise<LaneSheetError | undefined> {
  let reported = input.songs.length;
  const timer = setInterval(() => {
    if (reported < input.songs.length) onGrowth();
    reported = input.songs.length;
  }, PROGRESS_INTERVAL_MS);
  // The sheet is painted first.
  await new Promise((resolve) => setTimeout(resolve));
  const error = await input.listAll().then(() => undefined, asLaneSheetError);
  clearInterval(timer);
  return error;
}
