/** Bundlers agree only on `import()`, so in the npm package the wasm is a module like any other. */
import type * as beside from "./beside.js";

export const scriptFolder: typeof beside.scriptFolder = undefined;

export const defaultWasm: typeof beside.defaultWasm = async (name) => {
  const module =
    name === "lanesheet"
      ? import("../../pkg/lanesheet/lanesheet.wasm")
      : import("../../pkg/lanesheet-text/lanesheet-text.wasm");
  return (await module).default;
};
