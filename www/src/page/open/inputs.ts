import { byId } from "../../dom.js";
import type { Item } from "../../folders.js";
import { addActions } from "../actions.js";
import { followLink } from "../address.js";
import { holdsChart, openFragment } from "../chart-link.js";
import { isAudio, useAudioFile } from "../playback-controls.js";
import { sheet } from "../sheet.js";
import { showToast } from "../toast.js";
import { dialog } from "../widgets.js";
import { words } from "../words.js";
import { droppedHandles } from "./handles.js";
import { isLink, parametersOf } from "./links.js";
import { beginOpening, open } from "./load.js";
import { follow } from "./saves.js";
import { transferredItems } from "./tree.js";

const openDialog = dialog("open-dialog");

export function setUpInputs(): void {
  for (const sample of document.querySelectorAll<HTMLElement>("[data-sample]")) {
    sample.addEventListener("click", () => {
      openDialog.close();
      void followLink(new URLSearchParams(`src=${sample.dataset.sample}`));
    });
  }
  byId("open-address").addEventListener("submit", (event) => {
    event.preventDefault();
    void openLink(byId<HTMLInputElement>("address").value);
  });
  listenForDrops();
  document.addEventListener("paste", (event) => {
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (event.clipboardData && !isTyping) openTransfer(event.clipboardData, false);
  });
  sheet.on("load", () => {
    if (sheet.arrival === "revision") return;
    document.body.dataset.state = "loaded";
    openDialog.append(byId("opener"));
    sheet.focus({ focusVisible: false } as FocusOptions);
  });
  addActions(
    "open",
    { name: "open-file", keys: ["o"], run: picker("file-picker") },
    { name: "open-folder", keys: ["O"], run: picker("folder-picker") },
    {
      name: "open",
      keys: ["L"],
      run: () => (sheet.summary ? openDialog.showModal() : byId("address").focus()),
    },
  );
}

/** A file input, since the pickers that give handles refuse the folders where games keep their songs. */
function picker(inputId: string): () => void {
  const input = byId<HTMLInputElement>(inputId);
  input.addEventListener("change", () => {
    if (input.files?.length) void openFiles([...input.files], []);
    // Cleared, so that picking the same file again fires `change`.
    input.value = "";
  });
  return () => input.click();
}

function listenForDrops(): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle("dropping", isOn);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || highlight(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    highlight(false);
    if (event.dataTransfer) openTransfer(event.dataTransfer, true);
  });
}

function openTransfer(transfer: DataTransfer, isDrop: boolean): void {
  if (transfer.types.includes("Files"))
    void openFiles(transferredItems(transfer), isDrop ? droppedHandles(transfer) : []);
  else openText(transfer.getData("text/plain"));
}

/** A link, or a chart's own text. */
export function openText(text: string): void {
  if (isLink(text)) void openLink(text);
  // Pasted text has no encoding to doubt, and the BOM says so.
  else if (text.trim())
    void openFiles([new File(["\ufeff", text.replace(/^\ufeff/, "")], words("pasted-chart"))], []);
}

async function openLink(text: string): Promise<void> {
  openDialog.close();
  const [isLatest, hash] = [beginOpening(), text.trim().replace(/^[^#]*/, "")];
  if (holdsChart(hash)) return openFragment(hash);
  const parameters = await parametersOf(text).catch(
    ({ message }: Error) => isLatest() && showToast(message, "error"),
  );
  if (parameters && isLatest()) await followLink(parameters);
}

export async function openFiles(
  items: Item[],
  watchable: FileSystemHandle[] | Promise<FileSystemHandle[]>,
): Promise<void> {
  openDialog.close();
  const [first] = items;
  if (sheet.summary && items.length === 1 && first instanceof File && isAudio(first))
    return useAudioFile(first);
  if (await open(items, { reload: "auto" })) await follow(items, watchable);
}
