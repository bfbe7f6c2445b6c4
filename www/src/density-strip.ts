import { h } from "./dom.js";
import type { LaneSheet, Study } from "./lanesheet.js";
import { cursorMeasureOf } from "./link.js";
import { sameItems } from "./same-items.js";

/** A tick on the strip. Each kind has a row of its own, so that they differ in more than colour. */
export interface Mark {
  beat: number;
  kind: "added" | "changed" | "removed" | "problem";
}

const BAR_PITCH = 3;

/** How dense the whole chart is, with the part in view, the selection and the playhead. Pressing it seeks. */
export class DensityStrip {
  readonly element: HTMLElement;
  readonly #canvas = h("canvas", { id: "density-canvas" });
  readonly #passages = h("div", { id: "density-passages", "aria-hidden": "true" });
  readonly #selection = h("div", { id: "density-selection", hidden: true });
  readonly #window = h("div", { id: "density-window" });
  readonly #playhead = h("div", { id: "density-playhead", hidden: true });
  readonly #sheet: LaneSheet;
  readonly #marks: () => Mark[];
  #painted: unknown[] = [];
  #frame = 0;

  constructor(sheet: LaneSheet, marks: () => Mark[] = () => []) {
    [this.#sheet, this.#marks] = [sheet, marks];
    const slider = {
      id: "density",
      role: "slider",
      tabindex: 0,
      "aria-valuemin": 1,
      "aria-valuenow": 1,
    };
    const strip = h(
      "div",
      slider,
      this.#canvas,
      this.#passages,
      this.#selection,
      this.#window,
      this.#playhead,
    );
    this.element = strip;
    sheet.on("change", () => this.#refreshSoon());
    new ResizeObserver(() => this.#refreshSoon()).observe(strip);
    for (const event of ["move", "playhead"] as const) sheet.on(event, () => this.#showPlace());
    strip.addEventListener("pointerdown", (event) => {
      strip.setPointerCapture(event.pointerId);
      this.#seek(event);
    });
    strip.addEventListener(
      "pointermove",
      (event) => strip.hasPointerCapture(event.pointerId) && this.#seek(event),
    );
    strip.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      sheet.setPlayhead(Math.min(cursorMeasureOf(sheet) + step, sheet.study?.measures() ?? 1), {
        follow: true,
      });
    });
  }

  #seek({ clientX }: PointerEvent): void {
    const [study, { left, width }] = [this.#sheet.study, this.element.getBoundingClientRect()];
    if (!study) return;
    const [start, end] = duration(study);
    this.#sheet.goTo({
      measure: study.measureAt(start + ((end - start) * (clientX - left)) / width),
      align: "center",
    });
  }

  #refreshSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const { summary, differences, technique, mirror, lanes, study, selection } = this.#sheet;
      const look = [this.element.clientWidth, devicePixelRatio, getComputedStyle(this.#canvas).color];
      const state = [...look, summary, differences, technique, mirror, lanes];
      const isStale = !sameItems(state, this.#painted);
      this.#painted = state;
      if (!study || look[0] === 0) return;
      if (isStale) this.#paint(study);
      const selected = study.measuresOf(selection);
      this.#selection.hidden = !selected;
      if (selected) span(this.#selection, study, selected[0], selected[1] + 1);
      this.#showPlace();
    });
  }

  #showPlace(): void {
    const { study, playhead } = this.#sheet;
    // A strip that is hidden has no width.
    if (!study || !this.#painted[0]) return;
    span(this.#window, study, ...study.visible());
    this.#playhead.hidden = playhead === undefined;
    this.#playhead.style.translate = `${100 * shareAt(study, playhead ?? 1)}cqw`;
    this.element.setAttribute("aria-valuenow", String(cursorMeasureOf(this.#sheet)));
    this.element.setAttribute("aria-valuemax", String(study.measures()));
  }

  #paint(study: Study): void {
    const passages = this.#sheet.technique ? study.passages() : [];
    this.#passages.replaceChildren(
      ...passages.map(({ measures: [first, last] }, index) =>
        span(h("i", {}, String(index + 1)), study, first, last + 1),
      ),
    );

    const [pitch, width, height] = [BAR_PITCH, this.element.clientWidth, this.element.clientHeight].map(
      (length) => Math.round(length * devicePixelRatio),
    ) as [number, number, number];
    const context = Object.assign(this.#canvas, { width, height }).getContext("2d");
    if (!context) return;
    const style = getComputedStyle(this.#canvas);
    const density = study.density(Math.floor(width / pitch));
    const most = Math.max(...density, 1);
    context.fillStyle = style.color;
    for (const [index, value] of density.entries()) {
      const bar = Math.ceil((0.8 * height * value) / most);
      context.fillRect(index * pitch, height - bar, pitch - 1, bar);
    }
    const looks = {
      added: [style.borderTopColor, 0, 1 / 3],
      changed: [style.borderRightColor, 1 / 3, 1 / 3],
      removed: [style.borderBottomColor, 2 / 3, 1 / 3],
      problem: [style.borderBottomColor, 0, 0.2],
    } as const;
    for (const { beat, kind } of this.#marks()) {
      const [color, top, share] = looks[kind];
      context.fillStyle = color;
      context.fillRect(
        Math.round(shareAt(study, study.measureOfBeat(beat)) * (width - pitch)),
        top * height,
        pitch,
        share * height,
      );
    }
  }
}

function duration(study: Study): [number, number] {
  return [study.timeAt(1), study.endTime()];
}

/** How far along the strip a measure is, from 0 to 1. */
function shareAt(study: Study, measure: number): number {
  const [start, end] = duration(study);
  return (study.timeAt(measure) - start) / (end - start);
}

function span(element: HTMLElement, study: Study, start: number, end: number): HTMLElement {
  const [from, to] = [shareAt(study, start), shareAt(study, end)];
  element.style.translate = `${100 * from}cqw`;
  // Rounded, since only a change of width costs a layout.
  element.style.width = `${(100 * (to - from)).toFixed(1)}%`;
  return element;
}
