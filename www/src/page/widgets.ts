import { byId, h } from "../dom.js";

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** A press on the backdrop closes a dialog, as people expect. */
export function dialog(id: string): HTMLDialogElement {
  const element = byId<HTMLDialogElement>(id);
  element.addEventListener("click", ({ clientX: x, clientY: y, target }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (target === element && (x < left || x > right || y < top || y > bottom)) element.close();
  });
  return element;
}

/** The rows of a description list. Those with no value are left out. */
export function descriptionRows(rows: [string, Node | string | undefined | false][]): HTMLElement[] {
  return rows.flatMap(([term, value]) => (value ? [h("dt", {}, term), h("dd", {}, value)] : []));
}
