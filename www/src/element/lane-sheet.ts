import type { Chart, Poster, View } from "../../pkg/lanesheet/bindings.js";
import { h } from "../dom.js";
import { asLaneSheetError, LaneSheetError } from "../engine/errors.js";
import { free, using } from "../engine/handles.js";
import { engineIn } from "../engine/modules.js";
import { type CanvasOptions, type PictureOptions, posterOf } from "../engine/poster.js";
import { phrase } from "../engine/words.js";
import { wholePart } from "../format.js";
import { languageOf } from "../language.js";
import { namesIn, type OptionName } from "../options.js";
import { alreadyReported } from "./chart-element.js";
import { HostColors } from "./colors.js";
import { Compared, type CompareOptions, type Differences, oldChart } from "./comparing.js";
import { ControlBar } from "./control-bar.js";
import { accessibleName, warningOf } from "./descriptions.js";
import css from "./element.css";
import { listenForGestures } from "./gestures.js";
import type { Loaded } from "./loading.js";
import { observeEnvironment } from "./observers.js";
import type { PlayerHost } from "./player-contract.js";
import { PlayingElement } from "./playing-element.js";
import { decodedJacket, toPng } from "./png.js";
import { Study } from "./study.js";
import { VALIDATED_OPTIONS, withoutInvalidOptions } from "./validation.js";
import { type Distance, Viewport } from "./viewport.js";

const ZOOM_STEP = 1.25;
const PLAYING: OptionName[] = namesIn("playing");

let styles: CSSStyleSheet | undefined;

