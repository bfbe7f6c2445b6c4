/** In seconds. An audio clock that falls further behind the page's has been held up. */
const MAX_STEP = 0.15;

/**
 * The time that is being heard. An audio clock moves in steps, which a moving lane would show, so the page's
 * clock carries it between them. `getOutputTimestamp` is for this, but in WebKit it can be seconds off.
 * The device's own delay is left to the user's offset, since reading `outputLatency` can hang Firefox on Linux.
 */
export class SmoothClock {
  readonly #context: AudioContext;
  /** The smallest lag seen between the audio clock and the page's. */
  #lag = Number.POSITIVE_INFINITY;

  constructor(context: AudioContext) {
    this.#context = context;
  }

  now(): number {
    const { currentTime, baseLatency = 0 } = this.#context;
    const lag = performance.now() / 1000 - currentTime;
    if (lag < this.#lag || lag > this.#lag + MAX_STEP) this.#lag = lag;
    return currentTime + Math.min(0, lag - this.#lag - baseLatency);
  }
}
