import type { Words } from "../catalogue.js";
import type { ErrorCode } from "../engine/errors.js";
import type { Wording } from "./wording.js";

/** What an element gives its player, which is a separate bundle and so cannot import the element's code. */
export interface PlayerHost<Sheet> {
  sheet: Sheet;
  root: ShadowRoot;
  /** The scrolling window onto the sheet. */
  viewport: HTMLElement;
  /** Around the viewport, with room for the moving lane. */
  stage: HTMLElement;
  /** The room that is kept for the player's controls. */
  bar: HTMLElement;
  words: Words;
  wording: Wording;
  emit(type: "play" | "playing" | "pause"): void;
  /** Shows a notice that is not an error. */
  tell(message: string): void;
  /** Shows an error, and sends the `error` event. */
  fail(code: ErrorCode, message: string): Error;
}

/** The player's interface to its element. */
export interface ElementPlayer {
  playback: { isPlaying: boolean; time: number | undefined; play(): Promise<void>; pause(): void };
  /** Call when an attribute has changed. */
  update(): void;
  /** Rejects, and says why, if the browser cannot play the file. */
  checkAudio(file: Blob): Promise<void>;
}

export interface PlayerModule {
  Player: new (host: PlayerHost<HTMLElement>) => ElementPlayer;
}
