/** The page's controls for the element's player. */

import { audioExtensions } from "../../pkg/constants.json";
import { byId } from "../dom.js";
import { clockTime, wholePart } from "../format.js";
import { ignoreErrors } from "../ignore-errors.js";
import { cursorMeasureOf } from "../link.js";
import { namesIn } from "../options.js";
import { addActions } from "./actions.js";
import { movePlayhead } from "./cursor.js";
import { showSettings, takeSetting } from "./fields.js";
import { changeSettings, followSettings, settings } from "./settings.js";
import { sheet } from "./sheet.js";
import { showToast } from "./toast.js";
import { words } from "./words.js";

const form = byId<HTMLFormElement>("listen-options");
const loopBox = byId<HTMLInputElement>("loop");
const loopFields = { first: byId<HTMLInputElement>("loop-from"), last: byId<HTMLInputElement>("loop-to") };

export function isAudio({ type, name }: File): boolean {
  return (
    type.startsWith("audio/") ||
    audioExtensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))
  );
}

export function useAudioFile(file: File): void {
  ignoreErrors(
    sheet
      .useAudio(file)
      .then((isUsed) => isUsed && showToast(words("audio-chosen", { file: file.name }), "passing")),
  );
}

export function setUpPlaybackControls(): void {
  for (const event of ["play", "playing", "pause"] as const) sheet.on(event, () => showState(event));
  sheet.on("notice", (message) => showToast(message, "passing"));
  sheet.on("playhead", showClock);
  sheet.on("change", () => {
    showClock();
    showLoop();
  });

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => takeSetting(target as HTMLInputElement));
  followSettings(() => {
    showSettings(namesIn("playing"), form);
    byId("speed-value").textContent = byId("speed-badge").textContent = `${settings.speed}%`;
    byId("speed-badge").hidden = settings.speed === 100;
  });
  loopBox.addEventListener("change", () => changeLoop(loopBox.checked));
  for (const end of ["first", "last"] as const)
    loopFields[end].addEventListener("change", () => {
      sheet.moveSelection(end, loopFields[end].valueAsNumber || undefined);
      showLoop();
    });

  const seek = (step: number): void =>
    movePlayhead(Math.min(cursorMeasureOf(sheet) + step, sheet.study?.measures() ?? 1));
  const changeSpeed = (step: number): void =>
    changeSettings({ speed: Math.max(25, Math.min(settings.speed + step, 200)) });
  addActions(
    "listen",
    { name: "play", keys: [" "], run: () => (sheet.paused ? ignoreErrors(sheet.play()) : sheet.pause()) },
    { name: "seek", keys: [",", "."], run: (key) => seek(key === "." ? 1 : -1) },
    { name: "speed", keys: ["<", ">"], run: (key) => changeSpeed(key === "<" ? -5 : 5) },
    { name: "ticks", keys: ["t"], run: () => changeSettings({ ticks: !settings.ticks }) },
    {
      name: "loop-ends",
      keys: ["[", "]"],
      run: (key) => sheet.moveSelection(key === "[" ? "first" : "last"),
    },
    { name: "loop", keys: ["l"], run: () => changeLoop(!sheet.selection) },
    {
      name: "moving-lane",
      keys: ["a"],
      run: () => changeSettings({ highway: settings.highway ? "" : "game" }),
    },
  );
}

function changeLoop(isOn: boolean): void {
  if (isOn) sheet.moveSelection("first");
  else sheet.selection = null;
}

function showLoop(): void {
  const ends = sheet.study?.measuresOf(sheet.selection);
  loopBox.checked = ends !== undefined;
  for (const [index, field] of Object.values(loopFields).entries()) {
    field.value = String(ends?.[index] ?? "");
    field.max = String(sheet.study?.measures());
  }
}

function showClock(): void {
  const text = sheet.playhead === undefined ? "" : clockTime(wholePart(sheet.currentTime));
  if (byId("clock").textContent !== text) byId("clock").textContent = text;
}

function showState(event: "play" | "playing" | "pause"): void {
  byId("play").dataset.state = { play: "starting", playing: "playing", pause: "paused" }[event];
  byId("play").setAttribute("aria-label", event === "pause" ? words("play") : words("pause"));
}
