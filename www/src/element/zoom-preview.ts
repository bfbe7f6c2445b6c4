/** Longer than the gap between two events of one gesture. */
const REST_MS = 120;

interface Zoom {
  factor: number;
  /** The point that stays still, within the viewport. */
  x: number;
  y: number;
}

/** Laying out and painting take longer than a frame on a phone, so a gesture scales the tiles until it rests. */
export class ZoomPreview {
  readonly #layer: HTMLElement;
  readonly #apply: (zoom: Zoom) => void;
  #zoom: Zoom | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(layer: HTMLElement, apply: (zoom: Zoom) => void) {
    this.#layer = layer;
    this.#apply = apply;
  }

  /** `left` is how far the layer is scrolled. The factors so far are multiplied, and clamped to `range`. */
  add({ factor, x, y }: Zoom, left: number, [least, most]: [number, number]): void {
    if (!this.#zoom)
      Object.assign(this.#layer.style, { transformOrigin: `${left + x}px ${y}px`, willChange: "transform" });
    this.#zoom ??= { factor: 1, x, y };
    this.#zoom.factor = Math.max(least, Math.min(this.#zoom.factor * factor, most));
    this.#layer.style.transform = `scale(${this.#zoom.factor})`;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), REST_MS);
  }

  /** Lays the sheet out at the size that is being shown. */
  settle(): void {
    const zoom = this.#zoom;
    this.cancel();
    if (zoom && zoom.factor !== 1) this.#apply(zoom);
  }

  cancel(): void {
    if (!this.#zoom) return;
    clearTimeout(this.#timer);
    this.#zoom = undefined;
    this.#layer.style.transform = this.#layer.style.willChange = "";
  }
}
