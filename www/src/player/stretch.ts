import type { StretchNode } from "signalsmith-stretch";
import { scriptFolder } from "../assets/beside.js";

let made: Promise<StretchNode> | undefined;

/** A node that restores the pitch of a song played at `rate`, with a delay of `latency` seconds. */
export async function stretchNode(
  context: AudioContext,
  rate: number,
): Promise<{ node: AudioNode; latency: number }> {
  made ??= make(context).catch((error: unknown) => {
    made = undefined;
    throw error;
  });
  const node = await made;
  await node.schedule({ active: true, semitones: -12 * Math.log2(rate), tonalityHz: context.sampleRate });
  return { node, latency: await node.latency() };
}

async function make(context: AudioContext): Promise<StretchNode> {
  const { default: create } = await import("signalsmith-stretch");
  // Its own file serves as the worklet, since a content security policy may refuse the blob that it would make.
  if (scriptFolder) create.moduleUrl = `${scriptFolder}lanesheet-stretch.js`;
  return create(context);
}
