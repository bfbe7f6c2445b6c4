import type { Song, Summary } from "../../pkg/lanesheet/bindings.js";
import type { LaneSheetError } from "../engine/errors.js";
import type { Progress } from "../engine/progress.js";
import type { Attributes } from "./attributes.js";

export interface LoadOptions {
  /** The file's name, for a source that has none of its own. */
  name?: string;
  /** An id, a file or a difficulty name, instead of the `chart` attribute. */
  chart?: string;
  /** If the source has no such chart, show another and send an `error` event, as the `chart` attribute does. */
  orNearest?: boolean;
  /**
   * The source is a new revision of the present one: keep the chart and the place, and remember the old.
   * With `"auto"` it is one if it holds a chart of the same file name, title, artist, difficulty and mode.
   */
  reload?: boolean | "auto";
  /** Set at the moment that a new song is shown: not for a revision, and not if the load fails. */
  attributes?: Attributes;
  /** Refuse a truncated chart, such as one that is still being saved. */
  whole?: boolean;
}

/** What each of the element's events carries in its `detail`. None of them bubbles. */
export interface LaneSheetEvents {
  /** A source has been opened and its visible columns painted. */
  load: Summary;
  error: LaneSheetError;
  /** Another chart is shown, or the same one in another way. */
  change: Summary;
  /** The list of songs has grown, or is now whole. */
  songs: Song[];
  /** Opening is taking long enough to notice. */
  progress: Progress;
  /** The playhead has been put at this measure. */
  playhead: number | undefined;
  /** Another part of the sheet is in view. */
  move: undefined;
  /** Playback has been asked for. */
  play: undefined;
  /** Audio has started. */
  playing: undefined;
  /** It has been paused, or has come to its end. */
  pause: undefined;
  /** Something that a listener should know, such as that there is no audio. */
  notice: string;
}
