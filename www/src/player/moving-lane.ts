import { h } from "../dom.js";
import type { Host } from "./host.js";

/** A sharper lane costs more than it shows, as it moves. */
const MAX_RATIO = 2;

/** The canvas of the moving lane, beside the sheet or, where there is no room for both, over it. */
export class MovingLane {
  readonly #host: Host;
  readonly #canvas: HTMLCanvasElement;
  readonly #reducesMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #size = { width: 0, height: 0 };

  constructor(host: Host) {
    this.#host = host;
    const { sheet, wording } = host;
    this.#canvas = h("canvas", {
      class: "lane",
      part: "lane",
      role: "img",
    });
    wording.name(this.#canvas, (words) => words("moving-lane"));
    new ResizeObserver(([entry]) => {
      this.#size = entry?.contentRect ?? this.#size;
      this.paint();
    }).observe(this.#canvas);
    for (const event of ["change", "playhead"] as const) sheet.on(event, () => this.paint());
    sheet.on("move", () => sheet.playhead === undefined && this.paint());
  }

  paint(): void {
    const [{ sheet, stage }, canvas] = [this.#host, this.#canvas];
    const [study, isShown] = [sheet.study, sheet.player && Boolean(sheet.highway)];
    stage.classList.toggle("with-lane", isShown);
    if (isShown && !canvas.parentNode) stage.append(canvas);
    if (!isShown) canvas.remove();
    const ratio = Math.min(devicePixelRatio, MAX_RATIO);
    const [width, height] = [Math.round(this.#size.width * ratio), Math.round(this.#size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = isShown && width > 0 && canvas.getContext("2d", { alpha: false });
    if (!study || !context) return;
    // With reduced motion it turns a measure at a time, as a page does.
    const time = this.#reducesMotion.matches
      ? study.timeAt(Math.floor(sheet.playhead ?? sheet.measure))
      : sheet.currentTime;
    study.paintLane(context, { time, speed: sheet.hispeed, isConstant: sheet.highway === "constant", ratio });
  }
}
