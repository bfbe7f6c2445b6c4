/**
 * What a test can do in Firefox and WebKit. Playwright drives only its own builds of those, so the
 * real ones each go through another library.
 */
export interface Engine {
  goTo(url: string): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** Runs a function in the page, and waits for its result. */
  evaluate<Result>(work: (...values: never[]) => Result, ...values: unknown[]): Promise<Awaited<Result>>;
  /** A PNG of what the window shows. */
  screenshot(): Promise<Buffer>;
  /** Moves the mouse to a point in the window. */
  hover(x: number, y: number): Promise<void>;
  click(x: number, y: number): Promise<void>;
  wheel(x: number, y: number, distance: number): Promise<void>;
  type(keys: string): Promise<void>;
  /** Gives a file input the file at this absolute path. */
  pick(selector: string, path: string): Promise<void>;
  close(): Promise<void>;
}
