/** Stores the current song, and its place, among the recent ones. */
import type { FileSet, Song } from "../../lanesheet.js";
import { linkParametersOf, localParametersOf } from "../../link.js";
import { isFromFragment } from "../chart-link.js";
import { settings, storedSettings } from "../settings.js";
import { onNewChart, sheet } from "../sheet.js";
import { showToastIfIdle } from "../toast.js";
import { words } from "../words.js";
import { amend, forget, keep, MAX_SONG_BYTES, type Recent } from "./store.js";

/** Writes go in order, and the list is read after them. */
let writing: Promise<unknown> = Promise.resolve();

let lastPlace = "";

export function setUpKeeping(): void {
  let kept: Song | undefined;
  let keptKey = "";
  onNewChart(() => {
    const [before, { key }] = [keptKey, shownSong()];
    // Editing the title changes the key, and must not fill the list with old saves.
    if (sheet.arrival === "revision" && before !== key)
      writing = writing.then(() => forget(before)).catch(() => {});
    if (sheet.song !== kept) keepSong();
    [kept, keptKey] = [sheet.song, key];
  });
}

export function keepSong(): void {
  const song = sheet.song;
  const isQuiet = sheet.arrival !== "new-song";
  const work = async (): Promise<void> => {
    // The sheet is painted first.
    await new Promise((resolve) => setTimeout(resolve));
    if (!isKeeping() || sheet.song !== song) return;
    if (sheet.address) return keep(shownSong(), [], isKeeping);
    const message = (await keepFiles(song, "song-and-media"))
      ? ""
      : (await keepFiles(song, "song"))
        ? words("kept-without-media")
        : words("not-kept");
    if (message && !isQuiet && sheet.song === song) showToastIfIdle(message);
  };
  writing = writing.then(work).catch(() => {});
}

/** Returns what a reload needs to come back to it. */
export function keepPlace(): Pick<Recent, "key" | "parameters"> | null {
  if (!isKeeping()) return null;
  const song = shownSong();
  if (JSON.stringify(song) !== lastPlace) writing = writing.then(() => amend(song)).catch(() => {});
  lastPlace = JSON.stringify(song);
  return { key: song.key, parameters: song.parameters };
}

export function pendingWrites(): Promise<unknown> {
  return writing;
}

function isKeeping(): boolean {
  return settings.recents && storedSettings().recents !== false;
}

async function keepFiles(song: Song | undefined, set: FileSet): Promise<boolean> {
  try {
    if (sheet.song !== song) return false;
    const [shown, { files = [] } = {}] = [shownSong(), await sheet.files(set)];
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_SONG_BYTES) return false;
    await keep(shown, files, isKeeping);
    return true;
  } catch {
    return false;
  }
}

function shownSong(): Omit<Recent, "bytes"> {
  const { song, summary, address } = sheet;
  const { title = "", artist = "", difficulty = "" } = summary?.caption ?? {};
  const files = [...new Set(song?.charts.map(({ file }) => file))].sort();
  return {
    key: JSON.stringify([address ?? (isFromFragment() ? "#" : ""), song?.title, song?.artist, ...files]),
    parameters: String(linkParametersOf(sheet) ?? localParametersOf(sheet)),
    title,
    artist,
    difficulty,
  };
}
