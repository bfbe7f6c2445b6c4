/** A file that can be read by ranges. */
export interface SourceFile {
  readonly path: string;
  readonly size: number;
  read(start: number, end: number): Promise<Uint8Array>;
  /** A file of the same folder, where that cannot be listed. Nothing if it is not there. */
  readSibling?: ((name: string) => Promise<Uint8Array | undefined>) | undefined;
  /** Says that this range will be read, after those already expected. */
  expectRead?(start: number, end: number): void;
}
