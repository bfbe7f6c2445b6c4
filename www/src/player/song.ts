import type { LaneSheet } from "../lanesheet.js";
import { sameItems } from "../same-items.js";
import type { Host } from "./host.js";

const SAMPLE_RATE = 44_100;

/** The page's last song, which is 20 MB a minute. A reload brings new `Song`s, so its audio is decoded anew. */
let decoded: { key: unknown[]; buffer: Promise<AudioBuffer | undefined> } | undefined;

/** The chart's audio, or nothing if it has none that this browser can play. Difficulties share one decoding. */
export function songOf(host: Host): Promise<AudioBuffer | undefined> {
  const key = keyOf(host.sheet);
  if (decoded && sameItems(decoded.key, key)) return decoded.buffer;
  const buffer = fetchAndDecode(host);
  decoded = { key, buffer };
  buffer.catch(() => {
    if (decoded?.buffer === buffer) decoded = undefined;
  });
  return buffer;
}

/** Rejects with an error whose message is the cause, as the start of a sentence. */
export async function decode(file: Blob, { words }: Host): Promise<AudioBuffer> {
  try {
    return await new OfflineAudioContext(2, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());
  } catch {
    const isOgg = (await file.slice(0, 4).text()) === "OggS";
    const lacksOgg = !new Audio().canPlayType('audio/ogg; codecs="vorbis"');
    throw new Error(isOgg && lacksOgg ? words("cannot-play-ogg") : words("cannot-decode"));
  }
}

function keyOf({ audioFile, audio, song, summary }: LaneSheet): unknown[] {
  return audioFile ? [audioFile, undefined] : [audio || song, audio || summary?.meta.audio];
}

async function fetchAndDecode(host: Host): Promise<AudioBuffer | undefined> {
  const { sheet, words } = host;
  const file = await sheet.media("audio");
  if (!file) return void host.tell(words("no-audio"));
  return decode(file, host).catch(
    ({ message }: Error) => void host.fail("unsupported", words("only-ticks", { cause: message })),
  );
}
