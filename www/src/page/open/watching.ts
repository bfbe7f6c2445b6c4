import type { Item, TreeFile } from "../../folders.js";
import { sheet } from "../sheet.js";
import { filesOf, treeOf } from "./tree.js";

const POLL_MS = 100;
/** A file that is still the same after this long is taken to be written. */
const SETTLE_MS = 60;
/** A chart that is missing for this long has been renamed or deleted, and is not just being saved. */
const GONE_MS = 1000;
/** In a larger folder, only the files beside the current chart are polled. */
const MAX_POLLED = 40;
/** New files are looked for once in this many polls. */
const POLLS_PER_LISTING = 20;
const MAX_LISTED_TREE = 500;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Reloads the sheet whenever a file has changed since `opened` was read, until aborted. */
export async function watch(handles: FileSystemHandle[], opened: Item[], signal: AbortSignal): Promise<void> {
  // Reading the source again, as for another encoding, starts its listing over.
  while (!signal.aborted && !(await sheet.allSongs().catch(() => []))) await pause(POLL_MS);
  if (signal.aborted) return;
  const [openedTree, firstTree] = await Promise.all([treeOf(opened), treeOf(handles)]);
  let tree = firstTree;
  const list = async (): Promise<void> => {
    tree = await treeOf(handles);
  };
  // A library's files are too many to stamp at once, so each is stamped when it is first polled.
  const unstamped = new Map(openedTree.map((file) => [file.path, file]));
  let known = new Map<string, string>();
  // Handles leave out names that Windows would refuse. Those files cannot be watched, but stay open.
  const listed = new Set(tree.map(({ path }) => path));
  const unlisted = await filesOf(openedTree.filter(({ path }) => !listed.has(path)));

  for (let poll = 1; !signal.aborted; poll++, await pause(POLL_MS)) {
    // A save must not supersede something else that is being opened.
    if (sheet.isBusy) continue;
    if (poll % POLLS_PER_LISTING === 0 && tree.length <= MAX_LISTED_TREE) await list();
    const watched = polled(tree);
    for (const file of await filesOf(watched.flatMap(({ path }) => unstamped.get(path) ?? []))) {
      known.set(file.name, stampOf(file));
      unstamped.delete(file.name);
    }
    const seen = await filesOf(watched);
    const shown = sheet.summary?.file ?? "";
    const isGoneFrom = (files: File[]): boolean =>
      known.has(shown) && ![...files, ...unlisted].some(({ name }) => name === shown);
    if (!isGoneFrom(seen) && seen.every((file) => known.get(file.name) === stampOf(file))) continue;

    await pause(isGoneFrom(seen) ? GONE_MS : SETTLE_MS);
    await list();
    const files = await filesOf(tree);
    const settled = stampsOf(files);
    const isStillChanging = seen.some(
      (file) => settled.has(file.name) && settled.get(file.name) !== stampOf(file),
    );
    if (signal.aborted || sheet.isBusy || isStillChanging || (isGoneFrom(files) && !isGoneFrom(seen)))
      continue;
    const whole = !isGoneFrom(files);
    const loading = sheet.load([...files, ...unlisted], { reload: true, whole });
    // A reload that another change has superseded is tried again.
    if (
      await loading.then(
        (summary) => !summary,
        () => false,
      )
    )
      continue;
    known = settled;
    unstamped.clear();
  }
}

function polled(tree: TreeFile[]): TreeFile[] {
  if (tree.length <= MAX_POLLED) return tree;
  const shown = sheet.summary?.file ?? "";
  const folder = shown.slice(0, shown.lastIndexOf("/") + 1);
  // The chart itself or the zip that holds it, then its neighbours.
  const own = tree.filter(({ path }) => shown === path || shown.startsWith(`${path}/`));
  return [...own, ...tree.filter(({ path }) => path.startsWith(folder)).slice(0, MAX_POLLED)];
}

function stampOf({ size, lastModified }: File): string {
  return `${size} ${lastModified}`;
}

function stampsOf(files: File[]): Map<string, string> {
  return new Map(files.map((file) => [file.name, stampOf(file)]));
}
