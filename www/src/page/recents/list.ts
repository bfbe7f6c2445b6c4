import { button, byId, h } from "../../dom.js";
import { ignoreErrors } from "../../ignore-errors.js";
import { asText } from "../../options.js";
import { beginOpening, openLinked } from "../open/load.js";
import { changeSettings, ownSettings, REMEMBERED, settings } from "../settings.js";
import { sheet } from "../sheet.js";
import { showToast } from "../toast.js";
import { onClick } from "../widgets.js";
import { words } from "../words.js";
import { keepSong, pendingWrites } from "./keeping.js";
import { forget, type Recent, recentSongs, storedFiles } from "./store.js";

const keepBox = byId<HTMLInputElement>("keep-recents");

export function setUpRecents(): void {
  // The list is on the welcome page, and after that in a dialog.
  ignoreErrors(showList());
  new MutationObserver(() => ignoreErrors(showList())).observe(byId("open-dialog"), {
    attributeFilter: ["open"],
  });
  onClick("forget-all", () => ignoreErrors(forgetSongs()));
  keepBox.checked = settings.recents;
  keepBox.addEventListener("change", () => {
    changeSettings({ recents: keepBox.checked });
    if (keepBox.checked && sheet.summary) keepSong();
    ignoreErrors(keepBox.checked ? showList() : forgetSongs());
  });
}

export async function reopen({ key, parameters }: Pick<Recent, "key" | "parameters">): Promise<void> {
  const [link, isLatest] = [new URLSearchParams(parameters), beginOpening()];
  // It is the user's own place, so it is shown in their view as that is now.
  for (const name of REMEMBERED) {
    const text = asText(ownSettings()[name]);
    if (text === null) link.delete(name);
    else link.set(name, text);
  }
  const source = link.get("src") ?? (await storedFiles(key).catch(() => undefined));
  if (!source) showToast(words("recent-gone"), "note");
  else if (isLatest()) await openLinked(source, link).catch(() => {});
}

async function forgetSongs(key?: string): Promise<void> {
  await pendingWrites();
  await forget(key);
  await showList();
  keepBox.focus({ preventScroll: true });
}

async function showList(): Promise<void> {
  await pendingWrites();
  const songs = await recentSongs();
  byId("recent-list").replaceChildren(...songs.map(row));
  byId("recents").hidden = songs.length === 0;
}

function row(song: Recent): HTMLElement {
  const { key, title, artist, difficulty } = song;
  const open = (): void => {
    byId<HTMLDialogElement>("open-dialog").close();
    void reopen(song);
  };
  const details = h("small", {}, [difficulty, artist].filter(Boolean).join(" · "));
  const remove = { class: "icon", "aria-label": words("forget-song", { title }) };
  return h(
    "li",
    {},
    button({ class: "item" }, open, h("b", {}, title), details),
    button(remove, () => ignoreErrors(forgetSongs(key)), "×"),
  );
}
