import { LaneSheetError } from "../errors.js";
import { fetchOrExplain, nameOf } from "../fetching.js";
import type { OnProgress } from "../progress.js";
import { phrase } from "../words.js";

/** The waits before each further try, unless the server names its own. */
const RETRY_WAITS_MS = [300, 1200];
const MAX_RETRY_AFTER_MS = 10_000;
/** With no byte for this long, a request is given up. */
const STALL_SECONDS = 20;
const MAX_DOWNLOAD_MIB = 1024;

export interface Reply {
  response: Response;
  body: Blob;
}

export type Init = RequestInit & { signal: AbortSignal };

/** Downloads a whole response. A lost connection or a busy server is retried, twice at most. */
export async function download(url: URL, init: Init, onProgress?: OnProgress): Promise<Reply> {
  for (let tries = 0; ; tries++) {
    try {
      return await downloadOnce(url, init, onProgress);
    } catch (error) {
      init.signal.throwIfAborted();
      const wait = waitAfter(error, tries);
      if (wait === undefined) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

function waitAfter(error: unknown, tries: number): number | undefined {
  const usual = RETRY_WAITS_MS[tries];
  if (usual === undefined || !(error instanceof LaneSheetError)) return undefined;
  // A stall, which has no `cause`, has already waited long enough.
  if (error.code === "network") return error.cause ? usual : undefined;
  if (!(error.cause instanceof Response) || ![429, 502, 503, 504].includes(error.cause.status))
    return undefined;
  const stated = error.cause.headers.get("Retry-After") ?? "";
  const wait = Math.max(usual, Number(stated) * 1000 || Date.parse(stated) - Date.now() || 0);
  return wait <= MAX_RETRY_AFTER_MS ? wait : undefined;
}

async function downloadOnce(url: URL, init: Init, onProgress: OnProgress | undefined): Promise<Reply> {
  const [request, file] = [new AbortController(), nameOf(url)];
  const cancel = (): void => request.abort(init.signal.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    const stall = (): void =>
      request.abort(new LaneSheetError("network", phrase("stalled", { file, seconds: STALL_SECONDS })));
    clearTimeout(timer);
    timer = setTimeout(stall, STALL_SECONDS * 1000);
  };
  init.signal.throwIfAborted();
  init.signal.addEventListener("abort", cancel);
  try {
    restartTimer();
    const response = await fetchOrExplain(url, { ...init, signal: request.signal });
    const total = Number(response.headers.get("Content-Length")) || undefined;
    const reader = init.method === "HEAD" ? undefined : response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let done = 0; reader;) {
      if (Math.max(done, total ?? 0) > MAX_DOWNLOAD_MIB * 2 ** 20) {
        await reader.cancel();
        throw new LaneSheetError("limit", phrase("download-too-large", { most: String(MAX_DOWNLOAD_MIB) }));
      }
      restartTimer();
      const { value } = await reader.read().catch((error: unknown) => {
        request.signal.throwIfAborted();
        throw new LaneSheetError("network", phrase("connection-lost", { file }), error);
      });
      if (!value) break;
      chunks.push(value);
      done += value.length;
      if (response.status === 200) onProgress?.({ done, total, unit: "bytes" });
    }
    return { response, body: new Blob(chunks) };
  } finally {
    clearTimeout(timer);
    init.signal.removeEventListener("abort", cancel);
  }
}
