/** From what people paste to the URL of the file itself. */
import { words } from "../words.js";

const BEATSAVER_KEY = /^(?:!bsr\s+|beatsaver:\/\/)?([\da-f]{1,8})$/i;
const STARTS_WITH_HOST = /^(?:[\w-]+\.)+[a-z]{2,}(?::\d+)?\//i;

/** Whether pasted text is a link rather than a chart. */
export function isLink(pasted: string): boolean {
  const text = pasted.trim();
  return (
    !text.includes("\n") &&
    (/^https?:\/\//i.test(text) || STARTS_WITH_HOST.test(text) || BEATSAVER_KEY.test(text))
  );
}

/** The parameters of a link to this page that opens the same thing. */
export async function parametersOf(pasted: string): Promise<URLSearchParams> {
  const text = pasted.trim();
  const [, key] = text.match(BEATSAVER_KEY) ?? [];
  if (key) return new URLSearchParams({ src: await beatSaverZip(key) });
  const url = absolute(STARTS_WITH_HOST.test(text) ? `https://${text}` : text);
  if (!url) return new URLSearchParams({ src: text });

  const shared = url.searchParams.get("src");
  if (shared && /\/(index\.html|embed\.html)?$/.test(url.pathname)) {
    url.searchParams.set("src", new URL(shared, url).href);
    return url.searchParams;
  }
  return new URLSearchParams({ src: await fileBehind(url) });
}

function absolute(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** These services answer a link with a page about the file, and keep the file itself on another host. */
async function fileBehind(url: URL): Promise<string> {
  const host = url.hostname.replace(/^www\./, "");
  const [, repository, file] = url.pathname.match(/^(\/[^/]+\/[^/]+)\/(?:blob|raw)(\/.+)/) ?? [];
  if (host === "github.com" && file) return `https://raw.githubusercontent.com${repository}${file}`;
  // The query stays, since its `rlkey` is what grants access.
  if (host === "dropbox.com" && /^\/(s|scl\/fi)\//.test(url.pathname))
    return `https://dl.dropboxusercontent.com${url.pathname}${url.search}`;
  const [, key] = url.pathname.match(/^\/maps\/([\da-f]+)\/?$/i) ?? [];
  return host === "beatsaver.com" && key ? beatSaverZip(key) : url.href;
}

async function beatSaverZip(key: string): Promise<string> {
  const address = `https://api.beatsaver.com/maps/id/${key.toLowerCase()}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(20_000) }).catch(() => undefined);
  if (response?.status === 404) throw new Error(words("no-such-key", { key }));
  const zip: unknown = (await response?.json().catch(() => undefined))?.versions?.[0]?.downloadURL;
  if (typeof zip !== "string") throw new Error(words("beatsaver-unreachable"));
  return zip;
}
