import { createBindings as createMain } from "../../pkg/lanesheet/factory.js";
import { createBindings as createText } from "../../pkg/lanesheet-text/factory.js";
import { defaultWasm, type WasmName } from "../assets/beside.js";
import { crashCount, LaneSheetError } from "./errors.js";
import { fetchOrExplain, nameOf } from "./fetching.js";
import { phrase, translationInto } from "./words.js";

interface Bindings {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** One instance for each language on the page, fetched when first needed. A failed load is tried again next time. */
class LazyModule<Exports extends Bindings> {
  readonly #createBindings: () => Exports;
  readonly #name: WasmName;
  readonly #instances = new Map<string, Promise<Exports>>();
  #compiled: Promise<WebAssembly.Module> | undefined;
  #crashes = 0;

  constructor(createBindings: () => Exports, name: WasmName) {
    this.#createBindings = createBindings;
    this.#name = name;
  }

  /** A trap frees nothing, so what comes after one gets a new instance. */
  load(language = "en"): Promise<Exports> {
    if (this.#crashes !== crashCount()) this.#instances.clear();
    this.#crashes = crashCount();
    const forget = (error: unknown): never => {
      this.#compiled = undefined;
      this.#instances.delete(language);
      throw error;
    };
    const instance = this.#instances.get(language) ?? this.#instantiate().catch(forget);
    this.#instances.set(language, instance);
    return instance;
  }

  async #instantiate(): Promise<Exports> {
    this.#compiled ??= compile(this.#name);
    const bindings = this.#createBindings();
    await bindings.default({ module_or_path: await this.#compiled });
    return bindings;
  }
}

export type Engine = ReturnType<typeof createMain>;

const mainModule = new LazyModule(createMain, "lanesheet");
export const textModule = new LazyModule(createText, "lanesheet-text");

const translated = new WeakSet<Engine>();

export async function engineIn(language: string): Promise<Engine> {
  const [engine, { forWasm }] = await Promise.all([mainModule.load(language), translationInto(language)]);
  if (forWasm && !translated.has(engine)) {
    engine.setLanguage(language, forWasm);
    translated.add(engine);
  }
  return engine;
}

let wasmFolder: URL | undefined;

/** Says where a browser is to fetch `lanesheet.wasm` and `lanesheet-text.wasm`. Call it before a chart is opened. */
export function setWasmFolder(address: string | URL): void {
  wasmFolder = new URL(String(address).replace(/\/?$/, "/"), globalThis.document?.baseURI);
}

async function compile(name: WasmName): Promise<WebAssembly.Module> {
  const file = `${name}.wasm`;
  const place = wasmFolder ? new URL(file, wasmFolder) : await defaultWasm(name);
  const source = place instanceof URL ? await fetchWasm(place) : place;
  try {
    if (!(source instanceof Response)) return await WebAssembly.compile(source);
    // Streaming is faster, but takes the type only with no parameter after it.
    return await (source.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(source)
      : WebAssembly.compile(await source.arrayBuffer()));
  } catch (error) {
    // Streaming fails with a `TypeError` if the download breaks off.
    if (source instanceof Response && error instanceof TypeError)
      throw new LaneSheetError("network", phrase("connection-lost", { file }), error);
    throw /CSP|Content Security|unsafe-eval/i.test(String(error))
      ? new LaneSheetError("csp", phrase("policy-blocks-wasm"), error)
      : new LaneSheetError("unsupported", phrase("cannot-start", { file, cause: String(error) }), error);
  }
}

async function fetchWasm(url: URL): Promise<Response> {
  // Only a request of this kind is matched with a page's preload in WebKit too, which would otherwise fetch twice.
  const asPreloaded: RequestInit = { mode: "no-cors", credentials: "include" };
  const response = await fetchOrExplain(url, url.origin === globalThis.origin ? asPreloaded : {}).catch(
    (error: LaneSheetError) => {
      // It was redirected to another origin, whose answer only a CORS request may read.
      if (error.cause instanceof Response && error.cause.type === "opaque") return fetchOrExplain(url);
      throw error;
    },
  );
  const type = response.headers.get("Content-Type") ?? "?";
  // Many servers answer every unknown address with their app's page.
  if (type.startsWith("text/html"))
    throw new LaneSheetError("not-found", phrase("page-for-wasm", { address: url.href }));
  if (!type.toLowerCase().startsWith("application/wasm")) {
    throw new LaneSheetError("mime", phrase("wrong-mime-type", { file: nameOf(url), type: type }));
  }
  return response;
}
