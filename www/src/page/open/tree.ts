import { foldersOf, type Item, type TreeFile } from "../../folders.js";

/** Call during the drop or paste event: the transfer is emptied when that ends. */
export function transferredItems(transfer: DataTransfer): Item[] {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

export async function treeOf(items: Item[]): Promise<TreeFile[]> {
  const folders: TreeFile[][] = [];
  for await (const files of foldersOf(items)) folders.push(files);
  return folders.flat();
}

/** Each file is named by its path. One that has vanished, as an editor's temporary file does, is left out. */
export async function filesOf(tree: TreeFile[]): Promise<File[]> {
  const named = async ({ path, read }: TreeFile): Promise<File[]> => {
    const file = await read().catch(() => undefined);
    return file ? [new File([file], path, { lastModified: file.lastModified, type: file.type })] : [];
  };
  return (await Promise.all(tree.map(named))).flat();
}
