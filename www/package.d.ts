/** The npm package's types. The JSX types name nothing from React, so they are harmless where it is absent. */
import type { LaneSheet } from "./types/lanesheet.js";
import type { Properties } from "./types/options.js";

export * from "./types/lanesheet.js";

type SheetAttributes = {
  [Name in keyof Properties]?: Properties[Name] | `${Extract<Properties[Name], number>}` | undefined;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "lane-sheet": Omit<IntrinsicElements["div" & keyof IntrinsicElements], "ref"> &
        SheetAttributes & {
          ref?: { readonly current: LaneSheet | null } | ((element: LaneSheet | null) => void);
          /** React 18 does not turn `className` into this. */
          class?: string;
        };
    }
  }
}
