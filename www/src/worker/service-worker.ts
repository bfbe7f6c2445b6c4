/** Serves the viewer's own files, all of one build. Charts, embeds and other pages go to the network as ever. */
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { putShared } from "./inbox.js";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: { version: string; files: { url: string; revision: string }[] };

const { version, files } = BUILD;
const { scope } = self.registration;
const TRANSLATIONS = `lanesheet.translations ${scope} `;
const precache = new PrecacheController({ cacheName: `lanesheet.viewer ${scope}` });
const translations = new CacheFirst({
  cacheName: TRANSLATIONS + version,
  fetchOptions: { cache: "no-cache" },
});
precache.addToCacheList(files);

function fileAt({ origin, pathname }: URL): string {
  const address = origin + pathname;
  return address.startsWith(scope) ? address.slice(scope.length) || "index.html" : "";
}

/** Another page in the same folder may use the same script, and is never told of an update. */
async function isFromOtherPage(event: ExtendableEvent): Promise<boolean> {
  const { request, clientId } = event as FetchEvent;
  const client = request.mode === "navigate" ? undefined : await self.clients.get(clientId);
  return client?.type === "window" && fileAt(new URL(client.url)) !== "index.html";
}

async function olderTranslations(): Promise<string[]> {
  return (await caches.keys()).filter(
    (name) => name.startsWith(TRANSLATIONS) && name !== translations.cacheName,
  );
}

async function renewTranslations(): Promise<void> {
  const renewed = await caches.open(translations.cacheName);
  for (const name of await olderTranslations())
    for (const { url } of await (await caches.open(name)).keys())
      await renewed.add(new Request(url, { cache: "reload" }));
}

/** Another tab of the old build would get the new player and decoder, so with one open the user must agree. */
async function takeOver(isAsked: boolean): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (isAsked || windows.filter(({ url }) => fileAt(new URL(url)) === "index.html").length < 2)
    void self.skipWaiting();
}

self.addEventListener("install", (event) => {
  // A translation that has gone must not hold the update back.
  event.waitUntil(Promise.all([precache.install(event), renewTranslations().catch(() => {})]));
});
self.addEventListener("activate", (event) => {
  const forgetting = olderTranslations().then((names) =>
    Promise.all(names.map((name) => caches.delete(name))),
  );
  event.waitUntil(Promise.all([precache.activate(event), forgetting, self.clients.claim()]));
});
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.data === "take-over")));

registerRoute(
  ({ url }) => files.some((file) => file.url === fileAt(url)),
  async ({ url, event, request }) =>
    (!(await isFromOtherPage(event)) && (await precache.matchPrecache(fileAt(url)))) || fetch(request),
);
registerRoute(
  ({ url }) => /^(lanesheet|page)-[a-z]{2,3}\.js$/.test(fileAt(url)),
  async (options) =>
    (await isFromOtherPage(options.event)) ? fetch(options.request) : translations.handle(options),
);
registerRoute(
  ({ url }) => fileAt(url) === "share",
  async ({ request }) => {
    const form = await request.formData();
    const files = form
      .getAll("files")
      .filter((file): file is File => file instanceof File && file.name !== "");
    await putShared({ files, text: String(form.get("url") || form.get("text") || "") });
    return Response.redirect(`${scope}?launched`, 303);
  },
  "POST",
);
