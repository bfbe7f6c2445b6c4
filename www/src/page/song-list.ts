import { button, byId, h } from "../dom.js";
import { withSeparators } from "../format.js";
import { ignoreErrors } from "../ignore-errors.js";
import type { Failure } from "../lanesheet.js";
import { labelOf } from "../listing.js";
import { folded, matcherOf } from "../search.js";
import { addActions } from "./actions.js";
import { sheet } from "./sheet.js";
import { findSongs, type Match, titleOf } from "./song-search.js";
import { dialog } from "./widgets.js";
import { words } from "./words.js";

/** Rows are built this many at a time, as scrolling nears the last. */
const ROWS_PER_BATCH = 60;

const songsDialog = dialog("songs-dialog");
const search = byId<HTMLInputElement>("song-search");
const [game, level] = [byId<HTMLSelectElement>("song-game"), byId<HTMLSelectElement>("song-level")];
const list = byId("song-list");
/** The rows that match, of the songs that have been searched, and how many of them have been built. */
let [rows, searched, built]: [(Match | Failure)[], number, number] = [[], 0, 0];

export function setUpSongList(): void {
  addActions("open", { name: "songs", keys: ["/"], run: showSongList });
  for (const field of [search, game, level]) field.addEventListener("input", fillList);
  for (const area of [search, list]) area.addEventListener("keydown", takeKey);
  list.addEventListener("scroll", buildRows);
  sheet.on("load", () => {
    if (sheet.arrival === "new-song") search.value = game.value = level.value = "";
    showCount();
    if (songsDialog.open) fillList();
  });
  sheet.on("songs", () => {
    showCount();
    if (!songsDialog.open) return;
    offerFilters();
    extendList();
  });
}

function showCount(): void {
  byId("show-songs").hidden = sheet.songs.length + sheet.failures.length < 2;
  byId("song-count").textContent = `${withSeparators(sheet.songs.length)}${sheet.isListing ? "…" : ""}`;
  byId("still-listing").hidden = !sheet.isListing;
}

function showSongList(): void {
  if (byId("show-songs").hidden) return;
  offerFilters();
  songsDialog.showModal();
  fillList();
  search.select();
}

function offerFilters(): void {
  const [games, levels] = [new Map<string, string>(), new Set<number>()];
  for (const { meta, gameName } of sheet.songs.flatMap(({ charts }) => charts)) {
    games.set(meta.game, gameName);
    if (meta.level !== undefined) levels.add(meta.level);
  }
  offer(game, words("any-game"), [...games.keys()], (id) => games.get(id) ?? id);
  offer(level, words("any-level"), [...levels].sort((a, b) => a - b).map(String), (number) =>
    words("level-number", { number }),
  );
  byId("song-filters").hidden = game.hidden && level.hidden;
}

function offer(
  filter: HTMLSelectElement,
  any: string,
  values: string[],
  nameOf: (value: string) => string,
): void {
  // Replacing the options would close the menu under the user's hand.
  if (`,${values}` === `${[...filter.options].map(({ value }) => value)}`) return;
  const chosen = values.includes(filter.value) ? filter.value : "";
  filter.replaceChildren(
    h("option", { value: "" }, any),
    ...values.map((value) => h("option", { value }, nameOf(value))),
  );
  filter.value = chosen;
  filter.hidden = values.length < 2;
}

function takeKey(event: KeyboardEvent): void {
  const stops = [search, ...list.querySelectorAll("button")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const opensFirst = event.key === "Enter" && event.target === search;
  if (event.isComposing || !(step || opensFirst)) return;
  event.preventDefault();
  if (step) stops[stops.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  else stops[1]?.click();
}

function fillList(): void {
  [rows, searched, built] = [[], 0, 0];
  list.replaceChildren();
  extendList();
}

/** Adds the songs that have been listed since the last call. What could not be read comes last. */
function extendList(): void {
  const query = { text: search.value, game: game.value, level: level.value };
  rows = rows.concat(findSongs(sheet.songs.slice(searched), query));
  searched = sheet.songs.length;
  if (!sheet.isListing && !query.game && !query.level) {
    const matches = matcherOf(query.text);
    rows = rows.concat(sheet.failures.filter(({ file }) => matches(folded(file))));
  }
  if (rows.length === 0 && !sheet.isListing)
    list.append(h("li", { class: "muted" }, words("no-song-matches")));
  buildRows();
}

function buildRows(): void {
  if (list.scrollHeight - list.scrollTop > 3 * list.clientHeight) return;
  const next = rows.slice(built, built + ROWS_PER_BATCH);
  built += next.length;
  list.append(...next.map((row) => ("song" in row ? songRow(row) : failureRow(row))));
}

function songRow({ song, chart }: Match): HTMLElement {
  const open = (): void => {
    songsDialog.close();
    ignoreErrors(sheet.select(chart.id));
    sheet.focus();
  };
  const levels = song.charts.map((listed) =>
    h(
      "span",
      { class: "level", title: labelOf(listed, sheet.arcade), "data-hue": listed.hue },
      String(listed.meta.level ?? "•"),
    ),
  );
  const names = h(
    "span",
    { class: "names" },
    h("b", {}, titleOf({ song, chart })),
    h("small", {}, chart.meta.artist),
  );
  return h(
    "li",
    {},
    button({ "aria-current": song === sheet.song && "true" }, open, names, ...levels.slice(-6)),
  );
}

function failureRow({ file, message }: Failure): HTMLElement {
  return h("li", { class: "failure" }, h("b", {}, file), h("small", {}, message));
}
