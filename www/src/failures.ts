import type { Failure, Song, Summary } from "../pkg/lanesheet/bindings.js";

export function failuresOf(song: Song | undefined, failures: Failure[]): Failure[] {
  return failures.filter(({ file }) => folderOf(file) === song?.folder);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** A truncated chart is reported like a failure, since it could pass for a whole one. */
export function cutShort({ file, problems }: Summary): Failure | undefined {
  const found = problems.find(({ code }) => code === "cut-short")?.occurrences[0];
  return found && { file, message: found.message, severity: found.severity };
}

export function formatFailure({ file, message }: Failure): string {
  return `${file}: ${message}`;
}
