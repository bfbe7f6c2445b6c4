import type { LoadOptions, Source, Summary } from "../../lanesheet.js";
import { asText, namesIn, type OptionName } from "../../options.js";
import { ownSettings } from "../settings.js";
import { sheet } from "../sheet.js";

let latest = 0;

/** Call before any `await` that precedes a load. The result tells whether this is still the latest request. */
export function beginOpening(): () => boolean {
  const own = ++latest;
  return () => own === latest;
}

/**
 * Shows a new song in the user's own view. Resolves with `undefined` if it is superseded, or if it fails, in which
 * case the sheet's `error` event says why.
 */
export function open(source: Source, options: LoadOptions): Promise<Summary | undefined> {
  beginOpening();
  return sheet.load(source, { ...options, attributes: attributesOf(undefined) }).catch(() => undefined);
}

/** Opens the chart that the link names, or the nearest, under what the link says of the view. */
export function openLinked(source: Source, link: URLSearchParams): Promise<Summary | undefined> {
  beginOpening();
  return sheet.load(source, {
    name: link.get("name") ?? undefined,
    chart: link.get("chart") ?? undefined,
    orNearest: true,
    attributes: attributesOf(link),
  });
}

function attributesOf(link: URLSearchParams | undefined): NonNullable<LoadOptions["attributes"]> {
  const own: Partial<Record<OptionName, unknown>> = ownSettings();
  // A link to a place shows the notes as its sender saw them. Colours stay the reader's unless it names some.
  const senders: OptionName[] = link?.has("at") ? namesIn("notes") : [];
  const textOf = (name: OptionName): string | null => {
    const parameter = link?.get(name) ?? null;
    if (parameter !== null) return parameter;
    return senders.includes(name) ? null : asText(own[name]);
  };
  const names = ["name", "audio", ...namesIn("reading", "extent", "notes", "colors")] as const;
  return Object.fromEntries(names.map((name) => [name, textOf(name)]));
}
