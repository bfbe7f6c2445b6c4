import { Input } from "../../www/src/engine/input.js";
import type { LaneSheet } from "../../www/src/lanesheet.js";
import { median, medianTime, timed } from "../numbers.js";
import { type FlatView, kshViewer, readWithBsmap, readWithKshoot, readWithSimfileParser } from "./peers.js";

const ROUNDS = 7;
const SCREENS = 101;
const SCALE = 48;

interface Fetched {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}
type Contender = (file: Fetched) => unknown;

async function fetched(address: string): Promise<Fetched> {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  return { name: address.split("/").at(-1) ?? "", bytes };
}

const textOf = ({ bytes }: Fetched): string => new TextDecoder().decode(bytes);
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/**
 * For each file, each contender's median. In its turn a contender goes through all the files, so that it
 * never meets the same one twice running, and mostly collects its own garbage. The first file of a turn finds
 * the caches cold, so each round starts at another.
 */
async function race(
  addresses: string[],
  contenders: Contender[],
  rest: () => unknown = () => {},
): Promise<number[][]> {
  const files = await Promise.all(addresses.map(fetched));
  const times = files.map(() => contenders.map((): number[] => []));
  // The first two rounds only warm the compilers up.
  for (let round = -2; round < ROUNDS; round++) {
    for (const [side, contender] of contenders.entries()) {
      for (let step = 0; step < files.length; step++) {
        const index = (step + round + 2) % files.length;
        await rest();
        const time = await timed(() => contender(files[index] as Fetched)).catch(() => Number.NaN);
        if (round >= 0) times[index]?.[side]?.push(time);
      }
    }
  }
  return times.map((sides) => sides.map(median));
}

/** What the element does to get from bytes to each of their charts. */
async function read({ name, bytes }: Fetched): Promise<void> {
  const input = await Input.open({
    source: bytes,
    name,
    options: {},
    language: "en",
    signal: new AbortController().signal,
    onProgress: () => {},
  });
  for (const { id } of input.songs.flatMap(({ charts }) => charts)) (await input.read(id)).free();
  input.free();
}

function fullScreen<Kind extends HTMLElement>(element: Kind): Kind {
  element.style.cssText = "position:fixed;inset:0;width:100vw;height:100vh";
  return document.body.appendChild(element);
}

/** Canvas calls are queued until something needs their pixels. */
function flush(root: ParentNode): void {
  for (const canvas of root.querySelectorAll("canvas")) canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
}

function newSheet(): LaneSheet {
  return fullScreen(document.createElement("lane-sheet"));
}

async function newFlatView(): Promise<{ view: FlatView; show: Contender }> {
  const { FlatView, parseKsh } = await kshViewer();
  const box = fullScreen(document.createElement("div"));
  const canvas = box.appendChild(fullScreen(document.createElement("canvas")));
  const view = new FlatView(canvas, document.createElement("input"), () => {});
  view.pxPerQuarter = SCALE;
  const show = (file: Fetched): void => {
    view.setChart(parseKsh(textOf(file)));
    view.dirty = true;
    view.render(0);
    flush(box);
  };
  return { view, show };
}

