import type { Dump, Mode, View } from "../../pkg/lanesheet/bindings.js";
import { languageAmong } from "../language.js";
import { asLaneSheetError, type LaneSheetError, translateError } from "./errors.js";
import { using } from "./handles.js";
import { Input } from "./input.js";
import type { Engine } from "./modules.js";
import { type PictureOptions, posterOf, withoutUndefined } from "./poster.js";
import type { Source } from "./sources.js";
import { translationInto } from "./words.js";

export interface ReadOptions {
  /** The file's name, for a source that has none of its own. A .ksf's says its mode and difficulty. */
  name?: string;
  /** The encoding of text that is not UTF-8, instead of a guess. */
  encoding?: string;
  /** The mode of Pump It Up charts. */
  mode?: Mode;
  /** The language of captions, problems and errors: `en`, `ja` or `ko`. */
  lang?: string;
  signal?: AbortSignal;
}

/**
 * The timeline of every chart in a source, as `lanesheet dump` prints it. Charts that cannot be read
 * are left out; if none can, it rejects with a `LaneSheetError`.
 */
export function readCharts(
  source: Source,
  options: ReadOptions & Pick<View, "technique" | "mirror" | "lanes"> = {},
): Promise<Dump[]> {
  return withInput(source, options, async (input) => {
    const charts: Dump[] = [];
    const failures: LaneSheetError[] = [];
    await input.listAll();
    for (const { id } of input.songs.flatMap((song) => song.charts)) {
      try {
        charts.push(
          JSON.parse(using(await input.read(id), (chart) => chart.dump(withoutUndefined(options)))),
        );
      } catch (error) {
        options.signal?.throwIfAborted();
        const failure = asLaneSheetError(error);
        if (failure.code === "crashed" || failure.code === "bad-option") throw failure;
        failures.push(failure);
      }
    }
    if (charts.length === 0) throw failures[0];
    return charts;
  });
}

/** One chart's sheet as an SVG document. `chart` is an id, a file or a difficulty name. */
export function renderSVG(
  source: Source,
  options: ReadOptions & PictureOptions & { chart?: string } = {},
): Promise<string> {
  return withInput(source, options, async (input) =>
    using(await input.read(options.chart), (chart) =>
      using(posterOf(chart, {}, options, {}), (poster) => poster.toSvg()),
    ),
  );
}

export async function withInput<Result>(
  source: Source,
  options: ReadOptions & { chart?: string | undefined },
  work: (input: Input) => Promise<Result>,
  engine?: Engine,
): Promise<Result> {
  const { name, chart, encoding, mode, signal = new AbortController().signal } = options;
  const language = languageAmong([options.lang]);
  let input: Input | undefined;
  try {
    input = await Input.open({
      source,
      name,
      chart,
      options: { encoding, mode },
      language,
      signal,
      onProgress: () => {},
      engine,
    });
    return await work(input);
  } catch (error) {
    signal.throwIfAborted();
    throw translateError(asLaneSheetError(error), (await translationInto(language)).words);
  } finally {
    input?.free();
  }
}
