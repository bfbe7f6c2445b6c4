export function decimal(value: number, places: number): string {
  return String(Number(value.toFixed(places)));
}

/** `1:02`, or `1:02.345` with three places. */
export function clockTime(seconds: number, places = 0): string {
  const rounded = Number(Math.abs(seconds).toFixed(places));
  const rest = (rounded % 60).toFixed(places).padStart(places > 0 ? places + 3 : 2, "0");
  return `${seconds < 0 && rounded > 0 ? "−" : ""}${Math.floor(rounded / 60)}:${rest}`;
}

/** The whole measure or second, for a value that float error may have left just short of it. */
export function wholePart(value: number): number {
  return Math.floor(value + 1e-6);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withSeparators(count: number): string {
  return count.toLocaleString(document.documentElement.lang);
}
