/** Charts that the system hands to the installed app: by opening a file, or from the share sheet. */

import { ignoreErrors } from "../../ignore-errors.js";
import { takeShared } from "../../worker/inbox.js";
import { openFiles, openText } from "./inputs.js";

interface Launches {
  launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemHandle[] }) => void): void };
}

export const isLaunched = new URLSearchParams(location.search).has("launched");

export function setUpLaunch(): void {
  (window as Launches).launchQueue?.setConsumer(
    ({ files }) => files.length > 0 && void openFiles([...files], [...files]),
  );
  if (isLaunched) ignoreErrors(openShared());
}

async function openShared(): Promise<void> {
  const { files = [], text = "" } = (await takeShared()) ?? {};
  // Apps put a sentence of their own before a link.
  if (files.length === 0) openText(/https?:\/\/\S+$/.exec(text.trim())?.[0] ?? text);
  else await openFiles(files, []);
}
