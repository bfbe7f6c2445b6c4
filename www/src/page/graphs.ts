/** The pictures in the statistics. */
import { h } from "../dom.js";
import { capitalised, clockTime, decimal, withSeparators } from "../format.js";
import type { Control } from "../lanesheet.js";

interface Tally {
  name: string;
  count: number;
}

interface Course {
  values: Float32Array;
  /** The value at the top. */
  most: number;
  /** The value that has a line and a label. */
  mark: number;
  duration: number;
  goTo(share: number): void;
}

export function timeGraph({ values, most, mark, duration, goTo }: Course): HTMLElement {
  const depth = (value: number): string => percentage(1 - Math.min(value / most, 1));
  const across = (index: number): string => percentage(index / values.length);
  const corners = [...values].flatMap((value, index) =>
    [index, index + 1].map((x) => `${across(x)} ${depth(value)}`),
  );
  const area = styled(h("i"), { clipPath: `polygon(0 100%, ${corners.join()}, 100% 100%)` });
  const plot = h(
    "div",
    { class: "plot" },
    area,
    styled(h("span", {}, decimal(mark, 2)), { top: depth(mark) }),
  );
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    goTo((clientX - left) / width);
  });
  const times = [0, 0.5, 1].map((share) => h("span", {}, clockTime(share * duration)));
  return h("div", { class: "graph", "aria-hidden": "true" }, plot, h("div", { class: "times" }, ...times));
}

export function histogram(bars: (Tally & { color: string })[]): HTMLElement {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const bar = ({ name, count, color }: (typeof bars)[number]): HTMLElement =>
    h(
      "li",
      {},
      h("span", {}, name),
      styled(h("i"), { height: `${(64 * count) / most}px`, background: color }),
      h("span", {}, withSeparators(count)),
    );
  return h("ul", { class: "histogram" }, ...bars.map(bar));
}

/** The busier a control is, the brighter it is drawn. */
export function board(controls: Control[]): HTMLElement {
  const width = Math.max(...controls.map(({ bounds }) => bounds[0] + bounds[2]));
  const height = Math.max(...controls.map(({ bounds }) => bounds[1] + bounds[3]));
  const most = Math.max(1, ...controls.map(({ count }) => count));
  const key = ({ name, bounds: [x, y, across, down], isRound, count }: Control): HTMLElement => {
    const title = `${capitalised(name)}: ${withSeparators(count)}`;
    const key = h(
      "li",
      { title, "aria-label": title, class: isRound ? "round" : "" },
      shareOf(count, controls),
    );
    key.style.setProperty("--heat", percentage((0.55 * count) / most));
    return styled(key, {
      left: percentage(x / width),
      top: percentage(y / height),
      width: percentage(across / width),
      height: percentage(down / height),
    });
  };
  return styled(h("ul", { class: "board" }, ...controls.map(key)), {
    aspectRatio: `${width} / ${height}`,
    maxWidth: `${56 * width}px`,
  });
}

/** The first axis points up. */
export function radar(axes: { name: string; share: number }[]): HTMLElement {
  const at = (index: number, reach: number): [string, string] => {
    const angle = (2 * Math.PI * index) / axes.length;
    return [percentage(0.5 + (reach * Math.sin(angle)) / 2), percentage(0.5 - (reach * Math.cos(angle)) / 2)];
  };
  const shape = (reach: (share: number) => number): HTMLElement =>
    styled(h("i"), {
      clipPath: `polygon(${axes.map(({ share }, index) => at(index, reach(share)).join(" "))})`,
    });
  const names = axes.map(({ name }, index) => {
    const [left, top] = at(index, index % (axes.length / 2) === 0 ? 1.14 : 1.45);
    return styled(h("span", {}, capitalised(name)), { left, top });
  });
  const shapes = [shape(() => 1), shape(() => 0.5), shape((share) => 0.06 + 0.94 * share)];
  return h("div", { class: "radar", "aria-hidden": "true" }, ...shapes, ...names);
}

/** One bar, divided into shares. */
export function split(shares: Tally[]): HTMLElement {
  const names = shares.map(({ name, count }) =>
    h("span", {}, `${capitalised(name)} ${shareOf(count, shares)}`),
  );
  const parts = shares.map(({ count }) => styled(h("i"), { flexGrow: String(count) }));
  return h("div", { class: "split" }, h("div", {}, ...names), h("div", {}, ...parts));
}

function shareOf(count: number, all: Tally[]): string {
  return `${Math.round((100 * count) / (all.reduce((sum, each) => sum + each.count, 0) || 1))}%`;
}

function percentage(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

/** Through the CSSOM, since a strict content security policy refuses a `style` attribute. */
function styled(element: HTMLElement, style: Partial<CSSStyleDeclaration>): HTMLElement {
  Object.assign(element.style, style);
  return element;
}
