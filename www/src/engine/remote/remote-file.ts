import { chartExtensions } from "../../../pkg/constants.json";
import { sameItems } from "../../same-items.js";
import { LaneSheetError } from "../errors.js";
import { nameOf } from "../fetching.js";
import type { OnProgress } from "../progress.js";
import type { SourceFile } from "../source-file.js";
import { phrase } from "../words.js";
import { download, type Reply } from "./download.js";
import { ReadAhead } from "./read-ahead.js";

/** Enough to tell a zip from a chart. */
const HEAD_BYTES = 32 << 10;
/** Holds the directory of a song's zip. A larger file's directory is left for wasm to ask for. */
const TAIL = { bytes: 16 << 10, largestFile: 16 << 20 };
/** Up to this, one more request for all of a file is quicker than several for parts. */
const SMALL_BYTES = 1 << 20;
/** These files are read whole anyway, and asking for a range would turn the server's compression off. */
const READ_WHOLE = new RegExp(`\\.(${[...chartExtensions, "json", "txt"].join("|")})$`, "i");

/** A file on a server, read by HTTP Range where that works and downloaded whole where not. */
export async function remoteFile(
  url: URL,
  name: string | undefined,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<SourceFile> {
  const asFile = ({ response, body }: Reply): SourceFile => ({
    path: name ?? servedName(url, response),
    size: body.size,
    read: (start, end) => bytesOf(body.slice(start, end)),
    readSibling: siblingReader(response, signal),
  });
  if (READ_WHOLE.test(name ?? nameOf(url)) || !url.protocol.startsWith("http"))
    return asFile(await download(url, { signal }, onProgress));

  // Download endpoints count every hit, so later requests go to where the first one led.
  let target = url;
  const request = async (range?: [start: number, end: number]): Promise<Reply> => {
    const headers: HeadersInit = range ? { Range: `bytes=${range[0]}-${range[1] - 1}` } : {};
    // Cached ranges of an older file would be mixed with fresh ones of the new.
    const from = (address: URL): Promise<Reply> =>
      download(address, { signal, headers, cache: "no-store" }, onProgress);
    const reply = await from(target).catch((error: LaneSheetError) => {
      // A signed URL expires, and its refusal may have no CORS header.
      if (target.href === url.href || !["http", "not-found", "cors"].includes(error.code)) throw error;
      return from(url);
    });
    target = new URL(reply.response.url || url);
    return reply;
  };

  // A server that ranges over its compressed form of a file sends a piece that cannot be decoded.
  const first = await request([0, HEAD_BYTES]).catch((error: LaneSheetError) => {
    if (error.code === "network" && error.cause) return request();
    throw error;
  });
  if (first.response.status === 200) return asFile(first);
  const size =
    first.body.size === HEAD_BYTES
      ? await sizeOf(first.response, target, signal)
      : statedSize(first.response);
  if (size === first.body.size) return asFile(first);
  if (first.body.size !== HEAD_BYTES || !(size > SMALL_BYTES)) return asFile(await request());

  const [head, path] = [bytesOf(first.body), asFile(first).path];
  const changed = (): LaneSheetError =>
    new LaneSheetError("network", phrase("changed-on-server", { file: path }));
  let whole: Promise<Reply> | undefined;
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    if (end <= HEAD_BYTES) return (await head).subarray(start, end);
    if (!whole) {
      const reply = await request([start, end]);
      const isWhole = reply.response.status === 200;
      if ((statedSize(reply.response) || size) !== size) throw changed();
      if (!isWhole && isValidRange(reply, start, end, first.response)) return bytesOf(reply.body);
      whole ??= isWhole ? Promise.resolve(reply) : request();
      whole.catch(() => (whole = undefined));
    }
    const { body } = await whole;
    if (body.size !== size || !sameItems(await bytesOf(body.slice(0, HEAD_BYTES)), await head))
      throw changed();
    return bytesOf(body.slice(start, end));
  };
  const ahead = new ReadAhead(read);
  // A zip's directory is fetched while the wasm still loads.
  if (size <= TAIL.largestFile) ahead.prefetch(size - TAIL.bytes, size);
  return {
    path,
    size,
    read: (...range) => ahead.read(...range),
    expectRead: (...range) => ahead.expect(...range),
  };
}

/** Only a file that is served under a chart's name lies in a folder. A download endpoint does not. */
function siblingReader({ url }: Response, signal: AbortSignal): SourceFile["readSibling"] {
  if (!url.startsWith("http") || !READ_WHOLE.test(nameOf(new URL(url)))) return undefined;
  return async (name) => {
    try {
      return await bytesOf((await download(new URL(`./${encodeURIComponent(name)}`, url), { signal })).body);
    } catch (error) {
      // A page that says "not found" often has no CORS header, and object stores say "forbidden" instead.
      const { code, cause } = error as LaneSheetError;
      if (code === "not-found" || code === "cors" || (cause instanceof Response && cause.status === 403))
        return undefined;
      throw error;
    }
  };
}

/** Whether a reply is the range that was asked for, of the same file, as far as its server lets that be seen. */
function isValidRange(
  { response: { headers }, body }: Reply,
  start: number,
  end: number,
  first: Response,
): boolean {
  return (
    body.size === end - start &&
    (headers.get("Content-Range")?.includes(` ${start}-`) ?? true) &&
    headers.get("Last-Modified") === first.headers.get("Last-Modified")
  );
}

/** The name that the server gives, or else the one in the URL that it redirects to, or in the original URL. */
function servedName(url: URL, response: Response): string {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const [, encoded] = disposition.match(/filename\*\s*=\s*utf-8'[^']*'([^;\s]+)/i) ?? [];
  const [, quoted, bare] = disposition.match(/filename\s*=\s*(?:"([^"]+)"|([^;\s]+))/i) ?? [];
  const stated = encoded ? nameOf(new URL(`/${encoded}`, url)) : (quoted ?? bare);
  const redirected = response.redirected ? nameOf(new URL(response.url)) : "";
  return stated?.split(/[/\\]/).at(-1) || (redirected.includes(".") ? redirected : nameOf(url));
}

/** NaN if it is hidden. */
function statedSize(partial: Response): number {
  return Number(partial.headers.get("Content-Range")?.split("/")[1]);
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** Another origin often hides Content-Range, but it cannot hide Content-Length. */
async function sizeOf(partial: Response, url: URL, signal: AbortSignal): Promise<number> {
  // With a range the browser declines compression, so this is the length of the file itself.
  const init = { method: "HEAD", signal, cache: "no-store", headers: { Range: "bytes=0-" } } as const;
  const ask = async (): Promise<number> =>
    Number((await download(url, init)).response.headers.get("Content-Length"));
  return statedSize(partial) || ask().catch(() => Number.NaN);
}
