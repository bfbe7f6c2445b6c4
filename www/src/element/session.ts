import type { OnProgress, Progress } from "../engine/progress.js";
import { type LoadContext, type Loaded, type Request, release } from "./loading.js";
import { Saves } from "./saves.js";

/** Quicker loads show no progress, which would only flicker. */
const PROGRESS_DELAY_MS = 120;

/**
 * The one owner of what an element has open: the source, the chart, the cursor and the audio. Of
 * overlapping changes the later wins, and one that fails leaves everything as it was.
 */
export class Session {
  /** The cursor, as a measure, once it has been put somewhere. */
  playhead: number | undefined;
  /** Audio that the user gave, in place of the source's own. */
  audio: Blob | undefined;
  readonly saves = new Saves();
  #current: Loaded | undefined;
  #wanted: Request | undefined;
  #pending: AbortController | undefined;
  readonly #onProgress: OnProgress;

  constructor(onProgress: OnProgress) {
    this.#onProgress = onProgress;
  }

  get current(): Loaded | undefined {
    return this.#current;
  }

  /** The source that is being opened, or is waiting to be. */
  get wanted(): Request | undefined {
    return this.#wanted;
  }

  get isBusy(): boolean {
    return this.#pending !== undefined;
  }

  /**
   * `work` loads the next chart, from the `wanted` source or else the current one. `show` runs before the old chart
   * is freed, and may throw to keep it. Resolves with `undefined` if superseded.
   */
  async change(
    wanted: Request | undefined,
    work: (context: Omit<LoadContext, "language">) => Promise<Loaded>,
    show: (next: Loaded) => void,
  ): Promise<Loaded | undefined> {
    this.#pending?.abort();
    const [controller, startedAt, inUse] = [new AbortController(), performance.now(), this.#current?.input];
    [this.#pending, this.#wanted] = [controller, wanted];
    const onProgress = (progress: Progress): void => {
      const isDue = progress.unit === "long-step" || performance.now() - startedAt >= PROGRESS_DELAY_MS - 1;
      if (this.#pending && !controller.signal.aborted && isDue) this.#onProgress(progress);
    };
    const timer = setTimeout(
      () => onProgress({ done: 0, total: undefined, unit: "bytes" }),
      PROGRESS_DELAY_MS,
    );
    let next: Loaded | undefined;
    try {
      next = await work({ controller, onProgress });
      controller.signal.throwIfAborted();
      show(next);
    } catch (error) {
      const isOvertaken = controller.signal.aborted;
      controller.abort();
      if (next) release(next, inUse);
      if (isOvertaken) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      if (this.#pending === controller) this.#pending = this.#wanted = undefined;
    }
    this.#replace(next);
    return next;
  }

  /** Cancels the pending change. */
  cancel(): void {
    this.#pending?.abort();
    this.#pending = this.#wanted = undefined;
  }

  /** Frees everything, and remembers what is to be opened later. */
  close(wanted: Request | undefined): void {
    this.cancel();
    this.#wanted = wanted;
    this.#replace(undefined);
  }

  #replace(next: Loaded | undefined): void {
    this.saves.note(next, this.#current);
    if (this.#current) release(this.#current, next?.input);
    if (!next || next.arrival === "new-song") this.playhead = this.audio = undefined;
    this.#current = next;
  }
}
