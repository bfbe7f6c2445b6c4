/** For work whose failure the element's `error` event reports, or that the page can do without. */
export function ignoreErrors(work: Promise<unknown>): void {
  work.catch(() => {});
}
