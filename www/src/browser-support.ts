export const TOO_OLD =
  "This browser is too old for Lanesheet, which needs Safari 16.4, Chrome 111, Firefox 115 or later.";

/**
 * Constructable style sheets came to Safari in 16.4, together with wasm SIMD. In Chrome and Firefox the
 * last thing that we need to arrive was `color-mix()`.
 */
export function isBrowserSupported(): boolean {
  return "adoptedStyleSheets" in Document.prototype && CSS.supports("color", "color-mix(in srgb, red, blue)");
}
