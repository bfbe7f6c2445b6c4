import { foldersOf, type Item, isFolder, pathOf, type TreeFile } from "../folders.js";
import { LaneSheetError } from "./errors.js";
import type { OnProgress } from "./progress.js";
import { remoteFile } from "./remote/remote-file.js";
import type { SourceFile } from "./source-file.js";
import { phrase } from "./words.js";

/** A URL, bytes, a `Blob`, or `File`s and dropped folders. A `File`'s name or relative path says where it lies. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView | Blob | Iterable<Item>;

/** What a source holds. */
export interface Contents {
  /** The next folder's files, or nothing at the end. Those that the browser withholds are only paths. */
  next(): Promise<(SourceFile | string)[] | undefined>;
  /** Whether it is all that a folder holds. */
  isFolder: boolean;
}

export interface Opening {
  source: Source;
  name: string | undefined;
  /** An id, a file or a difficulty name. The folder of that chart is read first. */
  chart?: string | undefined;
  signal: AbortSignal;
  onProgress: OnProgress;
}

export async function contentsOf({ source, name, chart, signal, onProgress }: Opening): Promise<Contents> {
  if (isAddress(source)) return singleFile(await remoteFile(resolve(source), name, signal, onProgress));
  if (source instanceof Blob) return singleFile(blobFile(source, name ?? pathOf(source as File)));
  if (ArrayBuffer.isView(source))
    return singleFile(memoryFile(new Uint8Array(source.buffer, source.byteOffset, source.byteLength), name));
  if (!(Symbol.iterator in source)) return singleFile(memoryFile(new Uint8Array(source), name));

  const items = [...source];
  const folders = foldersOf(items, chart);
  const open = ({ path, read }: TreeFile): Promise<SourceFile | string> =>
    read().then(
      (file) => blobFile(file, path),
      () => path,
    );
  return {
    next: async () => {
      const { value } = await folders.next();
      return value && Promise.all(value.map(open));
    },
    isFolder: items.some((item) => isFolder(item) || (items.length > 1 && pathOf(item).includes("/"))),
  };
}

function singleFile(file: SourceFile): Contents {
  const folders = [[file]];
  return { next: async () => folders.pop(), isFolder: false };
}

/** A source that can be opened again, which an iterator of files cannot. */
export function reusable(source: Source): Source {
  return isAddress(source) || ArrayBuffer.isView(source) || !(Symbol.iterator in source)
    ? source
    : [...source];
}

export function isAddress(source: Source): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

export function resolve(address: string | URL): URL {
  try {
    return new URL(address, globalThis.document?.baseURI);
  } catch (error) {
    throw new LaneSheetError("network", phrase("not-an-address", { address: String(address) }), error);
  }
}

function memoryFile(bytes: Uint8Array, path = "chart"): SourceFile {
  return { path, size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

function blobFile(blob: Blob, path: string): SourceFile {
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    try {
      return new Uint8Array(await blob.slice(start, end).arrayBuffer());
    } catch (error) {
      throw new LaneSheetError("unreadable", phrase("file-changed"), error);
    }
  };
  return { path, size: blob.size, read };
}
