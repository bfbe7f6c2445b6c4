import type {
  Chart,
  Failure,
  Library,
  Media,
  Problem,
  ReadOptions,
  Song,
} from "../../pkg/lanesheet/bindings.js";
import type { Words } from "../catalogue.js";
import type { LaneSheetError } from "./errors.js";
import { free } from "./handles.js";
import { FileHost } from "./host.js";
import { type Engine, engineIn } from "./modules.js";
import { contentsOf, type Opening } from "./sources.js";
import { finish } from "./task.js";
import { translationInto } from "./words.js";

export interface InputRequest extends Opening {
  options: ReadOptions;
  language: string;
  /** Charts can be compared only within one instance. By default it is the present one. */
  engine?: Engine | undefined;
}

/** The files of a chart, of all its song's charts, or of those with their audio and pictures. */
export type FileSet = "chart" | "song" | "song-and-media";

export interface SongFiles {
  /** Named by their paths within the source. */
  files: File[];
  /** The prefix of all their names: a folder and its slash, or nothing. */
  prefix: string;
}

/** An opened source. It and every chart read from it hold wasm memory until they are freed. */
export class Input {
  readonly engine: Engine;
  readonly language: string;
  /** It grows during `listAll`. */
  readonly songs: Song[] = [];
  readonly #library: Library;
  readonly #signal: AbortSignal;
  readonly #words: Words;
  #listing: Promise<void> | undefined;

  /** Lists the first songs, or all if there are few. */
  static async open(request: InputRequest): Promise<Input> {
    const { chart, options, signal, onProgress, engine, language } = request;
    const translation = translationInto(language);
    // A failure waits for the translation too, or a quick 404 would be reported in English.
    const [contents, bindings] = await Promise.all([
      contentsOf(request),
      engine ?? engineIn(language),
    ]).finally(() => translation);
    const { words } = await translation;
    const host = new FileHost(contents, signal, onProgress);
    const library = await finish<Library>(
      bindings.Library.open(host, contents.isFolder, options, chart),
      words,
    );
    return new Input(bindings, library, words, request);
  }

  private constructor(engine: Engine, library: Library, words: Words, { signal, language }: InputRequest) {
    this.language = language;
    this.#words = words;
    this.engine = engine;
    this.#library = library;
    this.#signal = signal;
    this.#takeSongs();
  }

  get isListed(): boolean {
    return this.#library.isListed;
  }

  /** Lists the rest, once. If that fails, the list stays incomplete. */
  listAll(): Promise<void> {
    const list = async (): Promise<void> => {
      while (await finish<boolean>(this.#library.listMore(), this.#words)) {
        this.#signal.throwIfAborted();
        this.#takeSongs();
      }
    };
    this.#listing ??= list();
    return this.#listing;
  }

  /** It grows when a chart cannot be read. */
  get failures(): Failure[] {
    return this.#library.failures();
  }

  /** By id, file or difficulty name; with none, the first song's hardest that can be read. */
  async read(name: string | undefined): Promise<Chart> {
    const wasListed = this.isListed;
    try {
      return await finish(this.#library.read(name), this.#words);
    } catch (error) {
      const mayComeLater = name === undefined || (error as LaneSheetError).code === "no-such-chart";
      if (wasListed || !mayComeLater) throw error;
      await this.listAll();
      return this.read(name);
    }
  }

  review(chart: Chart): Promise<Problem[]> {
    return finish(this.#library.review(chart), this.#words);
  }

  media(id: string, media: Media): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return finish(this.#library.media(id, media), this.#words);
  }

  async files(chart: Chart, set: FileSet): Promise<SongFiles> {
    const task = this.#library.gather(chart, set !== "chart", set === "song-and-media");
    const [prefix, ...files] = await finish<[string, ...[string, Uint8Array<ArrayBuffer>][]]>(
      task,
      this.#words,
    );
    return { prefix, files: files.map(([path, bytes]) => new File([bytes], path)) };
  }

  /** The id of the chart that is most like one from elsewhere, of those listed so far. */
  counterpart(chart: Chart): string {
    return this.#library.counterpart(chart);
  }

  /** The id of the chart that is a later save of one from another input, if there is one. */
  revisionOf(chart: Chart): string | undefined {
    return chart instanceof this.engine.Chart ? this.#library.revisionOf(chart) : undefined;
  }

  free(): void {
    free(this.#library);
  }

  #takeSongs(): void {
    for (;;) {
      const song = this.#library.song(this.songs.length);
      if (!song) return;
      this.songs.push(song);
    }
  }
}
