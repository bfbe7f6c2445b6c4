/** The Share panel's link, tag and iframe. */
import { byId, h } from "../dom.js";
import { linkParametersOf } from "../link.js";
import { fragment, MAX_LINK_LENGTH, pack } from "./chart-link.js";
import { fillPanel } from "./panel.js";
import { sheet } from "./sheet.js";
import { showToast, withErrorToast } from "./toast.js";
import { onClick } from "./widgets.js";
import { words } from "./words.js";

export function setUpShareLinks(): void {
  fillPanel("share", fill);
  for (const event of ["move", "playhead"] as const)
    sheet.on(event, () => byId("share-panel").offsetParent && fill());
  for (const [id, text] of Object.entries({
    "copy-link": placeLink,
    "copy-tag": tagSnippet,
    "copy-iframe": iframeSnippet,
  }))
    onClick(
      id,
      withErrorToast(() => copyText(text())),
    );
  byId("share-link").hidden = !navigator.share;
  onClick(
    "share-link",
    withErrorToast(() => navigator.share({ title: sheet.summary?.caption.title ?? "", url: placeLink() })),
  );
}

function fill(): void {
  const { address, summary } = sheet;
  byId("links").hidden = !address;
  byId<HTMLTextAreaElement>("tag-snippet").value = tagSnippet();
  byId<HTMLTextAreaElement>("iframe-snippet").value = iframeSnippet();
  const show = (note: string): void => {
    if (summary !== sheet.summary) return;
    byId("link-buttons").hidden = !placeLink();
    byId("link-note").textContent = note;
  };
  show(placeLink() && !address ? words("link-holds-chart") : "");
  // It is packed ahead, since Safari copies and shares only within the press itself.
  if (address) return;
  pack().then(
    () => show(fragment() ? words("link-holds-chart") : words("link-too-long", { most: MAX_LINK_LENGTH })),
    ({ message }: Error) => show(message),
  );
}

async function copyText(text: string): Promise<void> {
  if (!navigator.clipboard) throw new Error(words("cannot-copy"));
  await navigator.clipboard.writeText(text);
  showToast(words("copied"), "passing");
}

function placeLink(): string {
  const held = fragment();
  return held ? location.origin + location.pathname + held : link(location.pathname, linkParametersOf(sheet));
}

function link(page: string, parameters: URLSearchParams | undefined): string {
  return parameters ? new URL(`${page}?${parameters}`, location.href).href : "";
}

/** Built as elements, so that the browser does the quoting. */
function tagSnippet(): string {
  const parameters = linkParametersOf(sheet);
  if (!parameters) return "";
  if (sheet.playhead === undefined && parameters.get("at") === "1") parameters.delete("at");
  parameters.set("src", new URL(parameters.get("src") ?? "", location.href).href);
  const inert = document.implementation.createHTMLDocument();
  const tag = inert.createElement("lane-sheet");
  for (const [name, value] of [...parameters, ["controls", ""], ["style", "display:block;height:420px"]])
    tag.setAttribute(name ?? "", value ?? "");
  return `${h("script", { type: "module", src: new URL("lanesheet.js", location.href).href }).outerHTML}\n${tag.outerHTML}`;
}

function iframeSnippet(): string {
  const src = link("embed.html", linkParametersOf(sheet));
  const title = words("frame-title", { title: sheet.summary?.caption.title ?? "" });
  return (
    src &&
    h("iframe", {
      src,
      title,
      width: "100%",
      height: 420,
      loading: "lazy",
      allow: "fullscreen",
      style: "border:0",
    }).outerHTML
  );
}
