/** Which files are watched for saves. Opening never waits for this, nor depends on it. */

import { byId } from "../../dom.js";
import { type Item, isFolder, pathOf } from "../../folders.js";
import { addActions } from "../actions.js";
import { sheet } from "../sheet.js";
import { showToast } from "../toast.js";
import { words } from "../words.js";
import { canPickHandles, pickHandles } from "./handles.js";
import { watch } from "./watching.js";

const button = byId("watch");
let opened: { items: Item[]; watching: AbortController } | undefined;

export function setUpSaves(): void {
  sheet.on("load", () => sheet.arrival === "new-song" && stop());
  if (canPickHandles()) addActions("revise", { name: "watch", keys: ["z"], run: () => void pickToWatch() });
}

/** Call once `items` are open. Chromium never gives the handles for some places, such as Program Files. */
export async function follow(
  items: Item[],
  watchable: FileSystemHandle[] | Promise<FileSystemHandle[]>,
): Promise<void> {
  stop();
  opened = { items, watching: new AbortController() };
  const { signal } = opened.watching;
  button.hidden = !canPickHandles();
  const handles = await watchable;
  if (handles.length === 0 || signal.aborted) return;
  button.hidden = true;
  await watch(handles, items, signal);
}

function stop(): void {
  opened?.watching.abort();
  opened = undefined;
  button.hidden = true;
}

async function pickToWatch(): Promise<void> {
  if (!opened || button.hidden) return;
  const before = opened;
  const names = [...new Set(before.items.map((item) => pathOf(item).split("/")[0]))];
  const hasFolder = before.items.some((item) => isFolder(item) || pathOf(item).includes("/"));
  const handles = await pickHandles(hasFolder ? "folder" : "files").catch(({ message }: Error) =>
    showToast(message, "error"),
  );
  if (!handles?.length || opened !== before) return;
  if (!handles.every(({ name }) => names.includes(name)))
    return showToast(words("watch-what-is-open", { names: names.slice(0, 3).join(", ") }), "error");
  showToast(words("watching"), "passing");
  await follow(before.items, handles);
}
