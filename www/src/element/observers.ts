export interface Reactions {
  nearScreen(isNear: boolean): void;
  /** The size or the pixel ratio has changed. */
  resized(): void;
  colorSchemeChanged(): void;
  languageChanged(): void;
}

/** How far outside the screen an element starts to load and keeps its canvases. */
const NEAR = "400px";

export function prefersLight(): boolean {
  return matchMedia("(prefers-color-scheme: light)").matches;
}

/** Watches all that an element's painting depends on, until the signal is aborted. */
export function observeEnvironment(element: Element, reactions: Reactions, signal: AbortSignal): void {
  const resizes = new ResizeObserver(reactions.resized);
  const approaches = new IntersectionObserver(
    (entries) => reactions.nearScreen(entries.at(-1)?.isIntersecting ?? false),
    {
      rootMargin: NEAR,
    },
  );
  for (const observer of [resizes, approaches]) {
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  const rootLanguage = new MutationObserver(reactions.languageChanged);
  rootLanguage.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => rootLanguage.disconnect());

  // No event says that the ratio has changed; only a query for the present one stops matching.
  const watchRatio = (): void => {
    const onChange = (): void => {
      reactions.resized();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal,
    });
  };
  watchRatio();
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", reactions.colorSchemeChanged, {
    signal,
  });
}
