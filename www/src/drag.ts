/** In CSS pixels. A press that moves less than this is a click. */
export const DRAG_THRESHOLD = 4;