const bench = {
  async readKsh(addresses: string[], withKshViewer: boolean): Promise<number[][]> {
    const { parseKsh } = withKshViewer ? await kshViewer() : { parseKsh: undefined };
    return race(addresses, [
      read,
      (file) => readWithKshoot(textOf(file)),
      (file) => parseKsh?.(textOf(file)),
    ]);
  },

  readBeatmaps: (addresses: string[]): Promise<number[][]> =>
    race(addresses, [read, (file) => readWithBsmap(textOf(file))]),

  readSsc: (addresses: string[]): Promise<number[][]> =>
    race(addresses, [read, (file) => readWithSimfileParser(textOf(file))]),

  async paint(addresses: string[], withKshViewer: boolean): Promise<number[][]> {
    const sheet = Object.assign(newSheet(), { scale: SCALE });
    const show = async ({ name, bytes }: Fetched): Promise<void> => {
      await sheet.load(bytes, { name });
      flush(sheet.shadowRoot as ShadowRoot);
    };
    const blank = document.createElement("div");
    const canvas = blank.appendChild(document.createElement("canvas"));
    const context = Object.assign(canvas, {
      width: innerWidth * devicePixelRatio,
      height: innerHeight * devicePixelRatio,
    }).getContext("2d", { alpha: false });
    const fill = (): void => {
      context?.fillRect(0, 0, canvas.width, canvas.height);
      flush(blank);
    };
    return race(addresses, [show, fill, ...(withKshViewer ? [(await newFlatView()).show] : [])], () =>
      nextFrame().then(nextFrame),
    );
  },

  /** For each chart, the median time to paint a screen that shares no column with the one before. */
  async screens(addresses: string[]): Promise<number[]> {
    const sheets: LaneSheet[] = [];
    for (const address of addresses) {
      const [{ name, bytes }, sheet] = [await fetched(address), newSheet()];
      await sheet.load(bytes, { name });
      // Closer than the default, so that even the usual chart has two such screens.
      sheet.zoom("in");
      sheets.push(sheet);
    }
    const times = sheets.map((): number[] => []);
    for (let round = 0; round < SCREENS; round++) {
      const share = 0.55 * (round % 2) + (0.05 * round) / SCREENS;
      for (const [index, sheet] of sheets.entries()) {
        const jump = (): void => {
          sheet.goTo({ measure: 1 + share * (sheet.summary?.measures ?? 0) });
          flush(sheet.shadowRoot as ShadowRoot);
        };
        times[index]?.push(await timed(jump));
      }
    }
    return times.map(median);
  },

  /** For each chart, the median time to find its feet and, from them, its hard passages. */
  async feet(charts: { address: string; id: string | undefined }[]): Promise<number[]> {
    const [sheet, times] = [newSheet(), [] as number[]];
    for (const { address, id } of charts) {
      const { bytes } = await fetched(address);
      const rounds: number[] = [];
      for (let round = 0; round < 30 + ROUNDS; round++) {
        // A sheet caches its feet, so each round needs a new one.
        await sheet.load(bytes, { name: "a.ssc", chart: id });
        rounds.push(await timed(() => sheet.study?.passages()));
      }
      times.push(median(rounds.slice(-ROUNDS)));
    }
    return times;
  },

  /** Shows a chart, and returns a function that scrolls it a step in each of some frames. */
  async scroller(
    address: string,
    isKshViewer: boolean,
  ): Promise<(frames: number, step: number) => Promise<void>> {
    const file = await fetched(address);
    let scroll: (step: number) => void;
    if (isKshViewer) {
      const { view, show } = await newFlatView();
      show(file);
      scroll = (step) => {
        view.scrollBy(step);
        view.render(0);
      };
    } else {
      const sheet = Object.assign(newSheet(), { scale: SCALE });
      await sheet.load(file.bytes, { name: file.name });
      const viewport = sheet.shadowRoot?.querySelector("[part=sheet]");
      scroll = (step) => viewport?.scrollBy(step, 0);
    }
    return async (frames, step) => {
      for (let frame = 0; frame < frames; frame++) await nextFrame().then(() => scroll(step));
    };
  },

  /** The time of `toPNG`, and that of the browser to encode the same pixels. */
  async png(address: string): Promise<[number, number]> {
    const [{ name, bytes }, sheet] = [await fetched(address), newSheet()];
    await sheet.load(bytes, { name });
    const pixels = await createImageBitmap(await sheet.toPNG());
    const canvas = Object.assign(document.createElement("canvas"), {
      width: pixels.width,
      height: pixels.height,
    });
    canvas.getContext("2d")?.drawImage(pixels, 0, 0);
    const [times = []] = await race(
      [address],
      [() => sheet.toPNG(), () => new Promise((resolve) => canvas.toBlob(resolve))],
    );
    return times as [number, number];
  },

  /** The time of each thing that the element does with a chart, in a fixed order. */
  async operations(address: string): Promise<Record<string, number>> {
    const [{ name, bytes }, sheet] = [await fetched(address), newSheet()];
    const painted = (work: () => unknown) => async (): Promise<void> => {
      await work();
      flush(sheet.shadowRoot as ShadowRoot);
    };
    const load = painted(() => sheet.load(bytes, { name }));
    await medianTime(5, load);
    const open = await medianTime(ROUNDS, load);
    let turn = 0;
    const zoom = await medianTime(
      ROUNDS,
      painted(() => sheet.zoom(turn++ % 2 ? "fit" : "in")),
    );
    sheet.zoom("fit");
    return {
      open,
      zoom,
      inspect: await medianTime(ROUNDS, () => sheet.study?.objectAtPoint(70, 400, 200)),
      statistics: await medianTime(ROUNDS, () => sheet.study?.stats()),
      svg: await medianTime(3, () => sheet.toSVG()),
      png: await medianTime(1, () => sheet.toPNG()),
      diff: await medianTime(3, () => sheet.compare({ source: bytes, name })),
    };
  },

  /** How long one open takes, and by how many bytes it grows a fresh module's memory. */
  async openOnce(address: string): Promise<{ time: number; growth: number; size: number }> {
    const [{ name, bytes }, sheet] = [await fetched(address), newSheet()];
    const instantiate = WebAssembly.instantiate;
    let memory: WebAssembly.Memory | undefined;
    const watched = async (
      module: WebAssembly.Module,
      imports: WebAssembly.Imports,
    ): Promise<WebAssembly.Instance> => {
      const instance = await instantiate(module, imports);
      memory = instance.exports.memory as WebAssembly.Memory;
      return instance;
    };
    Object.assign(WebAssembly, { instantiate: watched });
    await sheet.load(new Blob(['{"colorNotes":[]}']));
    const before = memory?.buffer.byteLength ?? 0;
    const time = await timed(() => sheet.load(bytes, { name }));
    return { time, growth: (memory?.buffer.byteLength ?? 0) - before, size: bytes.length };
  },
};

declare global {
  var lanesheetBench: typeof bench;
}
globalThis.lanesheetBench = bench;
