import type { ColorRole } from "../../pkg/lanesheet/bindings.js";
import { h } from "../dom.js";
import { allOf } from "../options.js";

const ROLES = allOf<ColorRole>({
  background: true,
  track: true,
  text: true,
  "left-laser": true,
  "right-laser": true,
  fx: true,
  "left-hand": true,
  "right-hand": true,
});
const UNSET = "rgba(0, 0, 0, 0)";

/**
 * The host page's `--lanesheet-…` custom properties. Each colours an invisible element, which makes
 * the browser resolve it, and whose transition is the only notice that it has changed.
 */
export class HostColors {
  readonly element = h("div", { class: "probes" });

  constructor(onChange: () => void) {
    for (const role of ROLES) {
      const probe = h("i", { "data-role": role });
      probe.style.color = `var(--lanesheet-${role}, transparent)`;
      this.element.append(probe);
    }
    this.element.addEventListener("transitionend", onChange);
  }

  read(): [ColorRole, string][] {
    const colors = [...this.element.children].map((probe) => getComputedStyle(probe).color);
    return ROLES.flatMap((role, index) =>
      colors[index] && colors[index] !== UNSET ? [[role, asHex(colors[index])]] : [],
    );
  }
}

let pixel: CanvasRenderingContext2D | null | undefined;

/** Painting a colour is the one way to get any CSS colour space as plain RGB. */
function asHex(color: string): string {
  pixel ??= h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });
  if (!pixel) return "#000000";
  pixel.globalCompositeOperation = "copy";
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const channels = [...pixel.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
