import { byId } from "../dom.js";
import { capitalised, clockTime, withSeparators } from "../format.js";
import type { Found } from "../lanesheet.js";
import { addActions } from "./actions.js";
import { movePlayheadToBeat, placeName } from "./cursor.js";
import { sheet } from "./sheet.js";
import { descriptionRows } from "./widgets.js";
import { words } from "./words.js";

/** How near a pointer has to be, in CSS pixels. */
const REACH = { mouse: 5, touch: 18 };
const GAP = 14;

const card = byId("inspector");
const outline = byId("inspected");
const frontView = byId<HTMLCanvasElement>("front-view");
/** Where stepping by keyboard started, and how far it has come. */
let walk: { measure: number; steps: number } | undefined;
let shownAt: string | undefined;

export function setUpInspector(): void {
  const inspect = ({ clientX, clientY }: MouseEvent, reach: number): void => {
    walk = undefined;
    show(sheet.study?.objectAtPoint(clientX, clientY, reach));
  };
  sheet.addEventListener(
    "pointermove",
    (event) => event.pointerType !== "touch" && event.buttons === 0 && inspect(event, REACH.mouse),
  );
  sheet.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hide());
  // A tap ends in a click, and a swipe or a pinch does not. Safari's clicks do not say what made them.
  let isTouch = false;
  sheet.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
  sheet.addEventListener("click", (event) => isTouch && inspect(event, REACH.touch));
  sheet.on("move", () => shownAt !== viewPosition() && hide());
  sheet.on("change", hide);
  sheet.on("playhead", () => (walk = undefined));
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addActions("move", {
    name: "inspect",
    keys: ["j", "k"],
    run: (key) => step(key === "j" ? 1 : -1),
  });
}

function viewPosition(): string | undefined {
  return sheet.study?.visible().join();
}

function step(direction: number): void {
  const next = walk ? { ...walk, steps: walk.steps + direction } : { measure: sheet.cursor, steps: 0 };
  const found = sheet.study?.objectInOrder(next.measure, next.steps);
  if (!found) return;
  movePlayheadToBeat(found.object.beat);
  show(found);
  walk = next;
}

function hide(): void {
  walk = undefined;
  card.hidden = outline.hidden = true;
}

function show(found: Found | undefined): void {
  card.hidden = outline.hidden = !found;
  if (!found) return;
  const { object, bounds } = found;
  shownAt = viewPosition();
  byId("inspected-name").textContent = capitalised(object.name);
  byId("inspected-facts").replaceChildren(...facts(found));
  frontView.hidden = !sheet.study?.hasFrontView();
  if (!frontView.hidden) paintFrontView(object.beat);

  Object.assign(outline.style, {
    left: `${bounds.x}px`,
    top: `${bounds.y}px`,
    width: `${bounds.width}px`,
    height: `${bounds.height}px`,
  });
  const { offsetWidth: width, offsetHeight: height } = card;
  // Within the sheet, so that it covers no control.
  const room = sheet.getBoundingClientRect();
  const within = (position: number, least: number, most: number): number =>
    Math.max(least + 4, Math.min(position, most - 4));
  const beside = [bounds.right + GAP, bounds.left - GAP - width].find(
    (left) => left >= room.left && left + width <= room.right,
  );
  // With no room on either side, as on a phone, it goes above or below.
  const stacked = bounds.top - room.top > height + 2 * GAP ? bounds.top - GAP - height : bounds.bottom + GAP;
  card.style.left = `${within(beside ?? bounds.left - width / 2, room.left, room.right - width)}px`;
  card.style.top = `${within(beside === undefined ? stacked : bounds.top - GAP, room.top, room.bottom - height)}px`;
}

function facts({ object, technique }: Found): HTMLElement[] {
  const { time, combo, rhythm, gap, length, duration, detail, detailName } = object;
  const milliseconds = (seconds: number): string =>
    words("milliseconds", { count: String(Math.round(seconds * 1000)) });
  return descriptionRows([
    [words("inspected-place"), placeName(object)],
    [words("inspected-time"), clockTime(time, 3)],
    [words("inspected-combo"), withSeparators(combo)],
    [words("inspected-rhythm"), rhythm ? `1/${rhythm}` : words("off-the-grid")],
    [words("inspected-gap"), gap !== undefined && milliseconds(gap)],
    [
      words("inspected-length"),
      length > 0 && words("beats-and-time", { count: length, time: milliseconds(duration) }),
    ],
    [detailName ?? "", detail],
    [words("inspected-technique"), technique],
  ]);
}

function paintFrontView(beat: number): void {
  frontView.width = Math.round(frontView.clientWidth * devicePixelRatio);
  frontView.height = Math.round(frontView.clientHeight * devicePixelRatio);
  const context = frontView.getContext("2d");
  if (context) sheet.study?.paintFrontView(context, beat);
}
