import { decimal } from "../format.js";
import { sheet } from "./sheet.js";
import { words } from "./words.js";

/** Places closer than this many measures are one. */
export const SAME_PLACE = 1e-6;

/** Adds the beat from the start, in games whose charters use that. */
export function placeName(place: { measure: number; beatInMeasure: number; beat: number }): string {
  const name = words("measure-and-beat", {
    measure: String(place.measure),
    beat: decimal(place.beatInMeasure, 3),
  });
  return sheet.summary?.countsInBeats
    ? words("place-and-map-beat", { place: name, beat: decimal(place.beat, 3) })
    : name;
}

export function movePlayhead(measure: number): void {
  sheet.setPlayhead(measure, { follow: true });
}

export function movePlayheadToBeat(beat: number): void {
  movePlayhead(sheet.study?.measureOfBeat(beat) ?? 1);
}

/** Moves the playhead to the next or previous of some beats, going round at the ends. */
export function stepThrough(beats: number[], forward: boolean): void {
  const [study, position, direction] = [sheet.study, sheet.playhead, forward ? 1 : -1];
  const measures = beats.map((beat) => study?.measureOfBeat(beat) ?? 1).sort((a, b) => (a - b) * direction);
  const next =
    measures.find((measure) => position === undefined || (measure - position) * direction > SAME_PLACE) ??
    measures[0];
  if (next !== undefined) movePlayhead(next);
}
