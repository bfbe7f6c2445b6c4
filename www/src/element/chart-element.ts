import type { Failure, Media, Problem, Song, Summary } from "../../pkg/lanesheet/bindings.js";
import { asLaneSheetError, LaneSheetError, translateError } from "../engine/errors.js";
import type { FileSet, Input, SongFiles } from "../engine/input.js";
import { download } from "../engine/remote/download.js";
import { isAddress, resolve, reusable, type Source } from "../engine/sources.js";
import { phrase } from "../engine/words.js";
import { languageOf } from "../language.js";
import { namesIn, type OptionName } from "../options.js";
import { ElementWithAttributes } from "./attributes.js";
import type { LaneSheetEvents, LoadOptions } from "./events.js";
import {
  type Arrival,
  areSame,
  type LoadContext,
  type Loaded,
  load,
  loadAs,
  loadIfRevised,
  loadSibling,
  type Opener,
  type Request,
} from "./loading.js";
import { Notice } from "./notice.js";
import { Session } from "./session.js";
import { listInBackground } from "./song-listing.js";
import { Wording } from "./wording.js";

const READING_ATTRIBUTES: OptionName[] = namesIn("reading");
const SOURCE_ATTRIBUTES: OptionName[] = namesIn("source", "reading");

/** The half of `<lane-sheet>` that turns attributes and calls into changes of its session. */
export abstract class ChartElement extends ElementWithAttributes {
  protected readonly wording = new Wording();
  protected readonly notice = new Notice(this.wording, {
    cancel: () => this.cancel(),
    retry: () => void this.retry().catch(alreadyReported),
  });
  protected readonly session = new Session((progress) => {
    this.notice.showProgress(progress);
    this.emit("progress", progress);
  });
  readonly #changed = new Set<OptionName | "lang">();
  #isNearScreen = false;
  /** The input whose songs are being listed behind the sheet. */
  #listing: Input | undefined;
  /** Starts the latest load over, as the same kind of load, when an attribute changes while it is pending. */
  #reopen: ((request: Request) => Promise<Summary | undefined>) | undefined;
  #retry: (() => Promise<Summary | undefined>) | undefined;

  /** May throw, to keep the current chart. */
  protected abstract showChart(loaded: Loaded): void;
  /** Called after the chart's event is sent, to report anything that was wrong with the request. */
  protected abstract chartShown(loaded: Loaded): void;
  protected abstract showNothing(): void;
  protected abstract viewChanged(changed: OptionName[]): void;

  /** The current chart. */
  get summary(): Summary | undefined {
    return this.session.current?.summary;
  }

  /** The source's songs, with their charts. The list grows while `isListing`. */
  get songs(): Song[] {
    return this.session.current?.input.songs ?? [];
  }

  /** Whether more of the source's songs are still being looked for. */
  get isListing(): boolean {
    return this.#listing !== undefined && this.#listing === this.session.current?.input;
  }

  /** Resolves with every song once all are listed, or with `undefined` if another source has replaced this one. */
  async allSongs(): Promise<Song[] | undefined> {
    const input = this.session.current?.input;
    const isShown = (): boolean => input === this.session.current?.input;
    await input?.listAll().catch((error: unknown) => {
      if (isShown()) throw error;
    });
    return isShown() ? input?.songs : undefined;
  }

  /** The current chart's song. */
  get song(): Song | undefined {
    return this.session.current?.song;
  }

  /** How the current chart relates to the one before it. */
  get arrival(): Arrival | undefined {
    return this.session.current?.arrival;
  }

  /** What the current chart was opened from. */
  get source(): Source | undefined {
    return this.session.current?.request.source;
  }

  /** The source's URL, if it has one. */
  get address(): string | undefined {
    const source = this.source;
    return source !== undefined && isAddress(source) ? String(source) : undefined;
  }

  /** The source's files that looked like charts but could not be read, or were skipped. */
  get failures(): Failure[] {
    return this.session.current?.input.failures ?? [];
  }

  /** Audio for the current song, in place of the source's own. It lasts until another song is shown. */
  get audioFile(): Blob | undefined {
    return this.session.audio;
  }

  set audioFile(audio: Blob | undefined) {
    this.session.audio = audio;
  }

