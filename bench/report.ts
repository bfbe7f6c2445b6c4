import { geometricMean } from "./numbers.js";

/** For each input, Lanesheet's time and the other's, in milliseconds. */
export type Pairs = [ours: number, theirs: number][];

export function short(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2);
}

export function table(title: string, ...headings: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...headings);
  row(...headings.map(() => "---"));
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function comparisons(title: string): void {
  table(title, "Work", "Against", "Lanesheet", "Other", "Result");
}

export function againstPeer(work: string, peer: string, pairs: Pairs): void {
  const ratios = pairs.map(([ours, theirs]) => theirs / ours);
  const worst = ratios.length > 1 ? `, worst of ${ratios.length} ${short(Math.min(...ratios))}×` : "";
  row(work, peer, ...means(pairs), `${short(geometricMean(ratios))}× as fast${worst}`);
}

export function againstFloor(work: string, floor: string, pairs: Pairs): void {
  row(
    work,
    floor,
    ...means(pairs),
    `${short(geometricMean(pairs.map(([ours, theirs]) => ours / theirs)))}× the time`,
  );
}

function means(pairs: Pairs): string[] {
  return [0, 1].map((side) => `${short(geometricMean(pairs.map((pair) => pair[side] as number)))} ms`);
}
