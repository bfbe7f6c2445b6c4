import { LaneSheetError } from "./errors.js";
import { phrase } from "./words.js";

/** A browser reports a policy violation in a task of its own, shortly after the fetch has failed. */
const VIOLATION_WAIT_MS = 50;

/** `fetch`, with a message of its own for each way of failing. The browser itself says only "failed". */
export async function fetchOrExplain(url: URL, init: RequestInit = {}): Promise<Response> {
  let isBlocked = false;
  const noteViolation = (event: SecurityPolicyViolationEvent): void => {
    isBlocked ||=
      event.disposition === "enforce" &&
      event.effectiveDirective === "connect-src" &&
      url.href.startsWith(event.blockedURI);
  };
  globalThis.document?.addEventListener("securitypolicyviolation", noteViolation);
  let response: Response;
  try {
    response = await fetch(url, init);
  } catch (error) {
    init.signal?.throwIfAborted();
    await new Promise((resolve) => setTimeout(resolve, VIOLATION_WAIT_MS));
    if (isBlocked) throw blocked(url, error);
    response = await retryIfReachable(url, init, error);
  } finally {
    globalThis.document?.removeEventListener("securitypolicyviolation", noteViolation);
  }
  // An empty file has no range to give.
  if (response.ok || response.status === 416) return response;
  throw response.status === 404 || response.status === 410
    ? new LaneSheetError("not-found", phrase("not-found", { file: nameOf(url), status: response.status }))
    : new LaneSheetError("http", phrase("refused", { file: nameOf(url), status: response.status }), response);
}

export function nameOf(url: URL): string {
  const name = url.protocol.startsWith("http") ? (url.pathname.split("/").at(-1) ?? "") : "";
  try {
    return decodeURIComponent(name) || "chart";
  } catch {
    return name;
  }
}

function blocked(url: URL, cause: unknown): LaneSheetError {
  const message = phrase("policy-blocks-file", { file: nameOf(url), origin: url.origin });
  return new LaneSheetError("csp", message, cause);
}

/** A browser reports a CORS failure and a dropped connection alike. It is CORS if only a no-cors request works. */
async function retryIfReachable(url: URL, init: RequestInit, cause: unknown): Promise<Response> {
  const probe = (): Promise<boolean> =>
    fetch(url, { method: "HEAD", mode: "no-cors", signal: init.signal ?? null }).then(Boolean, () => false);
  if (url.origin === globalThis.origin || !(await probe()))
    throw new LaneSheetError("network", phrase("unreachable", { file: nameOf(url) }), cause);
  return fetch(url, init).catch(() => {
    init.signal?.throwIfAborted();
    throw new LaneSheetError("cors", phrase("cors", { file: nameOf(url), origin: url.origin }), cause);
  });
}
