/** Something that holds wasm memory until it is freed. */
interface Handle {
  free(): void;
}

export function using<Held extends Handle, Result>(handle: Held, work: (handle: Held) => Result): Result {
  try {
    return work(handle);
  } finally {
    free(handle);
  }
}

export function free(handle: Handle | undefined): void {
  try {
    handle?.free();
  } catch {
    // A handle that was in use at a trap cannot be freed. Its memory is freed with its instance.
  }
}
