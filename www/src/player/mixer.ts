import { SmoothClock } from "./clock.js";
import type { PlaybackPlan } from "./plan.js";
import { stretchNode } from "./stretch.js";
import { writeTicks } from "./ticks.js";

/** Seconds that the audio thread is given to start a new plan. */
const LEAD = 0.04;
const REFUSAL_MS = 3000;

/**
 * The page's one audio graph. The song and the ticks are buffers that the audio clock itself loops, so that
 * however busy the page is, no tick is lost and no turn is late.
 */
export class Mixer {
  readonly #context = new AudioContext({ latencyHint: "interactive" });
  readonly #song = new GainNode(this.#context);
  readonly #ticks = new GainNode(this.#context);
  #connected: AudioNode[] = [];
  #sources: AudioBufferSourceNode[] = [];
  #prepared: { plan: PlaybackPlan; song: AudioBuffer | undefined; ticks: AudioBuffer } | undefined;
  #clock: { plan: PlaybackPlan; period: number; from: number; at: number; heard: SmoothClock } | undefined;
  #turn = 0;

  constructor() {
    for (const gain of [this.#song, this.#ticks]) gain.connect(this.#context.destination);
    // Without this, an iPhone's silent switch would mute playback.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
  }

  /** Worklets need a secure context. */
  get canStretch(): boolean {
    return this.#context.audioWorklet !== undefined;
  }

  /** Browsers start audio only during a press or a click. */
  resume(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#context.resume().then(resolve, reject);
      // A browser that refuses never answers.
      const refuse = (): void => reject(new DOMException("", "NotAllowedError"));
      if (navigator.userActivation?.isActive === false) setTimeout(refuse, REFUSAL_MS);
    });
  }

  /** Each from 0 to 1. */
  setVolumes(song: number, ticks: number): void {
    [this.#song.gain.value, this.#ticks.gain.value] = [song * song, ticks * ticks];
  }

  /** The time in the song for a listener who hears it `delay` seconds late, or `undefined` while stopped. */
  time(delay: number): number | undefined {
    if (!this.#clock) return undefined;
    const { plan, period, from, at, heard } = this.#clock;
    const gone = from - plan.start + Math.max(0, heard.now() - delay - at) * plan.rate;
    return plan.start + (plan.loops ? gone % period : Math.min(gone, period));
  }

  /** Resolves with false if something else has been played or stopped meanwhile. */
  async play(plan: PlaybackPlan, from: number, onEnd: () => void): Promise<boolean> {
    this.stop();
    const [turn, { start, loops, rate }] = [this.#turn, plan];
    const [stretch] = await Promise.all([
      plan.song && rate !== 1 && stretchNode(this.#context, rate),
      this.resume(),
    ]);
    if (turn !== this.#turn) return false;

    const { song, ticks } = this.#prepare(plan);
    const latency = stretch ? stretch.latency : 0;
    const at = this.#context.currentTime + LEAD + latency;
    const begin = (
      buffer: AudioBuffer,
      output: AudioNode,
      when: number,
      offset: number,
    ): AudioBufferSourceNode => {
      const source = new AudioBufferSourceNode(this.#context, { buffer, loop: loops, playbackRate: rate });
      source.connect(output);
      source.start(when + Math.max(0, -offset) / rate, Math.max(0, offset));
      this.#sources.push(source);
      return source;
    };
    if (stretch) {
      stretch.node.connect(this.#song);
      this.#connected.push(stretch.node);
    }
    if (song) begin(song, stretch ? stretch.node : this.#song, at - latency, loops ? from - start : from);
    begin(ticks, this.#ticks, at, from - start).onended = () => turn === this.#turn && onEnd();
    this.#clock = { plan, period: ticks.duration, from, at, heard: new SmoothClock(this.#context) };
    return true;
  }

  stop(): void {
    this.#turn++;
    for (const source of this.#sources) source.stop();
    for (const node of [...this.#sources, ...this.#connected]) node.disconnect();
    [this.#sources, this.#connected, this.#clock] = [[], [], undefined];
  }

  /** Stops, and releases the buffers and the audio device. */
  suspend(): void {
    this.stop();
    this.#prepared = undefined;
    void this.#context.suspend();
  }

  /** A seek reuses the plan's buffers. */
  #prepare(plan: PlaybackPlan): { song: AudioBuffer | undefined; ticks: AudioBuffer } {
    if (this.#prepared?.plan === plan) return this.#prepared;
    const { song, start, end, loops } = plan;
    const sampleRate = song?.sampleRate ?? this.#context.sampleRate;
    const ticks = new AudioBuffer({
      sampleRate,
      length: Math.max(1, Math.round((end - start) * sampleRate)),
    });
    writeTicks(plan, ticks);
    this.#prepared = { plan, ticks, song: song && loops ? excerpt(song, start, ticks.length) : song };
    return this.#prepared;
  }
}

/** A part of the song, padded with silence where the song does not reach. */
function excerpt(song: AudioBuffer, start: number, length: number): AudioBuffer {
  const { sampleRate, numberOfChannels } = song;
  const [part, first] = [
    new AudioBuffer({ sampleRate, numberOfChannels, length }),
    Math.round(start * sampleRate),
  ];
  for (let channel = 0; channel < numberOfChannels && first + length > 0; channel++)
    part
      .getChannelData(channel)
      .set(song.getChannelData(channel).subarray(Math.max(0, first), first + length), Math.max(0, -first));
  return part;
}
