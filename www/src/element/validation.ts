import type { Chart, View } from "../../pkg/lanesheet/bindings.js";
import { free } from "../engine/handles.js";

/** The options whose text wasm parses, and may refuse. */
export const VALIDATED_OPTIONS = ["measures", "selection", "lanes"] as const;

export function withoutInvalidOptions(view: View, subject: Pick<Chart, "layOut">): View {
  const valid = { ...view };
  for (const name of VALIDATED_OPTIONS) {
    try {
      free(subject.layOut({ [name]: view[name] }, 1000));
    } catch {
      delete valid[name];
    }
  }
  return valid;
}
