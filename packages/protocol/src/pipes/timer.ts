// Time that a change of the system's date does not disturb.

/** Monotonic milliseconds since its construction. */
export class Timer {
  readonly #start = performance.now();

  get elapsed(): number {
    return performance.now() - this.#start;
  }
}

/** `setTimeout` fires at once when asked for more than this. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** Calls `action` after `delay` milliseconds, which may be infinite. Returns what cancels that. */
export function after(delay: number, action: () => void): () => void {
  if (delay > LONGEST_DELAY) return () => {};
  const timeout = setTimeout(action, delay);
  return () => clearTimeout(timeout);
}

/** Waits for the promise to settle, but no longer than `delay`. Tells whether it did. */
export function settlesWithin(promise: Promise<unknown>, delay: number): Promise<boolean> {
  return new Promise((resolve) => {
    const cancel = after(delay, () => resolve(false));
    const settled = (): void => {
      cancel();
      resolve(true);
    };
    promise.then(settled, settled);
  });
}
