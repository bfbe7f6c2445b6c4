/** Recent songs in IndexedDB. docs/viewer.md gives the format; changing it needs a new version and a migration. */
import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";

const VERSION = 1;
const LIST = "list";
const MAX_SONGS = 12;
const MAX_BYTES = 200e6;
/** So that one song cannot push all the others out. */
export const MAX_SONG_BYTES = MAX_BYTES / 4;

export interface Recent {
  key: string;
  title: string;
  artist: string;
  difficulty: string;
  /** A link's parameters. Without `src`, the song's files are stored too. */
  parameters: string;
  /** The size of the stored files. */
  bytes: number;
}

/** Not a `File`, which Safari's private windows refuse to store. */
interface StoredFile {
  name: string;
  bytes: ArrayBuffer;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("lanesheet.recents", "songs"));

/** The latest first. */
export async function recentSongs(): Promise<Recent[]> {
  return songsIn(await get(LIST, store()));
}

export async function storedFiles(key: string): Promise<File[] | undefined> {
  const files = await get<StoredFile[]>(["files", key], store());
  return files?.map(({ name, bytes }) => new File([bytes], name));
}

export async function keep(
  song: Omit<Recent, "bytes">,
  files: File[],
  isWanted: () => boolean,
): Promise<void> {
  const stored = await Promise.all(
    files.map(async (file): Promise<StoredFile> => ({ name: file.name, bytes: await file.arrayBuffer() })),
  );
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  await changeList((songs, records) => {
    if (!isWanted()) return songs;
    if (stored.length > 0) records.put(stored, ["files", song.key]);
    return [{ ...song, bytes }, ...songs.filter(({ key }) => key !== song.key)];
  });
}

/** Updates a song's entry, unless it has been forgotten. */
export function amend(song: Omit<Recent, "bytes">): Promise<void> {
  return changeList((songs) => songs.map((old) => (old.key === song.key ? { ...old, ...song } : old)));
}

/** With no key, forgets every song. */
export function forget(key?: string): Promise<void> {
  return changeList((songs) => songs.filter((song) => key !== undefined && song.key !== key));
}

/** In one transaction, so that two tabs lose nothing, and no files outlive their line in the list. */
function changeList(change: (songs: Recent[], records: IDBObjectStore) => Recent[]): Promise<void> {
  return store()("readwrite", async (records) => {
    const list = await promisifyRequest(records.get(LIST));
    if (list?.version > VERSION) throw new Error("The list is of a later version.");
    let total = 0;
    const fits = ({ bytes }: Recent, place: number): boolean => {
      total += bytes;
      return place < MAX_SONGS && total <= MAX_BYTES;
    };
    const songs = change(songsIn(list), records).filter(fits);
    for (const name of await promisifyRequest(records.getAllKeys()))
      if (Array.isArray(name) && !songs.some(({ key }) => key === name[1])) records.delete(name);
    records.put({ version: VERSION, songs }, LIST);
    await promisifyRequest(records.transaction);
  });
}

function songsIn(list: { version: number; songs: Recent[] } | undefined): Recent[] {
  return list?.version === VERSION ? list.songs : [];
}
