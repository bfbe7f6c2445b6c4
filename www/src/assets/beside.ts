/** In www/dist, what is loaded on demand lies beside the script. The npm package has `bundled.ts` in its place. */

export type WasmName = "lanesheet" | "lanesheet-text";

/** The URL of the script's folder, if the other built files are known to be there. */
export const scriptFolder: string | undefined = import.meta.url.replace(/[^/]*$/, "");

export async function defaultWasm(name: WasmName): Promise<URL | Uint8Array<ArrayBuffer>> {
  return new URL(`${name}.wasm`, scriptFolder);
}
