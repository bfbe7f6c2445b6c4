import { h } from "../dom.js";
import { LaneSheetError } from "../engine/errors.js";
import { phrase } from "../engine/words.js";
import { alreadyReported, ChartElement } from "./chart-element.js";
import type { ElementPlayer, PlayerHost, PlayerModule } from "./player-contract.js";
import type { Study } from "./study.js";

/** How many measures are selected when only one end is given. */
const DEFAULT_SELECTION_MEASURES = 4;

/** The part of `<lane-sheet>` that plays, as a media element does. The player's code is fetched on first need. */
export abstract class PlayingElement extends ChartElement {
  protected readonly playerBar = h("div", { class: "player", part: "player" });
  #player: ElementPlayer | undefined;
  #loading: Promise<ElementPlayer> | undefined;
  /** A `play` that is waiting for the player's code. */
  #asked: symbol | undefined;

  abstract get study(): Study | undefined;
  abstract get measure(): number;
  abstract get cursor(): number;
  abstract setPlayhead(measure: number | undefined, options?: { follow?: boolean }): void;
  protected abstract playerParts(): Pick<PlayerHost<this>, "root" | "viewport" | "stage">;

  get paused(): boolean {
    return !this.#asked && !this.#player?.playback.isPlaying;
  }

  /** The playhead, in seconds into the song. */
  get currentTime(): number {
    return this.#player?.playback.time ?? this.study?.timeAt(this.session.playhead ?? this.measure) ?? 0;
  }

  set currentTime(time: number) {
    if (Number.isFinite(time)) this.setPlayhead(this.study?.measureAt(time), { follow: true });
  }

  /** Plays from the playhead, and loops the selection. Resolves once audio starts, or playback is paused. */
  async play(): Promise<void> {
    this.applyChanges();
    if (!this.session.current)
      throw this.localized(new LaneSheetError("no-such-chart", phrase("no-chart-open")));
    // Once the player is loaded nothing is awaited, since Safari starts audio only within the user's gesture.
    if (this.#player) return this.#player.playback.play();
    const asked = Symbol();
    this.#asked = asked;
    try {
      const player = await this.#loadPlayer();
      if (this.#asked === asked) await player.playback.play();
    } finally {
      if (this.#asked === asked) this.#asked = undefined;
    }
  }

  pause(): void {
    this.#asked = undefined;
    this.#player?.playback.pause();
  }

  /** Sets `audioFile`, unless the browser cannot play the file. Resolves with false if another song has come first. */
  async useAudio(file: Blob): Promise<boolean> {
    const [song, player] = [this.song, await this.#loadPlayer()];
    await player.checkAudio(file);
    if (song !== this.song) return false;
    this.audioFile = file;
    player.update();
    return true;
  }

  /** Puts one end of the selection at a measure, or at the cursor. Past the other end, all of it moves. */
  moveSelection(end: "first" | "last", measure = this.cursor + 1e-6): void {
    const study = this.study;
    if (!study) return;
    const within = (measure: number): number => Math.max(1, Math.min(Math.floor(measure), study.measures()));
    const [at, old] = [within(measure), study.measuresOf(this.selection)];
    const reach = old ? old[1] - old[0] : DEFAULT_SELECTION_MEASURES - 1;
    const first = end === "first" ? at : old && old[0] <= at ? old[0] : at - reach;
    const last = end === "last" ? at : old && old[1] >= at ? old[1] : at + reach;
    this.selection = `${within(first)}-${within(last)}`;
    this.applyChanges();
  }

  protected updatePlayer(): void {
    if (this.player && this.session.current && !this.#loading) this.#loadPlayer().catch(alreadyReported);
    this.#player?.update();
  }

  #loadPlayer(): Promise<ElementPlayer> {
    const start = ({ Player }: PlayerModule): ElementPlayer => {
      this.#player = new Player({
        ...this.playerParts(),
        sheet: this,
        bar: this.playerBar,
        words: this.wording.words,
        wording: this.wording,
        emit: (type) => this.emit(type, undefined),
        tell: (message) => {
          this.notice.showNote(message);
          this.emit("notice", message);
        },
        fail: (code, message) => this.report(new LaneSheetError(code, message)),
      });
      this.#player.update();
      return this.#player;
    };
    this.#loading ??= import("lanesheet-player").then(start, (error: unknown) => {
      this.#loading = undefined;
      throw this.report(
        new LaneSheetError("network", phrase("player-missing", { file: "lanesheet-player.js" }), error),
      );
    });
    return this.#loading;
  }
}
