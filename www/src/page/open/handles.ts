/** The parts of the File System Access API that only Chromium has. */
interface Pickers {
  showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemHandle[]>;
  showDirectoryPicker?(): Promise<FileSystemHandle>;
}
type ItemWithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

export function canPickHandles(): boolean {
  return "showDirectoryPicker" in window;
}

/** None if the user cancels. */
export async function pickHandles(kind: "files" | "folder"): Promise<FileSystemHandle[]> {
  const pickers = window as Pickers;
  try {
    const picking =
      kind === "files" ? pickers.showOpenFilePicker?.({ multiple: true }) : pickers.showDirectoryPicker?.();
    return [(await picking) ?? []].flat();
  } catch (error) {
    if ((error as Error).name === "AbortError") return [];
    throw error;
  }
}

/** Call during the drop event. None unless every item has one. */
export async function droppedHandles(transfer: DataTransfer): Promise<FileSystemHandle[]> {
  // Asking on an insecure page has been known to crash the tab.
  const items: ItemWithHandle[] = isSecureContext
    ? [...transfer.items].filter((item) => item.kind === "file")
    : [];
  const handles = await Promise.all(items.map((item) => item.getAsFileSystemHandle?.().catch(() => null)));
  return handles.every(Boolean) ? (handles as FileSystemHandle[]) : [];
}
