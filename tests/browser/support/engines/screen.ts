import { PNG } from "pngjs";

/** A rectangle of the window. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a person would see. A canvas can hold pixels that never reach the screen. */
export class Screenshot {
  readonly #picture: PNG;

  constructor(png: Buffer) {
    this.#picture = PNG.sync.read(png);
  }

  /** How many pixels have this colour, written as 0xrrggbb. */
  count(color: number, area?: Area): number {
    return this.#pixels(area).filter((pixel) => pixel === color).length;
  }

  shareOf(color: number, area: Area): number {
    return this.count(color, area) / (area.width * area.height);
  }

  #pixels(area: Area = { x: 0, y: 0, width: this.#picture.width, height: this.#picture.height }): number[] {
    const { data, width, height } = this.#picture;
    const pixels: number[] = [];
    for (let y = Math.max(0, Math.round(area.y)); y < Math.min(area.y + area.height, height); y++)
      for (let x = Math.max(0, Math.round(area.x)); x < Math.min(area.x + area.width, width); x++)
        pixels.push(data.readUIntBE(4 * (y * width + x), 3));
    return pixels;
  }
}
