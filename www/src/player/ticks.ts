import type { PlaybackPlan } from "./plan.js";

const SECONDS = 0.03;
const HERTZ = 1800;
/** In seconds. A note on a loop's bar line must be on one side of it, whatever error its time carries. */
const SLACK = 1e-6;

/** A click at each hit. It is made to sound right at the plan's rate, so that slowing does not smear it. */
export function writeTicks({ hits, start, end, rate }: PlaybackPlan, buffer: AudioBuffer): void {
  const [samples, heardRate] = [buffer.getChannelData(0), buffer.sampleRate * rate];
  const click = Float32Array.from({ length: SECONDS * heardRate }, (_, index) => {
    const time = index / heardRate;
    return 0.5 * Math.sin(2 * Math.PI * HERTZ * time) * Math.exp((-6 * time) / SECONDS);
  });
  for (const hit of hits.filter((time) => time >= start - SLACK && time < end - SLACK)) {
    const first = Math.min(Math.max(0, Math.round((hit - start) * buffer.sampleRate)), samples.length);
    samples.set(click.subarray(0, samples.length - first), first);
  }
}
