import { DRAG_THRESHOLD } from "../drag.js";
import type { Host } from "./host.js";

/** A click moves the playhead, and a drag along the measure numbers selects. */
export function listenForSelecting({ sheet, viewport }: Host): void {
  let drag: { from: number; x: number; y: number; isSelecting: boolean } | undefined;
  const measureAt = (x: number, y: number): number => Math.floor(sheet.study?.measureAtPoint(x, y) ?? 1);
  const isOnNumbers = ({ clientX, target }: PointerEvent): boolean =>
    sheet.player && target !== viewport && Boolean(sheet.study?.isOnNumbers(clientX));

  const onPress = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, button, isPrimary } = event;
    drag =
      button === 0 && isPrimary && isOnNumbers(event)
        ? { from: measureAt(x, y), x, y, isSelecting: false }
        : undefined;
  };
  // A drag that starts horizontally scrolls the sheet instead.
  const onMove = (event: PointerEvent): void => {
    viewport.classList.toggle("on-numbers", event.buttons === 0 ? isOnNumbers(event) : drag !== undefined);
    if (!drag || event.buttons !== 1) return;
    const [across, along] = [Math.abs(event.clientX - drag.x), Math.abs(event.clientY - drag.y)];
    if (!drag.isSelecting && across > Math.max(along, DRAG_THRESHOLD)) {
      drag = undefined;
      return;
    }
    event.stopImmediatePropagation();
    drag.isSelecting ||= along > DRAG_THRESHOLD;
    if (!drag.isSelecting) return;
    viewport.setPointerCapture(event.pointerId);
    const ends = [drag.from, measureAt(event.clientX, event.clientY)].sort((a, b) => a - b).join("-");
    if (sheet.selection !== ends) sheet.selection = ends;
  };
  viewport.addEventListener("pointerdown", onPress);
  viewport.addEventListener("pointermove", onMove, { capture: true });
  viewport.addEventListener(
    "touchmove",
    (event) => drag?.isSelecting && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  viewport.addEventListener("click", ({ clientX, clientY, cancelBubble }) => {
    const measure = sheet.study?.measureAtPoint(clientX, clientY);
    if (!sheet.player || !measure || cancelBubble || drag?.isSelecting) return;
    if (drag) sheet.selection = null;
    sheet.setPlayhead(measure, { follow: true });
  });
}
