import type { Chart, ColorRole, Poster, PosterOptions, View } from "../../pkg/lanesheet/bindings.js";

/** What only a picture on a canvas has. */
export type CanvasOptions = Pick<PosterOptions, "fitCanvas" | "hasJacket">;

export interface PictureOptions
  extends Omit<View, "colors" | "scale">,
    Omit<PosterOptions, keyof CanvasOptions> {
  /** CSS pixels per beat. Null is what suits the chart, whatever the element shows. */
  scale?: number | null;
  /** Colours, as #rrggbb, that replace the theme's own. */
  colors?: Partial<Record<ColorRole, string>>;
}

/** `options` win over `view`. */
export function posterOf(
  subject: Pick<Chart, "poster">,
  view: View,
  options: PictureOptions,
  { fitCanvas = false, hasJacket = false }: CanvasOptions,
): Poster {
  const colors = [...(view.colors ?? []), ...(Object.entries(options.colors ?? {}) as [ColorRole, string][])];
  return subject.poster(
    { ...view, ...withoutUndefined(options), colors },
    { ...withoutUndefined(options), fitCanvas, hasJacket },
  );
}

export function withoutUndefined(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
