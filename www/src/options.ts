/**
 * The one declaration of the options on this side. The element's attributes and properties, the view that
 * goes to wasm, the parameters of a link and the remembered settings all come from it.
 */
import type { AxisKind, Layer, Layout, Mode, ThemeName } from "../pkg/lanesheet/bindings.js";

/**
 * What an option affects: which source and chart; how the source is read; which part of it is shown; how any
 * chart's notes are laid out; its colours; how it is played back; or the element around it.
 */
export type Scope = "source" | "reading" | "extent" | "notes" | "colors" | "playing" | "element";

interface Option<Property, Value, Within extends Scope> {
  scope: Within;
  /** What the element's property gives for an attribute's text. */
  property(text: string | null): Property;
  /** What that text means. As in HTML, a keyword or a number that makes no sense counts as absent. */
  value(text: string | null): Value;
}

export const OPTIONS = {
  /** The URL of a chart or a zip. */
  src: text("source"),
  /** The file's name, if its URL and its server do not give it. */
  name: text("source"),
  /** Which of the source's charts to show: an id, a file or a difficulty name. */
  chart: text("source"),
  /** The encoding of text that is not UTF-8, instead of a guess. */
  encoding: text("reading"),
  /** The mode of a Pump It Up chart, instead of what its name suggests. */
  mode: keyword("reading", allOf<Mode>({ single: true, halfdouble: true, double: true, couple: true }), ""),
  /** Show only these measures: `17-32`, or `peak` for the densest. */
  measures: text("extent"),
  /** Measures to pick out and to loop: `17-20`. */
  selection: text("extent"),
  /** The measure to mark and scroll to. */
  at: positive("extent"),
  /** CSS pixels per beat, before `size` multiplies them. */
  scale: positive("extent"),
  /** A factor on the size of everything. */
  size: positive("extent"),
  axis: keyword("notes", allOf<AxisKind>({ beat: true, time: true }), ""),
  mirror: flag("notes"),
  /** A lane order such as `3142`. */
  lanes: text("notes"),
  /** Colour notes by the division of the beat that they fall on. */
  rhythm: flag("notes"),
  /** Suggest a hand or a foot for each note, and name the patterns. */
  technique: flag("notes"),
  /** How Beat Saber's layers are shown. */
  layout: keyword("notes", allOf<Layout>({ posts: true, lanes: true, frames: true }), "posts"),
  /** Any of `effects filters sounds comments tilt zoom speed`. */
  layers: keywords(
    "notes",
    allOf<Layer>({
      effects: true,
      filters: true,
      sounds: true,
      comments: true,
      tilt: true,
      zoom: true,
      speed: true,
    }),
  ),
  /** Name K-Shoot MANIA's difficulties NOV, ADV, EXH and MXM. */
  arcade: flag("notes"),
  theme: keyword("colors", allOf<ThemeName | "auto">({ dark: true, light: true, auto: true }), "dark"),
  colorblind: flag("colors"),
  /** Per cent, at the song's own pitch. */
  speed: range("playing", [25, 200], 100),
  /** A tick on each note. With no song there always is. */
  ticks: flag("playing"),
  /** Per cent. */
  songvolume: range("playing", [0, 100], 100),
  /** Per cent. */
  tickvolume: range("playing", [0, 100], 100),
  /** Milliseconds by which the sound is heard late. */
  offset: range("playing", [-1000, 1000], 0),
  /** Show the moving lane, which scrolls as the game does or at a constant speed. */
  highway: keyword("playing", ["game", "constant"], ""),
  /** The moving lane's speed: the main tempo times the multiplier. */
  hispeed: range("playing", [100, 1500], 400),
  /** Show a bar that plays the chart, and let measures be selected. */
  player: flag("element"),
  /** The URL of the full viewer, for the player's link. Blank for no link. */
  viewer: text("element"),
  /** The URL of the song, in place of the one that the chart names. */
  audio: text("element"),
  /** Mark the chart's warnings and errors. */
  problems: flag("element"),
  /** Show a bar with the difficulty, zoom and full screen. */
  controls: flag("element"),
  /** Whether a plain wheel scrolls the sheet instead of the page. */
  wheel: flag("element"),
};

type Options = typeof OPTIONS;
export type OptionName = keyof Options;
export type NameIn<Within extends Scope> = {
  [Name in OptionName]: Options[Name]["scope"] extends Within ? Name : never;
}[OptionName];
/** An absent attribute's is null, or false. */
export type Properties = { [Name in keyof Options]: ReturnType<Options[Name]["property"]> };
/** An absent option's is its default, or blank. */
export type Values<Name extends OptionName = OptionName> = {
  [Each in Name]: ReturnType<Options[Each]["value"]>;
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export function namesIn<Within extends Scope>(...scopes: Within[]): NameIn<Within>[] {
  return OPTION_NAMES.filter((name): name is NameIn<Within> =>
    scopes.some((scope) => scope === OPTIONS[name].scope),
  );
}

/** With no `textOf`, the defaults. */
export function valuesOf<Name extends OptionName>(
  names: Name[],
  textOf: (name: Name) => string | null = () => null,
): Values<Name> {
  return Object.fromEntries(names.map((name) => [name, OPTIONS[name].value(textOf(name))])) as Values<Name>;
}

/** The attribute that has this value. */
export function asText(value: unknown): string | null {
  if (typeof value === "number") return String(value);
  return value === true ? "" : (Array.isArray(value) ? value.join(" ") : String(value || "")) || null;
}

/** Every member of a type that Rust defines. Unlike a list, a record does not compile if one is missing. */
export function allOf<Name extends string>(names: Record<Name, true>): Name[] {
  return Object.keys(names) as Name[];
}

function flag<Within extends Scope>(scope: Within): Option<boolean, boolean, Within> {
  // React 18 writes `false` out, and so do people who write links.
  const value = (text: string | null): boolean => text !== null && text !== "false" && text !== "0";
  return { scope, property: value, value };
}

function text<Within extends Scope>(scope: Within): Option<string | null, string, Within> {
  return { scope, property: (text) => text, value: (text) => text ?? "" };
}

function positive<Within extends Scope>(scope: Within): Option<number | null, number | "", Within> {
  const property = (text: string | null): number | null => (Number(text) > 0 ? Number(text) : null);
  return { scope, property, value: (text) => property(text) ?? "" };
}

function range<Within extends Scope>(
  scope: Within,
  [least, most]: [number, number],
  usual: number,
): Option<number, number, Within> {
  const value = (text: string | null): number =>
    text && Number(text) >= least && Number(text) <= most ? Number(text) : usual;
  return { scope, property: value, value };
}

function keyword<Within extends Scope, const Name extends string, const Usual extends Name | "">(
  scope: Within,
  names: Name[],
  usual: Usual,
): Option<Name | null, Name | Usual, Within> {
  return {
    scope,
    property: (text) => text as Name | null,
    value: (text) => names.find((name) => name === text) ?? usual,
  };
}

function keywords<Within extends Scope, Name extends string>(
  scope: Within,
  names: Name[],
): Option<string | null, Name[], Within> {
  const given = (text: string | null): string[] => text?.split(/[\s,]+/) ?? [];
  return {
    scope,
    property: (text) => text,
    value: (text) => given(text).flatMap((word) => names.find((name) => name === word) ?? []),
  };
}
