/** Whether two lists hold identical values in the same order. */
export function sameItems<List extends unknown[] | Uint8Array>(one: List, other: List): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
