/** Skipping less than this costs more in a round trip than it saves. */
const MAX_GAP = 48 << 10;
const MAX_CHUNK = 2 << 20;
/** A browser makes six connections to a server. */
const MAX_PARALLEL_REQUESTS = 5;

type Read = (start: number, end: number) => Promise<Uint8Array>;

interface Chunk {
  start: number;
  end: number;
  /** The positions of its first and last ranges in the expected order of reads. */
  firstTurn: number;
  lastTurn: number;
  bytes?: Promise<Uint8Array>;
  isUsed?: boolean;
}

/** Merges the expected ranges into fewer requests, and prefetches some of them. */
export class ReadAhead {
  readonly #read: Read;
  readonly #unmerged: Chunk[] = [];
  /** In the order of their first read. */
  #chunks: Chunk[] = [];
  #turns = 0;

  constructor(read: Read) {
    this.#read = read;
  }

  expect(start: number, end: number): void {
    const turn = this.#turns++;
    this.#unmerged.push({ start, end, firstTurn: turn, lastTurn: turn });
  }

  prefetch(start: number, end: number): void {
    this.expect(start, end);
    // The real read will retry.
    this.read(start, end).catch(() => {});
  }

  async read(start: number, end: number): Promise<Uint8Array> {
    this.#merge();
    const index = this.#chunks.findIndex((chunk) => chunk.start <= start && end <= chunk.end);
    const wanted = this.#chunks[index];
    if (!wanted) return this.#read(start, end);
    for (const chunk of this.#chunks
      .slice(index, index + MAX_PARALLEL_REQUESTS)
      .filter(({ bytes }) => !bytes)) {
      chunk.bytes = this.#read(chunk.start, chunk.end);
      // The current read fails, and the next one retries.
      chunk.bytes.catch(() => delete chunk.bytes);
    }
    if (!wanted.isUsed)
      this.#chunks = this.#chunks.filter(({ isUsed, lastTurn }) => !isUsed || lastTurn > wanted.firstTurn);
    wanted.isUsed = true;
    return (await (wanted.bytes as Promise<Uint8Array>)).subarray(start - wanted.start, end - wanted.start);
  }

  /** A zip's files lie in any order, which need not be that of reading. */
  #merge(): void {
    const merged: Chunk[] = [];
    for (const range of this.#unmerged.splice(0).sort((a, b) => a.start - b.start)) {
      const last = merged.at(-1);
      if (last && range.start - last.end < MAX_GAP && range.end - last.start <= MAX_CHUNK) {
        last.end = Math.max(last.end, range.end);
        last.firstTurn = Math.min(last.firstTurn, range.firstTurn);
        last.lastTurn = Math.max(last.lastTurn, range.lastTurn);
      } else merged.push(range);
    }
    if (merged.length > 0)
      this.#chunks = this.#chunks.concat(merged.sort((a, b) => a.firstTurn - b.firstTurn));
  }
}
