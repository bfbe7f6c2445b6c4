import type { Decoded, Host, InputFile } from "../../pkg/lanesheet/bindings.js";
import { using } from "./handles.js";
import { textModule } from "./modules.js";
import type { OnProgress } from "./progress.js";
import type { SourceFile } from "./source-file.js";
import type { Contents } from "./sources.js";

/** How long work may keep the page from painting. */
const MAX_TASK_MS = 30;

/** What the wasm side asks of JavaScript while it reads an input. */
export class FileHost implements Host {
  readonly #contents: Contents;
  readonly #files: SourceFile[] = [];
  readonly #withheld: string[] = [];
  /** Files take their indexes in the order in which they were asked for. */
  #listing: Promise<unknown> = Promise.resolve();
  readonly #signal: AbortSignal;
  readonly #onProgress: OnProgress;
  #lastPause = performance.now();

  constructor(contents: Contents, signal: AbortSignal, onProgress: OnProgress) {
    this.#contents = contents;
    this.#signal = signal;
    this.#onProgress = onProgress;
  }

  moreFiles(): Promise<InputFile[]> {
    const files = this.#listing.then(() => this.#nextFiles());
    this.#listing = files.catch(() => {});
    return files;
  }

  skipped(): string[] {
    return this.#withheld;
  }

  get isRemote(): boolean {
    return this.#files[0]?.expectRead !== undefined;
  }

  async read(file: number, start: number, end: number): Promise<Uint8Array> {
    this.#signal.throwIfAborted();
    return (this.#files[file] as SourceFile).read(start, end);
  }

  get hasSiblings(): boolean {
    return this.#files[0]?.readSibling !== undefined;
  }

  async readSibling(name: string): Promise<Uint8Array | undefined> {
    return this.#files[0]?.readSibling?.(name);
  }

  expectRead(file: number, start: number, end: number): void {
    this.#files[file]?.expectRead?.(start, end);
  }

  async decode(
    bytes: Uint8Array,
    country: string | undefined,
    label: string | undefined,
  ): Promise<Decoded | undefined> {
    const decoded = (await textModule.load()).decode(bytes, country, label);
    return decoded && using(decoded, ({ text, guess, lossy }) => ({ text, guess, lossy }));
  }

  fold(name: string): string {
    return name.toLowerCase().normalize();
  }

  async progress(done: number, total: number): Promise<void> {
    this.#onProgress({ done, total, unit: "files" });
    await this.#pauseIfDue();
  }

  /** Lets the page paint that it is working, before wasm takes the thread. */
  async reportSlowRead(): Promise<void> {
    this.#onProgress({ done: 0, total: undefined, unit: "long-step" });
    await new Promise<void>((resolve) => {
      globalThis.requestAnimationFrame?.(() => setTimeout(resolve));
      // There are no frames in Node, nor in a hidden tab.
      setTimeout(resolve, globalThis.document?.hidden === false ? 100 : 0);
    });
  }

  async #nextFiles(): Promise<SourceFile[]> {
    const first = this.#files.length;
    while (this.#files.length === first) {
      await this.#pauseIfDue();
      const folder = await this.#contents.next();
      if (!folder) break;
      for (const file of folder) {
        if (typeof file === "string") this.#withheld.push(file);
        else this.#files.push(file);
      }
    }
    return this.#files.slice(first);
  }

  async #pauseIfDue(): Promise<void> {
    this.#signal.throwIfAborted();
    if (performance.now() - this.#lastPause < MAX_TASK_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#lastPause = performance.now();
  }
}
