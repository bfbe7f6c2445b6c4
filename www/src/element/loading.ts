import type { Chart, ReadOptions, Song, Summary } from "../../pkg/lanesheet/bindings.js";
import type { LaneSheetError } from "../engine/errors.js";
import { free } from "../engine/handles.js";
import { Input } from "../engine/input.js";
import type { OnProgress } from "../engine/progress.js";
import type { Source } from "../engine/sources.js";
import { folderOf } from "../failures.js";

/** How a chart relates to the one that it replaced. Only a new song loses the place, the playhead and the audio. */
export type Arrival = "new-song" | "same-song" | "revision";

export interface Request {
  source: Source;
  name: string | undefined;
  /** An id, a file or a difficulty name. */
  chart: string | undefined;
  options: ReadOptions;
  /** If the source no longer has that chart, show the one most like this. */
  orMostLike?: Chart | undefined;
  /** If the source has no such chart, show the first chart of its song, or of the source. */
  orNearest?: boolean | undefined;
}

export interface Loaded {
  /** The request that would open it again. */
  request: Request;
  input: Input;
  chart: Chart;
  summary: Summary;
  song: Song | undefined;
  arrival: Arrival;
  /** The chart that was asked for, if the nearest is shown instead. */
  missing: string | undefined;
  /** Aborts the input's fetches. */
  controller: AbortController;
}

/** One attempt to load a chart, which a later one aborts. */
export interface LoadContext {
  controller: AbortController;
  onProgress: OnProgress;
  language: string;
}

export type Opener = (request: Request, context: LoadContext) => Promise<Loaded>;

export function loadAs(arrival: Arrival): Opener {
  return (request, context) => load(request, arrival, context);
}

export async function load(request: Request, arrival: Arrival, context: LoadContext): Promise<Loaded> {
  return loadFrom(await openInput(request, context), request, arrival, context);
}

/** Loads a source that may hold a new save of the current chart. If it does, it is read with the same options. */
export async function loadIfRevised(request: Request, shown: Loaded, context: LoadContext): Promise<Loaded> {
  const asShown = { ...request, options: shown.request.options };
  const input = await openInput({ ...asShown, chart: request.chart ?? shown.summary.id }, context);
  const revised = input.revisionOf(shown.chart);
  if (revised !== undefined) return loadFrom(input, { ...asShown, chart: revised }, "revision", context);
  if (areSame(request.options, asShown.options)) return loadFrom(input, request, "new-song", context);
  input.free();
  return load(request, "new-song", context);
}

/** Another chart of the same input. */
export async function loadSibling(from: Loaded, name: string | undefined): Promise<Loaded> {
  const read = await readChart(from.input, { ...from.request, chart: name, orNearest: false });
  return { ...from, ...read, arrival: read.song === from.song ? "same-song" : "new-song" };
}

export function release({ chart, input, controller }: Loaded, stillInUse?: Input): void {
  free(chart);
  if (input === stillInUse) return;
  controller.abort();
  input.free();
}

export function areSame(one: ReadOptions, other: ReadOptions): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function openInput(request: Request, { controller, onProgress, language }: LoadContext): Promise<Input> {
  return Input.open({ ...request, signal: controller.signal, onProgress, language });
}

async function loadFrom(
  input: Input,
  request: Request,
  arrival: Arrival,
  context: LoadContext,
): Promise<Loaded> {
  try {
    return { ...(await readChart(input, request)), input, arrival, controller: context.controller };
  } catch (error) {
    input.free();
    throw error;
  }
}

async function readChart(
  input: Input,
  request: Request,
): Promise<Pick<Loaded, "request" | "chart" | "summary" | "song" | "missing">> {
  const { chart: name, orMostLike, orNearest } = request;
  let missing: string | undefined;
  const chart = await input.read(name).catch((error: LaneSheetError) => {
    if (!(orMostLike || orNearest) || error.code !== "no-such-chart") throw error;
    if (orMostLike instanceof input.engine.Chart) return input.read(input.counterpart(orMostLike));
    missing = orNearest ? name : undefined;
    return input.read(input.songs.find(({ folder }) => folder === folderOf(name ?? ""))?.first);
  });
  const summary = chart.summary();
  const song = input.songs.find(({ charts }) => charts.some(({ id }) => id === summary.id));
  return { request: { ...request, chart: summary.id, orMostLike: undefined }, chart, summary, song, missing };
}
