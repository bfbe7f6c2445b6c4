/** Registers the service worker, and moves to a new build when one has been fetched whole. */

import { byId } from "../dom.js";
import { ignoreErrors } from "../ignore-errors.js";
import type { LaneSheet } from "../lanesheet.js";
import { isLaunched } from "./open/launch.js";
import { pendingWrites } from "./recents/keeping.js";
import { sheet } from "./sheet.js";
import { onClick } from "./widgets.js";
import { language } from "./words.js";

export function setUpOffline(): void {
  // The preloaded wasm is compiled now, ahead of the first chart. If that fails, an update may be what mends it.
  const prepared = (sheet.constructor as typeof LaneSheet).prepare().catch(() => {});
  if (!("serviceWorker" in navigator)) return;
  // Until the user has done something, the address holds all that a reload would lose.
  let mayReload = !isLaunched;
  for (const type of ["pointerdown", "keydown", "drop"])
    addEventListener(type, () => (mayReload = false), true);
  onClick("update", () => {
    mayReload = true;
    ignoreErrors(
      navigator.serviceWorker
        .getRegistration()
        .then((found) => (found?.waiting ? found.waiting.postMessage("take-over") : location.reload())),
    );
  });
  const offer = (next: ServiceWorker): void => {
    byId("update").hidden = false;
    if (mayReload) next.postMessage("take-over-if-alone");
  };
  let isControlled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled && mayReload) void pendingWrites().then(() => location.reload());
    else if (isControlled) byId("update").hidden = false;
    // The translations were fetched before the worker took control, so they are fetched again for its cache.
    else if (language !== "en")
      for (const name of ["page", "lanesheet"]) ignoreErrors(fetch(`${name}-${language}.js`));
    isControlled = true;
  });
  ignoreErrors(prepared.then(() => register(offer)));
}

/** Waits for the first chart, so that precaching does not compete with its download. */
async function register(onWaiting: (next: ServiceWorker) => void): Promise<void> {
  while (sheet.isBusy) await new Promise((resolve) => setTimeout(resolve, 250));
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const look = (): void => {
    const { active, installing, waiting } = registration;
    if (active && waiting) onWaiting(waiting);
    installing?.addEventListener("statechange", look, { once: true });
  };
  registration.addEventListener("updatefound", look);
  look();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || ignoreErrors(registration.update()));
}
