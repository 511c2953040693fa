// Makes the handle of a running search, for those who implement `Engine`.

import type { Limits, Observation, Search, SearchInfo } from './engine.ts';

/** The implementer's side of a `Search`. */
export interface SearchControl {
  /** Aborted by `stop()` and by the caller's signal, perhaps before the search has begun. */
  readonly stopped: AbortSignal;
  /** Resolves at `ponderHit()`, with its limits. */
  readonly hit: Promise<Limits | undefined>;
  report(info: SearchInfo): void;
}

/** How many reports wait for a reader. Beyond that the oldest are dropped, since most searches have none. */
const BACKLOG = 1024;

/** Calls `run` at once, and wraps its promise with reports, `stop` and `ponderHit`. */
export function createSearch<Result>(
  { signal, onInfo }: Observation,
  run: (control: SearchControl) => Promise<Result>,
): Search<Result> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);

  let ponderHit: (limits?: Limits) => void = () => {};
  const hit = new Promise<Limits | undefined>((resolve) => {
    ponderHit = resolve;
  });

  const backlog: SearchInfo[] = [];
  const readers: (() => void)[] = [];
  let ended = false;
  const wakeReaders = (): void => {
    for (const wake of readers.splice(0)) wake();
  };
  const report = (info: SearchInfo): void => {
    if (ended) return;
    if (backlog.push(info) > BACKLOG) backlog.shift();
    wakeReaders();
    onInfo?.(info);
  };

  const result = (async () => {
    try {
      return await run({ stopped: stopper.signal, hit, report });
    } finally {
      ended = true;
      signal?.removeEventListener('abort', stop);
      wakeReaders();
    }
  })();

  async function* reports(): AsyncGenerator<SearchInfo> {
    // A failure is thrown from the loop, after the reports that came before it.
    result.catch(() => {});
    try {
      while (backlog.length > 0 || !ended) {
        const info = backlog.shift();
        if (info) yield info;
        else await new Promise<void>((wake) => readers.push(wake));
      }
      await result;
    } finally {
      stop();
    }
  }

  return Object.assign(result, { stop, ponderHit, [Symbol.asyncIterator]: reports });
}
