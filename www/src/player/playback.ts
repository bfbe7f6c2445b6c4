import type { LaneSheetError, Study } from "../lanesheet.js";
import { sameItems } from "../same-items.js";
import type { Host } from "./host.js";
import { Mixer } from "./mixer.js";
import type { PlaybackPlan } from "./plan.js";
import { songOf } from "./song.js";

/** The ticks are held uncompressed, at 10 MB a minute. */
const MAX_MINUTES = 30;
/** In seconds: for the last tick to ring, and too little to be worth starting. */
const TAIL = 0.05;
/** Auto-scroll pauses for this long after the user scrolls. */
const AUTO_SCROLL_PAUSE_MS = 2000;
/** In measures. It keeps the playhead in a loop's own last column. */
const SHORT_OF_END = 1e-4;

let mixer: Mixer | undefined;
/** Only one element plays at a time. */
let activePlayback: Playback | undefined;

/** Plays an element's chart, and moves its playhead along. */
export class Playback {
  readonly #host: Host;
  #plan: PlaybackPlan | undefined;
  /** The inputs that the plan was built from. */
  #planInputs: unknown[] = [];
  /** The loop's first and last measures. */
  #loop: [number, number] | undefined;
  /** Where playback last put the playhead. Any other place is a seek. */
  #played: number | undefined;
  #lastScrolled = Number.NEGATIVE_INFINITY;
  #startId = 0;
  #frame = 0;

  constructor(host: Host) {
    this.#host = host;
    const { sheet, viewport } = host;
    for (const type of ["wheel", "touchmove", "pointerdown"])
      viewport.addEventListener(type, () => (this.#lastScrolled = performance.now()), { passive: true });
    sheet.on("playhead", (measure) => measure !== this.#played && this.#restart());
    let shown = sheet.summary;
    sheet.on("change", (summary) => {
      if (summary !== shown && sheet.arrival === "new-song" && this.isPlaying) this.#stop();
      shown = summary;
      this.update();
    });
  }

  get isPlaying(): boolean {
    return activePlayback === this;
  }

  /** The time in the song while playing. Unlike the playhead, it runs on through a stop and before the chart. */
  get time(): number | undefined {
    return this.isPlaying ? mixer?.time(this.#host.sheet.offset / 1000) : undefined;
  }

  /** Resolves once audio starts, or playback is paused. */
  async play(): Promise<void> {
    if (this.isPlaying) return;
    activePlayback?.pause();
    activePlayback = this;
    mixer ??= new Mixer();
    // `#start` reports a refusal.
    mixer.resume().catch(() => {});
    this.#host.emit("play");
    await this.#start();
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.#follow();
    this.#stop();
  }

  /** Call when an option may have changed. */
  update(): void {
    if (!this.isPlaying) return;
    if (sameItems(this.#currentInputs(), this.#planInputs)) this.#setVolumes();
    else this.#restart();
  }

  #stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#startId++;
    activePlayback = this.#plan = undefined;
    mixer?.suspend();
    this.#host.emit("pause");
  }

  #currentInputs(): unknown[] {
    const { summary, selection, speed, audio, audioFile } = this.#host.sheet;
    return [summary, selection, speed, audio, audioFile];
  }

  #restart(): void {
    // The element has shown any failure.
    if (this.isPlaying) this.#start().catch(() => {});
  }

  async #start(): Promise<void> {
    const [startId, { sheet }, inputs] = [++this.#startId, this.#host, this.#currentInputs()];
    if (!sameItems(inputs, this.#planInputs)) this.#plan = undefined;
    this.#planInputs = inputs;
    mixer?.stop();
    try {
      const song = await songOf(this.#host);
      const study = sheet.study;
      if (startId !== this.#startId) return;
      if (!study) return this.pause();
      this.#loop = study.measuresOf(sheet.selection);
      this.#plan ??= this.#buildPlan(study, song);
      this.#setVolumes();
      const { start, end, loops } = this.#plan;
      const from = study.timeAt(sheet.playhead ?? sheet.measure);
      const isWithin = from >= start && from < Math.min(end, study.endTime()) - TAIL;
      if (!(await mixer?.play(this.#plan, isWithin ? from : start, () => loops || this.pause()))) return;
      this.#host.emit("playing");
      this.#follow();
    } catch (error) {
      if (startId !== this.#startId) return;
      this.pause();
      if ((error as Error).name === "NotAllowedError") {
        this.#host.tell(this.#host.words("press-play"));
        throw error;
      }
      // A `DOMException` has a code too, but a number.
      const { code, message } = error as LaneSheetError;
      throw this.#host.fail(typeof code === "string" ? code : "unsupported", message);
    }
  }

  #buildPlan(study: Study, wanted: AudioBuffer | undefined): PlaybackPlan {
    const [{ sheet, words }, loop] = [this.#host, this.#loop];
    const song = sheet.speed === 100 || mixer?.canStretch ? wanted : undefined;
    if (song !== wanted) this.#host.tell(words("cannot-change-speed"));
    const start = study.timeAt(loop?.[0] ?? 1);
    const end = loop ? study.timeAt(loop[1] + 1) : Math.max(study.endTime() + TAIL, song?.duration ?? 0);
    if (end - start > MAX_MINUTES * 60)
      throw Object.assign(new Error(words("playback-too-long", { minutes: MAX_MINUTES })), {
        code: "limit",
      });
    return { song, hits: study.hitTimes(), start, end, loops: loop !== undefined, rate: sheet.speed / 100 };
  }

  #setVolumes(): void {
    const { songvolume, tickvolume, ticks } = this.#host.sheet;
    mixer?.setVolumes(songvolume / 100, ticks || !this.#plan?.song ? tickvolume / 100 : 0);
  }

  #follow(): void {
    const [{ sheet }, time, [first, last] = [1, Number.POSITIVE_INFINITY]] = [
      this.#host,
      this.time,
      this.#loop,
    ];
    const measure = time === undefined ? undefined : sheet.study?.measureAt(time);
    if (measure === undefined) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#follow());
    this.#played = Math.max(first, Math.min(measure, last + 1 - SHORT_OF_END));
    sheet.setPlayhead(this.#played, {
      follow: performance.now() - this.#lastScrolled > AUTO_SCROLL_PAUSE_MS,
    });
  }
}
