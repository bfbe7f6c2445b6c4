/** A link that holds a local chart in its fragment, which no server sees. docs/viewer.md gives the format. */
import { zipSync } from "fflate";
import type { LaneSheetError, Summary } from "../lanesheet.js";
import { localParametersOf } from "../link.js";
import { openLinked } from "./open/load.js";
import { sheet } from "./sheet.js";
import { showToast } from "./toast.js";
import { words } from "./words.js";

const VERSION = "1";
export const MAX_LINK_LENGTH = 32_000;
/** No chart compresses so well that more could fit, and compressing it would keep the user waiting. */
const MAX_BYTES = 4 << 20;

interface Packed {
  summary: Summary;
  /** In base64url, or nothing if it is far too long. */
  zip: string | undefined;
  prefix: string;
}

let packed: Packed | undefined;
const fragmentFiles = new WeakSet<File>();

/** Whether the current song came from a URL fragment. */
export function isFromFragment(): boolean {
  return sheet.source instanceof File && fragmentFiles.has(sheet.source);
}

/** The fragment for the current chart, once `pack` has made it, and if it is short enough. */
export function fragment(): string | undefined {
  if (!packed?.zip || packed.summary !== sheet.summary) return undefined;
  // The chart comes last, so that any truncation of the link is detected.
  const text = `#v=${VERSION}&${localParametersOf(sheet, packed.prefix)}&zip=${packed.zip}`;
  return location.origin.length + location.pathname.length + text.length <= MAX_LINK_LENGTH
    ? text
    : undefined;
}

export async function pack(): Promise<void> {
  const summary = sheet.summary;
  if (!summary || packed?.summary === summary) return;
  const { files = [], prefix = "" } = (await sheet.files("chart")) ?? {};
  const entry = async (file: File): Promise<[string, Uint8Array]> => [
    file.name.slice(prefix.length),
    new Uint8Array(await file.arrayBuffer()),
  ];
  const mayFit = files.reduce((sum, { size }) => sum + size, 0) <= MAX_BYTES;
  const bytes =
    mayFit &&
    zipSync(Object.fromEntries(await Promise.all(files.map(entry))), { level: 9, mtime: "2000-01-01" });
  const zip = bytes && bytes.length < MAX_LINK_LENGTH ? btoa(String.fromCharCode(...bytes)) : undefined;
  if (summary === sheet.summary)
    packed = { summary, prefix, zip: zip?.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
}

export function holdsChart(hash: string): boolean {
  return hash.startsWith("#v=");
}

export async function openFragment(hash: string): Promise<void> {
  const parameters = new URLSearchParams(hash.slice(1));
  if (Number(parameters.get("v")) > Number(VERSION)) return showToast(words("link-is-newer"), "error");
  try {
    const text = atob(parameters.get("zip")?.replaceAll("-", "+").replaceAll("_", "/") ?? "");
    const file = new File([Uint8Array.from(text, (byte) => byte.charCodeAt(0))], "link.zip");
    fragmentFiles.add(file);
    // A map's other difficulties are absent on purpose, so this replaces the warning about them.
    if (await openLinked(file, parameters)) showToast(words("link-opened"), "passing");
  } catch (error) {
    const { code } = error as LaneSheetError;
    if (error instanceof DOMException || ["damaged", "not-a-chart", "unsupported"].includes(code))
      showToast(words("link-damaged"), "error");
  }
}
