// Counts nodes, and notices when a search has to stop.

/** Few enough that even code which V8 has not compiled yet looks at the clock every few milliseconds. */
const POLL_INTERVAL = 128;

export let nodes = 0;
/** Once set, every score that comes back is worthless. */
export let stopped = false;

let nodeLimit = 0;
let untilPoll = 0;
let isInterrupted: () => boolean = () => false;

export function startCounting(): void {
  nodes = 0;
  limitSearch(Number.POSITIVE_INFINITY, () => false);
}

/** `limit` counts all nodes since `startCounting`. */
export function limitSearch(limit: number, interrupted: () => boolean): void {
  nodeLimit = limit;
  isInterrupted = interrupted;
  stopped = false;
  untilPoll = 1;
}

export function countNode(): void {
  nodes++;
  if (--untilPoll === 0) poll();
}

function poll(): void {
  if (nodes >= nodeLimit || isInterrupted()) stopped = true;
  untilPoll = Math.max(1, Math.min(POLL_INTERVAL, nodeLimit - nodes)) | 0;
}
