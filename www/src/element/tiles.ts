import type { Sheet } from "../../pkg/lanesheet/bindings.js";
import { h } from "../dom.js";

/** In CSS pixels. Tiles are about this wide, so that a few of them cover the viewport with little to spare. */
const TARGET_WIDTH = 480;
/** Tiles start and end on multiples of this, which is a whole number of device pixels at every usual ratio. */
const GRID = 40;

/** Canvases that cover the part of a sheet near the viewport, and are reused as it moves. */
export class Tiles {
  readonly #parent: HTMLElement;
  readonly #painted = new Map<number, HTMLCanvasElement>();
  readonly #spare: HTMLCanvasElement[] = [];
  #sheet: Sheet | undefined;
  #ratio = 1;
  /** In device pixels. Tile 0 starts at the origin. */
  #origin = 0;
  #width = 0;
  #height = 0;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  /** Marks every tile as out of date, and sizes the new ones for a viewport. */
  reset(sheet: Sheet, { width, height }: { width: number; height: number }): void {
    const count = Math.max(1, Math.round(width / TARGET_WIDTH));
    const tileWidth = Math.max(GRID * Math.ceil((width + GRID) / count / GRID), TARGET_WIDTH / 2);
    this.#sheet = sheet;
    this.#ratio = Math.min(devicePixelRatio, sheet.largestRatio(tileWidth, height));
    this.#width = Math.round(tileWidth * this.#ratio);
    this.#height = Math.floor(height * this.#ratio);
    this.#spare.push(...[...this.#painted.values()].reverse());
    this.#painted.clear();
  }

  /** Paints what is missing between two x positions, and gives up the tiles that are well outside them. */
  cover(left: number, right: number): void {
    let [first, last] = this.#indices(left, right);
    for (const [index, canvas] of this.#painted) {
      if (index < first - 1 || index > last + 1) {
        this.#painted.delete(index);
        this.#spare.push(canvas);
      }
    }
    // With no tile to keep, new ones are aligned with the viewport, which then needs one fewer.
    if (this.#painted.size === 0) {
      this.#origin = Math.round(GRID * Math.floor(left / GRID) * this.#ratio);
      [first, last] = this.#indices(left, right);
    }
    for (let index = first; index <= last; index++) this.#paint(index);
    for (const canvas of this.#spare) canvas.remove();
    for (const canvas of this.#spare.splice(2)) release(canvas);
  }

  /** Paints one of the tiles just out of view, which scrolling would otherwise show blank. False if none was missing. */
  paintNeighbour(left: number, right: number): boolean {
    const [first, last] = this.#indices(left, right);
    return this.#paint(last + 1) || this.#paint(first - 1);
  }

  clear(): void {
    for (const canvas of [...this.#painted.values(), ...this.#spare.splice(0)]) release(canvas);
    this.#painted.clear();
    this.#sheet = undefined;
  }

  #indices(left: number, right: number): [number, number] {
    const inTiles = (x: number): number => (x * this.#ratio - this.#origin) / this.#width;
    return [Math.floor(inTiles(left)), Math.ceil(inTiles(right)) - 1];
  }

  #paint(index: number): boolean {
    const left = this.#origin + index * this.#width;
    if (!this.#sheet || this.#painted.has(index)) return false;
    if (left + this.#width <= 0 || left >= this.#sheet.width * this.#ratio) return false;
    const canvas = this.#spare.pop() ?? h("canvas");
    if (canvas.width !== this.#width) canvas.width = this.#width;
    if (canvas.height !== this.#height) canvas.height = this.#height;
    const context = canvas.getContext("2d", { alpha: false });
    if (context) this.#sheet.paint(context, left, this.#width, this.#height, this.#ratio);
    // Styled after painting, since setting a font makes the browser apply pending styles.
    canvas.style.left = `${left / this.#ratio}px`;
    canvas.style.width = `${this.#width / this.#ratio}px`;
    canvas.style.height = `${this.#height / this.#ratio}px`;
    if (!canvas.parentNode) this.#parent.prepend(canvas);
    this.#painted.set(index, canvas);
    return true;
  }
}

/** Safari keeps a detached canvas's memory until its size is zero. */
function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
  canvas.remove();
}
