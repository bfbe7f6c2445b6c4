import { DRAG_THRESHOLD } from "../drag.js";
import type { Distance } from "./viewport.js";

/** What wheel, mouse, touch and keys can do to a sheet. Points are relative to the viewport. */
export interface Controls {
  /** Whether a plain wheel moves the sheet rather than the page. */
  ownsWheel(): boolean;
  move(distance: Distance, direction: 1 | -1): void;
  zoomBy(factor: number, x: number, y: number): void;
  endZoom(): void;
  zoomStep(closer: boolean): void;
  resetZoom(): void;
}

const PIXELS_PER_WHEEL_LINE = 32;
/** A wheel notch of 100 px zooms by about a fifth; a touchpad's pinch sends a few px at a time. */
const ZOOM_PER_WHEEL_PIXEL = 0.01;
const MAX_WHEEL_ZOOM_PIXELS = 20;

/** One finger is left to the browser, whose own scrolling has momentum. */
export function listenForGestures(viewport: HTMLElement, controls: Controls): void {
  listenForWheel(viewport, controls);
  listenForDrag(viewport);
  listenForPinch(viewport, controls);
  viewport.addEventListener("keydown", (event) => {
    const action =
      event.ctrlKey || event.metaKey || event.altKey ? undefined : keyActions(controls)[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function keyActions(controls: Controls): Record<string, () => void> {
  return {
    ArrowLeft: () => controls.move("step", -1),
    ArrowRight: () => controls.move("step", 1),
    PageUp: () => controls.move("page", -1),
    PageDown: () => controls.move("page", 1),
    Home: () => controls.move("all", -1),
    End: () => controls.move("all", 1),
    "+": () => controls.zoomStep(true),
    "=": () => controls.zoomStep(true),
    "-": () => controls.zoomStep(false),
    "0": () => controls.resetZoom(),
  };
}

function listenForWheel(viewport: HTMLElement, controls: Controls): void {
  const onWheel = (event: WheelEvent): void => {
    const distance = event.deltaY * ([1, PIXELS_PER_WHEEL_LINE, viewport.clientWidth][event.deltaMode] ?? 1);
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      const pixels = Math.max(-MAX_WHEEL_ZOOM_PIXELS, Math.min(distance, MAX_WHEEL_ZOOM_PIXELS));
      const { left, top } = viewport.getBoundingClientRect();
      controls.zoomBy(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), event.clientX - left, event.clientY - top);
    } else if (controls.ownsWheel() && Math.abs(event.deltaY) > Math.abs(event.deltaX)) {
      event.preventDefault();
      viewport.scrollBy(distance, 0);
    }
  };
  viewport.addEventListener("wheel", onWheel, { passive: false });
}

function listenForDrag(viewport: HTMLElement): void {
  let grab: { x: number; scrollLeft: number } | undefined;
  let wasDragged = false;
  viewport.addEventListener("pointerdown", (event) => {
    // The viewport itself is the target only of a press on its scrollbar or past the sheet's end.
    const isOnSheet = event.pointerType === "mouse" && event.button === 0 && event.target !== viewport;
    grab = isOnSheet ? { x: event.clientX, scrollLeft: viewport.scrollLeft } : undefined;
    wasDragged = false;
  });
  viewport.addEventListener("pointermove", (event) => {
    if (!grab || event.buttons !== 1 || !(wasDragged || Math.abs(event.clientX - grab.x) > DRAG_THRESHOLD))
      return;
    wasDragged = true;
    viewport.setPointerCapture(event.pointerId);
    viewport.classList.add("dragged");
    viewport.scrollLeft = grab.scrollLeft + grab.x - event.clientX;
  });
  viewport.addEventListener("lostpointercapture", () => {
    grab = undefined;
    viewport.classList.remove("dragged");
  });
  viewport.addEventListener("click", (event) => wasDragged && event.stopPropagation());
}

function listenForPinch(viewport: HTMLElement, controls: Controls): void {
  let pinch: { spread: number; x: number; y: number } | undefined;
  const onTouch = (event: TouchEvent): void => {
    const [first, second] = event.touches;
    if (!first || !second) {
      if (pinch) controls.endZoom();
      pinch = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const spread = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
    const { left, top } = viewport.getBoundingClientRect();
    pinch ??= {
      spread,
      x: (first.clientX + second.clientX) / 2 - left,
      y: (first.clientY + second.clientY) / 2 - top,
    };
    if (spread !== pinch.spread) controls.zoomBy(spread / pinch.spread, pinch.x, pinch.y);
    pinch.spread = spread;
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    viewport.addEventListener(type, onTouch, { passive: false });
  }
}
