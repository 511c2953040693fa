// The sorts that an engine author would write by hand: loops and tables, on the same packed keys.
// Each orders `keys[0..count)`, highest first.

const GAPS = Int32Array.of(1, 4, 10, 23, 57, 132, 301, 701);
const SHORT_RANGE = 12;

export function insertionSort(keys: Int32Array, count: number): void {
  insertWithGap(keys, count, 1);
}

export function shellSort(keys: Int32Array, count: number): void {
  let pass = 0;
  while (pass + 1 < GAPS.length && GAPS[pass + 1] < count) pass++;
  for (; pass >= 0; pass--) insertWithGap(keys, count, GAPS[pass]);
}

function insertWithGap(keys: Int32Array, count: number, gap: number): void {
  for (let next = gap; next < count; next++) {
    const key = keys[next];
    let at = next - gap;
    for (; at >= 0; at -= gap) {
      const other = keys[at];
      if (other >= key) break;
      keys[at + gap] = other;
    }
    keys[at + gap] = key;
  }
}

/** Median of three, a partition without branches, and one insertion sort to finish the short ranges. */
export function quickSort(keys: Int32Array, count: number): void {
  if (count > SHORT_RANGE) partition(keys, 0, count);
  insertionSort(keys, count);
}

function partition(keys: Int32Array, start: number, end: number): void {
  const first = keys[start];
  const middle = keys[(start + end) >> 1];
  const pivot = Math.max(Math.min(first, middle), Math.min(Math.max(first, middle), keys[end - 1]));
  let split = start;
  for (let at = start; at < end; at++) {
    const key = keys[at];
    keys[at] = keys[split];
    keys[split] = key;
    split += (pivot - key) >>> 31;
  }
  // Only equal keys can leave one side empty.
  if (split === start) return;
  if (split - start > SHORT_RANGE) partition(keys, start, split);
  if (end - split > SHORT_RANGE) partition(keys, split, end);
}

/** Swaps the highest of `keys[next..count)` into `next` and returns it: the pick that most engines use. */
export function selectBest(keys: Int32Array, next: number, count: number): number {
  let bestAt = next;
  let best = keys[next];
  for (let at = next + 1; at < count; at++) {
    const key = keys[at];
    if (key > best) {
      best = key;
      bestAt = at;
    }
  }
  keys[bestAt] = keys[next];
  keys[next] = best;
  return best;
}
