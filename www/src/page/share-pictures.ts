import { byId, h } from "../dom.js";
import type { PictureOptions } from "../lanesheet.js";
import { addActions } from "./actions.js";
import { onNewChart, sheet } from "./sheet.js";
import { showToast, withErrorToast } from "./toast.js";
import { onClick } from "./widgets.js";
import { words } from "./words.js";

const range = byId<HTMLInputElement>("export-measures");

export function setUpSharePictures(): void {
  byId("share-picture").hidden = !navigator.canShare?.({
    files: [new File([], "sheet.png", { type: "image/png" })],
  });
  onClick(
    "share-picture",
    withErrorToast(async () => navigator.share({ files: [named(await sheet.toPNG(options()), "png")] })),
  );
  onNewChart(({ measures }) => {
    range.placeholder = `1-${measures}`;
  });
  // A typed range is selected as soon as it is valid.
  range.addEventListener("input", () => {
    sheet.selection = sheet.study?.measuresOf(range.value)?.join("-") ?? null;
  });
  sheet.on("change", () => {
    if (document.activeElement !== range) range.value = sheet.selection ?? "";
  });
  for (const button of document.querySelectorAll<HTMLElement>('[data-action="copy-image"]'))
    button.hidden = !globalThis.ClipboardItem;
  addActions(
    "share",
    {
      name: "save-png",
      keys: ["P"],
      run: withErrorToast(async () => save(await sheet.toPNG(options()), "png")),
    },
    {
      name: "save-svg",
      keys: ["S"],
      run: withErrorToast(async () =>
        save(new Blob([await sheet.toSVG(options())], { type: "image/svg+xml" }), "svg"),
      ),
    },
    { name: "copy-image", keys: ["C"], run: withErrorToast(copyImage) },
  );
}

/** A picture has a pixel ratio of its own, so the zoom is no part of it. */
function options(): PictureOptions {
  return { measures: range.value.trim() || undefined, size: 1, problems: false };
}

function named(picture: Blob, extension: string): File {
  const { title = "", difficulty = "" } = sheet.summary?.caption ?? {};
  const parts = `${title.slice(0, 80)} ${difficulty.slice(0, 30)} ${range.value}`.match(
    /[\p{L}\p{N}+-]+/gu,
  ) ?? ["chart"];
  return new File([picture], `${parts.join(" ")}.${extension}`, { type: picture.type });
}

function save(picture: Blob, extension: string): void {
  const anchor = h("a", { href: URL.createObjectURL(picture), download: named(picture, extension).name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

async function copyImage(): Promise<void> {
  if (!globalThis.ClipboardItem) throw new Error(words("cannot-copy-pictures"));
  // Safari takes the picture only as a promise, given during the click itself.
  const picture = sheet.toPNG(options());
  await Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])]);
  showToast(words("copied-picture"), "passing");
}