  /**
   * Opens a source, and resolves once its visible columns are painted: with `undefined` if a later load superseded
   * it. On failure it rejects with a `LaneSheetError`, and the old chart stays.
   */
  load(source: Source, options: LoadOptions = {}): Promise<Summary | undefined> {
    this.#forgetSourceChanges();
    this.applyChanges();
    const { name, chart, orNearest, reload, whole, attributes } = options;
    const shown = this.session.current;
    const revised = reload === true ? shown : undefined;
    const request = {
      source: reusable(source),
      name,
      chart: chart ?? revised?.summary.id ?? (this.chart || undefined),
      orNearest,
      // A chart that is being saved may be missing for a moment.
      orMostLike: whole || chart ? undefined : revised?.chart,
      options: this.readOptions(revised ? {} : attributes),
    };
    const open: Opener = (request, context) =>
      reload === "auto" && shown
        ? loadIfRevised(request, shown, context)
        : load(request, revised ? "revision" : "new-song", context);
    return this.#open(request, open, options);
  }

  /** Shows another of the source's charts, by id, file or difficulty name. Within a song the measure is kept. */
  async select(name: string | undefined): Promise<Summary | undefined> {
    const from = this.session.current;
    return from && this.#change(undefined, () => loadSibling(from, name));
  }

  /** Whether a source or a chart is being opened. */
  get isBusy(): boolean {
    return this.session.isBusy;
  }

  /** Stops opening. The pending `load` resolves with `undefined`, and the old chart stays. */
  cancel(): void {
    this.session.cancel();
    this.notice.reset();
  }

  /** Whether the last `load` or `select` failed with a server or network error, so that `retry` may help. */
  get canRetry(): boolean {
    return this.#retry !== undefined;
  }

  async retry(): Promise<Summary | undefined> {
    return this.#retry?.();
  }

  /** The current chart's jacket, background or audio, if it has one. */
  async media(media: Media): Promise<Blob | undefined> {
    const { current, audio } = this.session;
    if (media === "audio" && audio) return audio;
    if (media === "audio" && current && this.audio)
      return this.#download(this.audio, current.controller.signal);
    const bytes = await current?.input.media(current.summary.id, media);
    return bytes && new Blob([bytes]);
  }

  /** Files that open as the current chart, or as its song, with nothing else of the source. */
  async files(set: FileSet): Promise<SongFiles | undefined> {
    const current = this.session.current;
    return current?.input.files(current.chart, set);
  }

  /** Advice for a Beat Saber map's author. It reads the song, to know its length. */
  async review(): Promise<Problem[]> {
    const current = this.session.current;
    return current ? current.input.review(current.chart) : [];
  }

  /** `addEventListener`, with the event's `detail` typed. */
  on<Type extends keyof LaneSheetEvents>(
    type: Type,
    listener: (detail: LaneSheetEvents[Type]) => void,
  ): void {
    this.addEventListener(type, (event: Event) =>
      listener((event as CustomEvent<LaneSheetEvents[Type]>).detail),
    );
  }

