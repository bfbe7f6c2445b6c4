import type { Anchor, Chart, Sheet, View } from "../../pkg/lanesheet/bindings.js";
import { h } from "../dom.js";
import { free } from "../engine/handles.js";
import { Playhead } from "./playhead.js";
import { Tiles } from "./tiles.js";
import { ZoomPreview } from "./zoom-preview.js";

/** A place in the chart, and how far from the viewport's left edge it is to be. */
interface Pin {
  anchor: Anchor;
  x: number;
}

interface Owner {
  /** As a measure. */
  playhead(): number | undefined;
  moved(): void;
  /** A zoom gesture has ended at this size. */
  zoomed(size: number): void;
  /** Laying out or painting has failed, as when memory runs out, with no caller to tell. */
  failed(error: unknown): void;
}

export type Distance = "step" | "page" | "all";

/** A chart, or two compared. */
type Subject = Pick<Chart, "layOut">;

/** A column of which less than this shows at the left edge does not count as the place being read. */
const MIN_VISIBLE_WIDTH = 40;
const STEP = 140;

/** A zoom is mostly followed by another, so the tiles out of view wait this long after one. */
const SETTLE_MS = 100;

/** A natively scrolling window onto a sheet. */
export class Viewport {
  readonly element: HTMLElement;
  /** As wide as the whole sheet; what is put in it scrolls with it. */
  readonly paper = h("div", { class: "paper" });
  readonly #playhead = new Playhead();
  readonly #layer = h("div", { class: "layer" }, this.#playhead.element);
  readonly #tiles = new Tiles(this.#layer);
  readonly #preview = new ZoomPreview(this.#layer, ({ factor, x, y }) => {
    if (!this.#sheet) return;
    if (this.#pin?.x !== x) this.#pin = { anchor: this.#sheet.anchorAt(this.#left + x, y), x };
    this.#owner.zoomed(this.#sheet.size * factor);
  });
  readonly #owner: Owner;
  #shown: { chart: Subject; view: View } | undefined;
  #sheet: Sheet | undefined;
  #size = { width: 0, height: 0, ratio: 0 };
  #left = 0;
  /** Kept until the user scrolls, so that a run of zooms or resizes does not drift. */
  #pin: Pin | undefined;
  /** A move that was asked for while the viewport was hidden, and so had no size to go by. */
  #deferredMove: (() => void) | undefined;
  #isNearScreen = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
    this.paper.append(this.#layer);
    this.element = h("div", { class: "viewport", part: "sheet", tabindex: 0, role: "img" }, this.paper);
    this.element.addEventListener("scroll", () => this.#attempt(() => this.#noteScroll()), { passive: true });
    // A canvas comes back blank after the graphics driver has been reset. The event does not bubble.
    this.paper.addEventListener("contextrestored", () => this.#layOut(), { capture: true });
  }

  get sheet(): Sheet | undefined {
    return this.#sheet;
  }

  get left(): number {
    return this.#left;
  }

  get width(): number {
    return this.#size.width;
  }

  /** The measure at which the first column in view starts. */
  get measure(): number {
    return this.#sheet?.anchorAt(this.#left + MIN_VISIBLE_WIDTH).measure ?? 1;
  }

  get isPlayheadInView(): boolean {
    const measure = this.#owner.playhead();
    const [left = -1, , width = 0] = (measure !== undefined && this.#sheet?.lineAt(measure)) || [];
    return left + width > this.#left && left < this.#left + this.#size.width;
  }

  /** Far from the screen no canvas is held. */
  set isNearScreen(isNear: boolean) {
    if (isNear === this.#isNearScreen) return;
    this.#isNearScreen = isNear;
    if (isNear) this.#layOut();
    else this.#tiles.clear();
  }

  /** Throws if the view is invalid, and then leaves the sheet as it was. */
  show(chart: Subject, view: View, keepPlace: boolean): void {
    if (keepPlace) this.#pinLeftEdge();
    this.#readSize();
    const sheet = chart.layOut(view, this.#size.height);
    this.#shown = { chart, view };
    if (!keepPlace) this.#pin = this.#deferredMove = undefined;
    if (!keepPlace) this.#preview.cancel();
    this.#place(sheet, keepPlace ? this.#left : 0);
    if (!keepPlace) this.#playhead.place(sheet, undefined);
  }

  /** A step of a gesture, about a point of the viewport. */
  zoomBy(factor: number, x: number, y: number): void {
    if (!this.#sheet) return;
    const { size, width, largestSize } = this.#sheet;
    // It stops at about where the whole chart is in view. Columns get fewer as well as narrower.
    const fitting = width > this.#size.width ? 0.9 * Math.sqrt(this.#size.width / width) : 1;
    this.#preview.add({ factor, x, y }, this.#left, [Math.min(fitting, 1 / size), largestSize / size]);
  }

  settleZoom(): void {
    this.#preview.settle();
  }

  /** Brings a measure's column to the left edge, or the measure to the centre. */
  goTo(measure: number, align: "start" | "center"): void {
    if (!this.#sheet) return;
    this.#deferredMove = this.element.clientWidth === 0 ? () => this.goTo(measure, align) : undefined;
    this.#pin = align === "start" ? { anchor: { measure, offset: -Number.MAX_VALUE }, x: 0 } : undefined;
    this.#scrollTo(this.#pinnedLeft(this.#sheet.xAcross(measure) - this.#size.width / 2));
  }

  /** Turns the page if what lies between two x positions is not in view. */
  reveal(left: number, right: number): void {
    if (left >= this.#left && right <= this.#left + this.#size.width) return;
    this.#pin = undefined;
    this.#scrollTo(left - Math.max(0, Math.min(MIN_VISIBLE_WIDTH, (this.#size.width - (right - left)) / 2)));
  }

  placePlayhead(follow: boolean): void {
    const line = this.#playhead.place(this.#sheet, this.#owner.playhead());
    if (!line || !follow) return;
    if (this.#size.width > 0) this.reveal(line.left, line.right);
    else this.#deferredMove = () => this.placePlayhead(true);
  }

  /** Call when the size or the pixel ratio may have changed. */
  reflow(): void {
    const { width, height, ratio } = this.#size;
    this.#pinLeftEdge();
    this.#readSize();
    if (this.#size.height !== height || this.#size.ratio !== ratio || width === 0) this.#layOut();
    else if (this.#size.width !== width) this.#scrollTo(this.#pinnedLeft(this.#left));
    if (width > 0) return;
    const move = this.#deferredMove;
    this.#deferredMove = undefined;
    move?.();
    this.restoreScroll();
  }

  /** With no event, a browser scrolls a moved element to its start, and a hidden one back to where it was. */
  restoreScroll(): void {
    if (this.#sheet) this.element.scrollLeft = this.#left;
  }

  /** Scrolls by a step, a screen or the whole sheet. */
  move(distance: Distance, direction: 1 | -1): void {
    const page = Math.max(this.#size.width - STEP, STEP);
    this.element.scrollBy(direction * { step: STEP, page, all: this.#sheet?.width ?? 0 }[distance], 0);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#tiles.clear();
    free(this.#sheet);
    this.#sheet = this.#shown = this.#pin = undefined;
    this.paper.style.width = "0";
  }

  #readSize(): void {
    this.#size = {
      width: this.element.clientWidth,
      height: this.element.clientHeight,
      ratio: devicePixelRatio,
    };
  }

  #pinLeftEdge(): void {
    if (this.#pin || !this.#sheet || this.#left === 0) return;
    this.#pin = { anchor: this.#sheet.anchorAt(this.#left + MIN_VISIBLE_WIDTH), x: MIN_VISIBLE_WIDTH };
  }

  #pinnedLeft(otherwise: number): number {
    return this.#pin && this.#sheet ? this.#sheet.xOf(this.#pin.anchor) - this.#pin.x : otherwise;
  }

  #layOut(): void {
    const shown = this.#shown;
    if (shown)
      this.#attempt(() => this.#place(shown.chart.layOut(shown.view, this.#size.height), this.#left));
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#owner.failed(error);
    }
  }

  #place(sheet: Sheet, left: number): void {
    free(this.#sheet);
    this.#sheet = sheet;
    this.paper.style.width = `${sheet.width}px`;
    this.#playhead.place(sheet, this.#owner.playhead());
    if (this.#isNearScreen && this.#size.height > 0) this.#tiles.reset(sheet, this.#size);
    else this.#tiles.clear();
    this.#scrollTo(this.#pinnedLeft(left), SETTLE_MS);
  }

  #scrollTo(left: number, neighbourDelay = 0): void {
    // Even setting the position that it has would make the browser lay the page out.
    if (left !== 0 || this.#left !== 0) {
      this.element.scrollLeft = left;
      this.#left = this.element.scrollLeft;
    }
    this.#paint(neighbourDelay);
  }

  #noteScroll(): void {
    const left = this.element.scrollLeft;
    if (left === this.#left) return;
    this.#left = left;
    this.#pin = undefined;
    this.#paint();
  }

  /** Paints what is in view now, and the tiles beside it later, each in a task of its own. */
  #paint(neighbourDelay = 0): void {
    const [left, right] = [this.#left, this.#left + this.#size.width];
    this.#tiles.cover(left, right);
    const paintNeighbours = (): void =>
      this.#attempt(() => {
        if (this.#tiles.paintNeighbour(left, right)) this.#timer = setTimeout(paintNeighbours);
      });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(paintNeighbours, neighbourDelay);
    // Listeners may ask about the chart, which the element takes as its own only after it is painted.
    queueMicrotask(this.#owner.moved);
  }
}