/** `<lane-sheet>`: a chart as columns of measures. */
export class LaneSheet extends PlayingElement {
  readonly #viewport = new Viewport({
    playhead: () => this.session.playhead,
    moved: () => this.emit("move", undefined),
    zoomed: (size) => this.#zoomTo(size),
    failed: (error) => this.report(error),
  });
  readonly #colors = new HostColors(() => this.attributeChangedCallback("theme"));
  readonly #bar = new ControlBar(this.wording, {
    select: (id) => void this.select(id).catch(() => this.#describe(this.session.current)),
    zoom: (direction) => this.zoom(direction),
    toggleFullScreen: () =>
      void (this.#isFullScreen ? document.exitFullscreen() : this.requestFullscreen()).catch(alreadyReported),
  });
  readonly #stage = h("div", { class: "stage" }, this.#viewport.element, h("div", { class: "focus-ring" }));
  readonly #frame = h(
    "div",
    { class: "frame" },
    this.#stage,
    this.playerBar,
    this.#bar.element,
    ...this.notice.elements,
    this.#colors.element,
  );
  #comparison: Compared | undefined;
  /** Why the sheet is shown without some of its options. */
  #viewError: LaneSheetError | undefined;
  #latestComparing = 0;
  #watching: AbortController | undefined;

  /** Fetches what showing a chart takes, ahead of the first one. */
  static async prepare(): Promise<void> {
    await engineIn(languageOf(document.documentElement));
  }

  constructor() {
    super();
    // A constructed style sheet needs no 'unsafe-inline'.
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(css);
    }
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame);
    this.wording.follow(() => this.#describe(this.session.current));
    this.on("songs", () => this.#describe(this.session.current));
    listenForGestures(this.#viewport.element, {
      ownsWheel: () => this.wheel || this.#isFullScreen,
      move: (distance, direction) => this.move(distance, direction),
      zoomBy: (factor, x, y) => this.#viewport.zoomBy(factor, x, y),
      endZoom: () => this.#viewport.settleZoom(),
      zoomStep: (closer) => this.zoom(closer ? "in" : "out"),
      resetZoom: () => this.zoom("fit"),
    });
  }

  /** The measure at which the first column in view starts, counted from 1. */
  get measure(): number {
    return wholePart(this.#viewport.measure);
  }

  /** The place being read, as a measure with its fraction: the playhead if that is in view, else `measure`. */
  get cursor(): number {
    return this.#viewport.isPlayheadInView ? (this.playhead ?? this.measure) : this.measure;
  }

  /** Whether the current chart has been edited since it was opened, so that `compare({ previous })` works. */
  get hasLastSave(): boolean {
    return this.session.current !== undefined && this.session.saves.last(this.session.current) !== undefined;
  }

  /** The measure that is marked by a line. It lasts until another song is shown. */
  get playhead(): number | undefined {
    return this.session.playhead;
  }

  /** Queries about the current chart. Do not keep it, since it is valid only until the view changes. */
  get study(): Study | undefined {
    const [chart, sheet] = [this.session.current?.chart, this.#viewport.sheet];
    return chart && sheet && new Study(chart, sheet, this.#viewport);
  }

  /** What `compare` found, while the comparison is shown. */
  get differences(): Differences | undefined {
    return this.#comparison?.differences;
  }

  /** Puts the playhead at a measure, counted from 1, and scrolls that to the left edge or to the centre. */
  goTo({ measure, align = "start" }: { measure: number; align?: "start" | "center" }): void {
    this.applyChanges();
    if (!Number.isFinite(measure)) return;
    this.#viewport.goTo(measure, align);
    this.setPlayhead(measure);
  }

  /** Scrolls by a step, a screen or the whole sheet: forward with 1, back with -1. */
  move(distance: Distance, direction: 1 | -1): void {
    this.#viewport.move(distance, direction);
  }

  /** Makes everything a step larger or smaller, or returns the size and the scale to their defaults. */
  zoom(direction: "in" | "out" | "fit"): void {
    this.#viewport.settleZoom();
    if (direction === "fit") this.size = this.scale = null;
    else this.#zoomTo((this.#viewport.sheet?.size ?? 1) * ZOOM_STEP ** (direction === "in" ? 1 : -1));
    this.applyChanges();
  }

  /** Steps to the next scale at which measures fill the height, and leaves the notes their size. */
  space(direction: "wider" | "closer"): void {
    const scale = this.#viewport.sheet?.nextScale(direction === "wider");
    // Rounded down, so that measures which just fill a column still fit it.
    if (scale) this.scale = Math.floor(scale * 1000) / 1000;
    this.applyChanges();
  }

  /** Draws a line across the track at a measure, or takes it away. With `follow`, the sheet keeps it in view. */
  setPlayhead(measure: number | undefined, { follow = false } = {}): void {
    const end = (this.#viewport.sheet?.measures ?? Number.POSITIVE_INFINITY) + 1;
    this.session.playhead = measure === undefined ? undefined : Math.max(1, Math.min(measure, end));
    this.#viewport.placePlayhead(follow);
    this.emit("playhead", this.playhead);
  }

  /** Shows what differs from an older chart, over this one dimmed. With no argument, stops doing so. */
  async compare(options?: CompareOptions): Promise<Differences | undefined> {
    const [current, turn] = [this.session.current, ++this.#latestComparing];
    if (!current) return undefined;
    const isStale = (): boolean => turn !== this.#latestComparing || current !== this.session.current;
    try {
      const old = options && (await oldChart(current, this.session.saves.last(current), options));
      if (isStale()) return void free(old);
      this.#show(current.chart, old && using(old, () => new Compared(current.chart, old, options)), true);
    } catch (error) {
      if (isStale()) return undefined;
      throw this.report(error);
    }
    this.notice.reset();
    this.emit("change", current.summary);
    return this.differences;
  }

  /** The sheet as it is viewed, whole and under its title. A long one wraps into rows. */
  toSVG(options: PictureOptions = {}): Promise<string> {
    return this.#withPoster(options, {}, (poster) => poster.toSvg());
  }

  /** Like `toSVG`, with the jacket, and at twice the size where every browser's canvas can hold that. */
  async toPNG(options: PictureOptions = {}): Promise<Blob> {
    const shown = this.session.current?.chart;
    const jacket = await decodedJacket((media) => this.media(media));
    // Another chart may have come meanwhile.
    const own = shown === this.session.current?.chart ? jacket : undefined;
    const canvas = { fitCanvas: true, hasJacket: own !== undefined };
    return this.#withPoster({ pixelRatio: 2, ...options }, canvas, (poster) => toPng(poster, own));
  }

  connectedCallback(): void {
    this.adoptEarlyProperties();
    this.attributeChangedCallback("lang");
    if (this.#watching) {
      this.#viewport.restoreScroll();
      return;
    }
    this.#watching = new AbortController();
    const reactions = {
      nearScreen: (isNear: boolean): void => {
        this.#viewport.isNearScreen = isNear;
        this.setNearScreen(isNear);
      },
      resized: (): void => this.#viewport.reflow(),
      languageChanged: (): void => this.attributeChangedCallback("lang"),
      colorSchemeChanged: (): void => this.attributeChangedCallback("theme"),
    };
    observeEnvironment(this.#viewport.element, reactions, this.#watching.signal);
  }

  disconnectedCallback(): void {
    // Being moved disconnects an element too, but only for a moment.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#watching?.abort();
      this.#watching = undefined;
      this.release();
    });
  }

  protected override playerParts(): Pick<PlayerHost<this>, "root" | "viewport" | "stage"> {
    return {
      root: this.shadowRoot as ShadowRoot,
      viewport: this.#viewport.element,
      stage: this.#stage,
    };
  }

  protected override showChart(loaded: Loaded): void {
    const comparison = this.#comparison?.carriedOver(loaded, this.session);
    this.#show(loaded.chart, comparison, loaded.arrival !== "new-song");
    this.notice.setWarning(warningOf(loaded));
    this.#describe(loaded);
  }

  protected override chartShown({ arrival, missing, summary }: Loaded): void {
    this.updatePlayer();
    const options = this.differences?.options;
    // The other difficulty may have been saved too.
    if (options?.chart && !options.source) this.compare(options).catch(alreadyReported);
    if (arrival === "new-song" && this.at) this.goTo({ measure: this.at });
    if (this.#viewError) this.report(this.#viewError);
    if (missing === undefined) return;
    const message = phrase("chart-gone", { name: missing, shown: summary.caption.difficulty });
    this.report(new LaneSheetError("no-such-chart", message));
  }

  protected override showNothing(): void {
    this.pause();
    this.#viewport.clear();
    this.#comparison?.free();
    this.#comparison = undefined;
    this.notice.setWarning(undefined);
    this.#describe(undefined);
  }

  protected override viewChanged(changed: OptionName[]): void {
    this.#frame.dataset.theme = this.view().theme;
    this.#frame.classList.toggle("with-controls", this.controls);
    this.#frame.classList.toggle("with-player", this.player);
    const current = this.session.current;
    if (current && changed.some((name) => !PLAYING.includes(name))) this.#showAnew(current, changed);
    this.updatePlayer();
  }

  #showAnew(current: Loaded, changed: OptionName[]): void {
    this.#describe(current);
    try {
      this.#show(current.chart, this.#comparison, true);
    } catch (error) {
      this.report(error);
      return;
    }
    if (!this.session.isBusy) this.notice.reset();
    this.emit("change", current.summary);
    if (changed.includes("at") && this.at) this.goTo({ measure: this.at });
    if (this.#viewError && VALIDATED_OPTIONS.some((name) => changed.includes(name)))
      this.report(this.#viewError);
  }

  /** An invalid range or lane order is left out, so that the chart shows and correcting the attribute is enough. */
  #show(chart: Chart, comparison: Compared | undefined, keepPlace: boolean): void {
    const [subject, view] = [comparison?.handle ?? chart, this.#view()];
    this.#viewError = undefined;
    try {
      this.#viewport.show(subject, view, keepPlace);
    } catch (error) {
      this.#viewError = asLaneSheetError(error);
      if (this.#viewError.code !== "bad-option") throw this.#viewError;
      this.#viewport.show(subject, withoutInvalidOptions(view, subject), keepPlace);
    }
    if (comparison !== this.#comparison) this.#comparison?.free();
    this.#comparison = comparison;
  }

  /** Not by the `:fullscreen` selector, which throws where there is no full screen. */
  get #isFullScreen(): boolean {
    return (this.getRootNode() as Document | ShadowRoot).fullscreenElement === this;
  }

  #view(): View {
    return { ...this.view(), colors: this.#colors.read() };
  }

  #describe(loaded: Loaded | undefined): void {
    const { words } = this.wording;
    this.#viewport.element.setAttribute(
      "aria-label",
      loaded ? accessibleName(loaded.summary, words) : words("not-loaded"),
    );
    // A library has tens of thousands of charts, and most elements have no bar.
    this.#bar.show((this.controls && loaded?.input.songs) || [], loaded?.summary, this.arcade);
  }

  /** Zooming out stops once the whole chart is in view. */
  #zoomTo(size: number): void {
    const { sheet, width } = this.#viewport;
    if (!sheet || (size < Math.min(sheet.size, 1) && sheet.width <= width)) return;
    this.size = Number(size.toPrecision(4));
    this.applyChanges();
  }

  async #withPoster<Result>(
    options: PictureOptions,
    canvas: CanvasOptions,
    work: (poster: Poster) => Result,
  ): Promise<Result> {
    this.applyChanges();
    const current = this.session.current;
    if (!current) throw this.localized(new LaneSheetError("no-such-chart", phrase("no-chart-open")));
    try {
      const subject = this.#comparison?.handle ?? current.chart;
      return await using(posterOf(subject, { ...this.#view(), selection: undefined }, options, canvas), work);
    } catch (error) {
      throw this.localized(error);
    }
  }
}