  /** Changes made together are applied together. */
  attributeChangedCallback(name: OptionName | "lang"): void {
    if (this.#changed.size === 0) queueMicrotask(() => this.applyChanges());
    this.#changed.add(name);
  }

  protected applyChanges(): void {
    // A chart's messages are formatted when it is read, so a new language reads the source again.
    const isNewLanguage = this.wording.switchTo(languageOf(this));
    const changed = [...this.#changed].filter((name) => name !== "lang");
    this.#changed.clear();
    if (isNewLanguage || changed.some((name) => SOURCE_ATTRIBUTES.includes(name)))
      this.#sourceChanged(changed);
    if (changed.some((name) => !SOURCE_ATTRIBUTES.includes(name))) this.viewChanged(changed);
  }

  protected setNearScreen(isNear: boolean): void {
    this.#isNearScreen = isNear;
    if (isNear && this.session.wanted && !this.session.isBusy) this.#want(this.session.wanted);
  }

  /** Frees everything, but remembers what to open should the element come back. */
  protected release(): void {
    this.#isNearScreen = false;
    this.#want(this.session.wanted ?? this.session.current?.request);
  }

  protected localized(thrown: unknown): LaneSheetError {
    return translateError(asLaneSheetError(thrown), this.wording.words);
  }

  protected report(thrown: unknown): LaneSheetError {
    const error = this.localized(thrown);
    this.notice.showError(error.message, this.session.current !== undefined, this.canRetry);
    this.emit("error", error);
    return error;
  }

  protected emit<Type extends keyof LaneSheetEvents>(type: Type, detail: LaneSheetEvents[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  async #download(address: string, signal: AbortSignal): Promise<Blob> {
    try {
      return (await download(resolve(address), { signal })).body;
    } catch (error) {
      throw translateError(error, this.wording.words);
    }
  }

  /** A source that is being opened replaces the one that those attributes would reopen. */
  #forgetSourceChanges(): void {
    for (const name of SOURCE_ATTRIBUTES) this.#changed.delete(name);
  }

  #sourceChanged(changed: OptionName[]): void {
    const [{ current, wanted }, options] = [this.session, this.readOptions()];
    const chartOr = (otherwise: string | undefined): string | undefined =>
      changed.includes("chart") ? this.chart || undefined : otherwise;
    if (changed.includes("src") || (changed.includes("name") && this.src) || (!current && !wanted)) {
      const request = {
        source: this.src ?? "",
        name: this.name || undefined,
        chart: this.chart || undefined,
        orNearest: true,
        options,
      };
      this.#want(this.src ? request : undefined);
    } else if (wanted && this.session.isBusy) {
      this.#reopen?.({ ...wanted, chart: chartOr(wanted.chart) }).catch(alreadyReported);
    } else if (wanted) {
      this.#want({ ...wanted, chart: chartOr(wanted.chart), options });
    } else if (
      current &&
      (current.input.language !== this.wording.language ||
        (changed.some((name) => READING_ATTRIBUTES.includes(name)) &&
          !areSame(options, current.request.options)))
    ) {
      const request = { ...current.request, chart: chartOr(current.summary.id), options };
      this.#open(request, loadAs("same-song")).catch(alreadyReported);
    } else if (changed.includes("chart")) {
      this.select(chartOr(undefined)).catch(alreadyReported);
    }
  }

  #want(request: Request | undefined): void {
    if (request && this.#isNearScreen) {
      this.#open(request, loadAs("new-song")).catch(alreadyReported);
    } else {
      this.#retry = undefined;
      this.showNothing();
      this.session.close(request);
    }
  }

  #open(request: Request, open: Opener, options: LoadOptions = {}): Promise<Summary | undefined> {
    this.#reopen = (changed) =>
      this.#open({ ...changed, options: this.readOptions(options.attributes) }, open, options);
    return this.#change(request, (context) => open(request, context), options);
  }

  async #change(
    request: Request | undefined,
    work: (context: LoadContext) => Promise<Loaded>,
    options: LoadOptions = {},
  ): Promise<Summary | undefined> {
    this.#retry = undefined;
    const fail = (thrown: unknown): never => {
      const error = asLaneSheetError(thrown);
      if (error.code === "network" || error.code === "http")
        this.#retry = () => this.#change(request, work, options);
      throw this.report(error);
    };
    const inLanguage = (context: Omit<LoadContext, "language">): Promise<Loaded> =>
      work({ ...context, language: this.wording.language });
    const next = await this.session
      .change(request, inLanguage, (next) => this.#show(next, options))
      .catch(fail);
    if (!next) return undefined;
    this.#retry = undefined;
    if (request) void this.#listRest(next.input);
    if (request && next.arrival !== "same-song") this.emit("load", next.summary);
    this.emit("change", next.summary);
    this.chartShown(next);
    return next.summary;
  }

  async #listRest(input: Input): Promise<void> {
    if (input.isListed) return;
    this.#listing = input;
    const error = await listInBackground(
      input,
      () => this.#listing === input && this.emit("songs", input.songs),
    );
    if (this.#listing === input) this.#listing = undefined;
    const current = this.session.current;
    if (current?.input !== input) return;
    this.emit("songs", input.songs);
    if (!error) return;
    const { request } = current;
    this.#retry = () => this.#open({ ...request, chart: this.summary?.id }, loadAs("same-song"));
    const message = phrase("list-cut-short", { count: input.songs.length, cause: error.message });
    this.report(new LaneSheetError(error.code, message, error));
  }

  #show(next: Loaded, { whole, attributes = {} }: LoadOptions): void {
    if (whole && next.summary.looksCutShort && !this.summary?.looksCutShort)
      throw new LaneSheetError("damaged", phrase("partly-saved"));
    const before = this.setAttributes(next.arrival === "new-song" ? attributes : {});
    try {
      this.showChart(next);
    } catch (error) {
      this.setAttributes(before);
      throw error;
    } finally {
      // The sheet is already as these attributes say.
      for (const name of Object.keys(before)) this.#changed.delete(name as OptionName);
    }
  }
}

/** The element has shown the message and sent its `error` event; there is no caller to tell as well. */
export function alreadyReported(): void {}
