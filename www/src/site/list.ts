import { byId, h } from "../dom.js";
import { withSeparators } from "../format.js";
import { folded, matcherOf } from "../search.js";
import { throttled } from "../throttle.js";

/** A line of songs.json. */
interface Song {
  title: string;
  artist: string;
  transliteration: string | null;
  jacket: string | null;
  thumbnail: string;
  page: string;
  charts: [label: string, game: string, level: number | null][];
}

/** How many songs are added each time that the list's end comes near. */
const STEP = 48;
const MAX_LABELS = 6;
const FIELDS = ["q", "game", "level"];

const field = (name: string): HTMLInputElement =>
  document.querySelector(`[name="${name}"]`) as HTMLInputElement;

export async function setUpList(): Promise<void> {
  const songs = await fetchSongs();
  const texts = songs.map(({ title, artist, transliteration }) =>
    folded(`${title} ${artist} ${transliteration ?? ""}`),
  );
  const list = byId("songs");
  let found: Song[] = [];

  const showUpTo = (count: number): void => {
    list.append(...found.slice(list.childElementCount, count).map(card));
    // Observing anew reports again, should the end still be near.
    nearEnd.disconnect();
    if (list.childElementCount < found.length) nearEnd.observe(byId("more"));
  };
  const nearEnd = new IntersectionObserver(
    ([entry]) => entry?.isIntersecting && showUpTo(list.childElementCount + STEP),
    { rootMargin: "800px" },
  );
  const filter = (count: number): void => {
    const [matches, fits] = [matcherOf(field("q").value), chartFilter()];
    found = songs.filter((song, index) => matches(texts[index] ?? "") && song.charts.some(fits));
    list.replaceChildren();
    showUpTo(count);
    byId("count").textContent =
      found.length < songs.length ? `${withSeparators(found.length)} / ${withSeparators(songs.length)}` : "";
    byId("nothing").hidden = found.length > 0;
  };
  // Coming back from a song finds the list as it was left.
  const remember = (): void => {
    const query = new URLSearchParams(
      FIELDS.map((name) => [name, field(name).value]).filter(([, value]) => value),
    );
    const state = { count: list.childElementCount, top: scrollY };
    history.replaceState(state, "", String(query) ? `?${query}` : location.pathname);
  };

  const linked = new URLSearchParams(location.search);
  for (const name of FIELDS) field(name).value = linked.get(name) ?? field(name).value;
  filter(Math.max(STEP, history.state?.count ?? 0));
  if (history.state?.top) scrollTo(0, history.state.top);
  list.addEventListener("click", remember);
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("filters").addEventListener("input", () => filter(STEP));
  byId("filters").addEventListener("input", throttled(remember));
}

async function fetchSongs(): Promise<Song[]> {
  try {
    const songs: Song[] = await (await fetch("songs.json")).json();
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return songs.sort((a, b) => compare(a.title, b.title));
  } catch (error) {
    byId("no-list").hidden = false;
    throw error;
  }
}

function chartFilter(): (chart: Song["charts"][number]) => boolean {
  const [game, level] = [field("game").value, field("level").value];
  return (chart) => (!game || chart[1] === game) && (!level || String(chart[2]) === level);
}

function card({ title, artist, jacket, thumbnail, page, charts }: Song): HTMLElement {
  const picture = (name: string, kind: string): HTMLElement =>
    h("img", { loading: "lazy", src: `songs/${name}`, alt: "", class: kind });
  const wanted = charts.filter(chartFilter());
  const labels = wanted.slice(-MAX_LABELS).map(([label]) => h("span", {}, label));
  if (wanted.length > labels.length) labels.unshift(h("span", {}, `+${wanted.length - labels.length}`));
  const heading = h("div", {}, h("b", {}, title), h("small", {}, artist));
  const link = h(
    "a",
    { href: `songs/${page}` },
    picture(thumbnail, "thumbnail"),
    h("div", { class: "heading" }, ...(jacket ? [picture(jacket, "jacket")] : []), heading),
    h("div", { class: "labels" }, ...labels),
  );
  return h("li", {}, link);
}
