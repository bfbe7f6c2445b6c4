import type {
  Analysis,
  Chart,
  ColorRole,
  Control,
  Figure,
  Hit,
  Inspection,
  Layer,
  Passage,
  Rhythm,
  Sheet,
  Stats,
} from "../../pkg/lanesheet/bindings.js";
import { h } from "../dom.js";
import type { Viewport } from "./viewport.js";

/** An object on the sheet, and where it is in the window. */
export interface Found {
  object: Inspection;
  /** How it is hit, under the `technique` attribute. */
  technique: string | undefined;
  bounds: DOMRect;
}

/**
 * Queries about the current chart, for building tools around the sheet. A `measure` counts from 1 and has a
 * fraction: 2.5 is halfway through the second. A `time` is seconds into the song's audio.
 */
export class Study {
  readonly #chart: Chart;
  readonly #sheet: Sheet;
  readonly #viewport: Viewport;

  constructor(chart: Chart, sheet: Sheet, viewport: Viewport) {
    this.#chart = chart;
    this.#sheet = sheet;
    this.#viewport = viewport;
  }

  /** How many measures the chart has or, in a comparison, the longer of the two. */
  measures(): number {
    return this.#sheet.measures;
  }

  stats(): Stats {
    return this.#sheet.stats();
  }

  /** The length, tempo, combo and score, formatted for a table. */
  figures(): Figure[] {
    return this.#sheet.figures();
  }

  /** How the sheet differs from the chart as it was written: cropped, mirrored, in another lane order, or compared. */
  remarks(): string[] {
    return this.#sheet.remarks();
  }

  /** The colours that a player of this game may want to change, as they are now. */
  colors(): [ColorRole, string][] {
    return this.#sheet.colors();
  }

  /** The values of the `layers` attribute that this game has. */
  layers(): Layer[] {
    return this.#sheet.layers();
  }

  /** Whether `paintFrontView` paints anything for this game. */
  hasFrontView(): boolean {
    return this.#sheet.hasFrontView;
  }

  /** Hits per second in each of `parts` equal parts of the chart's duration. */
  density(parts: number): Float32Array {
    return this.#sheet.density(parts);
  }

  /** The tempo in the middle of each of `parts` equal parts. */
  tempos(parts: number): Float32Array {
    return this.#sheet.tempos(parts);
  }

  /** How many hits are quarter notes, 8ths, 12ths and so on. */
  rhythms(): Rhythm[] {
    return this.#sheet.rhythms();
  }

  /** The parts of the controller, pad or grid, with the hits on each. */
  controls(): Control[] {
    return this.#sheet.controls();
  }

  /** The hard passages, the hardest first. */
  passages(): Passage[] {
    return this.#sheet.passages();
  }

  /** The chart's technique in figures. */
  analysis(): Analysis {
    return this.#sheet.analysis(this.#chart);
  }

  /** What each shape on this sheet means, with a picture of it. */
  legend(): { name: string; picture: HTMLCanvasElement }[] {
    const rows: ReturnType<Study["legend"]> = [];
    this.#sheet.paintLegend(devicePixelRatio, (name, width, height) => {
      const picture = h("canvas", {
        width: Math.ceil(width * devicePixelRatio),
        height: Math.ceil(height * devicePixelRatio),
      });
      picture.style.width = `${picture.width / devicePixelRatio}px`;
      rows.push({ name, picture });
      return picture.getContext("2d") as CanvasRenderingContext2D;
    });
    return rows;
  }

  /** The time of everything that the player hits, a chord counting once. */
  hitTimes(): Float64Array {
    return this.#sheet.hitTimes();
  }

  timeAt(measure: number): number {
    return this.#sheet.timeAt(measure);
  }

  /** When the last measure ends. */
  endTime(): number {
    return this.timeAt(this.measures() + 1);
  }

  measureAt(time: number): number {
    return this.#sheet.measureAt(time);
  }

  measureOfBeat(beat: number): number {
    return this.#sheet.measureOfBeat(beat);
  }

  /** Where a player who misses nothing reaches a combo. */
  measureOfCombo(combo: number): number {
    return this.#sheet.measureOfCombo(Math.min(combo, 2 ** 32 - 1));
  }

  /** The first and last of a range such as `17-20` or `peak`, if the chart has it. */
  measuresOf(range: string | null): [number, number] | undefined {
    return this.#sheet.measuresOf(range ?? "");
  }

  /** The measures at the left and right edges of the view. */
  visible(): [number, number] {
    const { left, width } = this.#viewport;
    return [this.#sheet.measureAcross(left), this.#sheet.measureAcross(left + width)];
  }

  measureAtPoint(clientX: number, clientY: number): number {
    const { left, top } = this.#origin();
    return this.#sheet.anchorAt(clientX - left, clientY - top).measure;
  }

  /** Whether a point is among a column's measure numbers. */
  isOnNumbers(clientX: number): boolean {
    return this.#sheet.isOnNumbers(clientX - this.#origin().left);
  }

  /** The object nearest to a point, if one is within `reach` CSS pixels. */
  objectAtPoint(clientX: number, clientY: number, reach: number): Found | undefined {
    const { left, top } = this.#origin();
    return this.#found(this.#sheet.hit(clientX - left, clientY - top, reach));
  }

  /** The object `steps` away from the first one at or after a measure, scrolled into view. */
  objectInOrder(measure: number, steps: number): Found | undefined {
    const hit = this.#sheet.hitInOrder(measure, steps);
    if (hit) this.#viewport.reveal(hit.bounds[0], hit.bounds[0] + hit.bounds[2]);
    return this.#found(hit);
  }

  /** Paints Beat Saber's grid at a beat, as the player sees it, on a canvas of 4:3. */
  paintFrontView(context: CanvasRenderingContext2D, beat: number): void {
    this.#sheet.paintFrontView(context, beat, context.canvas.width);
  }

  /** Fills a canvas with the moving lane. `speed` is as for the `hispeed` attribute. */
  paintLane(
    context: CanvasRenderingContext2D,
    frame: { time: number; speed: number; isConstant: boolean; ratio: number },
  ): void {
    this.#sheet.paintLane(context, frame.time, frame.speed, frame.isConstant, frame.ratio);
  }

  /** A value for the `lanes` attribute, if the game has lanes to put in order. */
  randomLanes(): string | undefined {
    return this.#chart.randomLanes(Math.random());
  }

  /** Why a lane order does not suit this chart, if it does not. */
  faultInLanes(order: string): string | undefined {
    return this.#chart.faultInLanes(order);
  }

  #origin(): DOMRect {
    return this.#viewport.paper.getBoundingClientRect();
  }

  #found(hit: Hit | undefined): Found | undefined {
    if (!hit) return undefined;
    const [x, y, width, height] = hit.bounds;
    const { left, top } = this.#origin();
    return {
      object: hit.object,
      technique: hit.technique,
      bounds: new DOMRect(left + x, top + y, width, height),
    };
  }
}
