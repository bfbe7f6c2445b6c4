import type { ColorRole } from "../lanesheet.js";
import { asText, type NameIn, namesIn, OPTIONS, type Values, valuesOf } from "../options.js";

const KEY = "lanesheet.settings";
const VERSION = 1;

/** The element's options that suit any chart. */
export const REMEMBERED = namesIn("notes", "colors");

/** What is remembered on this device. Changing a field's name or meaning needs a new version and a migration. */
export interface Settings extends Values<NameIn<"notes" | "colors" | "playing">> {
  colors: Partial<Record<ColorRole, string>>;
  /** Blank for the browser's. */
  lang: string;
  /** Whether recent songs are kept. */
  recents: boolean;
}

export const DEFAULT_VIEW = { ...valuesOf(REMEMBERED), colors: {} };
const DEFAULTS: Readonly<Settings> = {
  ...DEFAULT_VIEW,
  ...valuesOf(namesIn("playing")),
  lang: "",
  recents: true,
};

const IS_VALID: Record<string, (value: unknown) => boolean> = {
  // An option's value is valid if it comes back unchanged from being an attribute.
  ...Object.fromEntries(
    [...REMEMBERED, ...namesIn("playing")].map((name) => [
      name,
      (value: unknown) => JSON.stringify(OPTIONS[name].value(asText(value))) === JSON.stringify(value),
    ]),
  ),
  lang: (value) => typeof value === "string",
  recents: (value) => typeof value === "boolean",
  colors: (value) =>
    value instanceof Object && Object.values(value).every((color) => /^#[\da-f]{6}$/i.test(color)),
};

type Changes = Partial<Settings>;

const listeners: (() => void)[] = [];
/** The user's own settings, as they are stored. */
const own: Settings = { ...DEFAULTS, ...validPart(stored()) };
/** Overrides from a link or a random lane order, for one chart. */
let overlay: Changes = {};

/** The active settings. */
export const settings: Settings = { ...own };

/** Calls `listener` now and after every change. */
export function followSettings(listener: () => void): void {
  listeners.push(listener);
  listener();
}

/**
 * Changes and stores the user's own settings. A function is given each layer in turn, so that a change to one
 * member of a list leaves the others as that layer has them.
 */
export function changeSettings(change: Changes | ((before: Settings) => Changes)): void {
  const from = (before: Changes): Changes =>
    validPart(change instanceof Function ? change({ ...DEFAULTS, ...before }) : change);
  const overlaid = Object.entries(from(settings)).filter(([name]) => name in overlay);
  Object.assign(overlay, Object.fromEntries(overlaid));
  Object.assign(own, from(own));
  try {
    // Another tab may have stored changes of its own.
    const record = stored();
    localStorage.setItem(KEY, JSON.stringify({ ...record, ...from(validPart(record)), version: VERSION }));
  } catch {
    // Where storage is refused, the change lasts as long as the page.
  }
  announce();
}

/** Reads storage again, to include changes by another tab. */
export function storedSettings(): Partial<Settings> {
  return validPart(stored());
}

/** Overrides settings for the current chart only. */
export function overlaySettings(changes: Changes): void {
  overlay = { ...overlay, ...changes };
  announce();
}

/** Starts a chart with this view. Whatever differs from the user's own settings becomes an overlay. */
export function startChart(view: Changes = {}): void {
  const isOverlaid = ([name, value]: [string, unknown]): boolean =>
    asText(value) !== asText(own[name as keyof Settings]);
  overlay = Object.fromEntries(Object.entries(view).filter(isOverlaid));
  announce();
}

export function ownSettings(): Readonly<Settings> {
  return own;
}

function announce(): void {
  Object.assign(settings, own, overlay);
  for (const listener of listeners) listener();
}

function stored(): Record<string, unknown> {
  try {
    const record = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return record.version === VERSION ? record : {};
  } catch {
    return {};
  }
}

/** A damaged field is dropped, and the others are kept. */
function validPart(record: Record<string, unknown>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(IS_VALID).flatMap(([name, isValid]) =>
      isValid(record[name]) ? [[name, record[name]]] : [],
    ),
  );
}
