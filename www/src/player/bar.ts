import { scriptFolder } from "../assets/beside.js";
import { DensityStrip } from "../density-strip.js";
import { button, h } from "../dom.js";
import { clockTime, wholePart } from "../format.js";
import { linkParametersOf } from "../link.js";
import type { Host } from "./host.js";

const SPEEDS = [25, 50, 75, 90, 100, 125, 150];

/** What the `player` attribute shows. */
export class Bar {
  readonly #host: Host;
  readonly #play: HTMLElement;
  readonly #mirror: HTMLElement;
  readonly #lane: HTMLElement;
  readonly #speed: HTMLSelectElement;
  readonly #link: HTMLAnchorElement;
  readonly #clock = h("span", { class: "clock" });

  constructor(host: Host) {
    this.#host = host;
    const { sheet, wording } = host;
    const control = (name: string, action: () => void): HTMLElement =>
      button({ class: name, part: "button" }, action);
    this.#play = control("play", () => void (sheet.paused ? sheet.play().catch(() => {}) : sheet.pause()));
    this.#mirror = control("mirror", () => (sheet.mirror = !sheet.mirror));
    this.#lane = control("highway", () => (sheet.highway = sheet.highway ? null : "game"));
    this.#speed = h("select");
    this.#speed.addEventListener("change", () => (sheet.speed = Number(this.#speed.value)));
    this.#link = h("a", { class: "viewer", part: "button", target: "_blank" });
    const strip = new DensityStrip(sheet).element;
    wording.name(this.#mirror, (words) => words("mirror"));
    wording.name(this.#lane, (words) => words("moving-lane"));
    wording.name(this.#speed, (words) => words("speed"));
    wording.name(this.#link, (words) => words("full-viewer"));
    wording.name(strip, (words) => words("place-slider"));
    host.bar.append(this.#play, strip, this.#clock, this.#speed, this.#mirror, this.#lane, this.#link);

    for (const event of ["play", "pause", "change"] as const) sheet.on(event, () => this.show());
    for (const type of ["pointerdown", "focus"]) this.#link.addEventListener(type, () => this.#showLink());
    sheet.on("playhead", () => this.#showClock());
    wording.follow(() => this.show());
  }

  show(): void {
    const { sheet, words } = this.#host;
    const label = sheet.paused ? words("play") : words("pause");
    for (const name of ["title", "aria-label"]) this.#play.setAttribute(name, label);
    this.#play.classList.toggle("playing", !sheet.paused);
    this.#mirror.setAttribute("aria-pressed", String(sheet.mirror));
    this.#lane.setAttribute("aria-pressed", String(Boolean(sheet.highway)));
    const speeds = [...new Set([...SPEEDS, sheet.speed])].sort((a, b) => a - b);
    this.#speed.replaceChildren(
      ...speeds.map((value) => h("option", { value, selected: value === sheet.speed }, `${value}%`)),
    );
    this.#showClock();
    this.#showLink();
  }

  #showClock(): void {
    const text = clockTime(Math.max(0, wholePart(this.#host.sheet.currentTime)));
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
  }

  #showLink(): void {
    const { sheet } = this.#host;
    // By default the viewer is the page beside this script.
    const href = sheet.viewer ?? scriptFolder;
    const [parameters, viewer] = [linkParametersOf(sheet), h("a", { href })];
    this.#link.hidden = !parameters || !href || !/^https?:$/.test(viewer.protocol);
    parameters?.set("src", h("a", { href: sheet.address }).href);
    viewer.search = String(parameters);
    this.#link.href = viewer.href;
  }
}
