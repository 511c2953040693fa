// A looped max-heap in `keys[0..size)`, of any depth. The higher child is chosen without a branch.

export function buildHeap(keys: Int32Array, size: number): void {
  for (let node = (size >> 1) - 1; node >= 0; node--) siftDown(keys, size, node, keys[node]);
}

export function popHeap(keys: Int32Array, size: number): number {
  const highest = keys[0];
  siftDown(keys, size - 1, 0, keys[size - 1]);
  return highest;
}

export function pushHeap(keys: Int32Array, size: number, key: number): void {
  let node = size;
  while (node > 0) {
    const parent = (node - 1) >> 1;
    const above = keys[parent];
    if (above >= key) break;
    keys[node] = above;
    node = parent;
  }
  keys[node] = key;
}

function siftDown(keys: Int32Array, size: number, hole: number, key: number): void {
  let node = hole;
  for (let child = 2 * node + 1; child < size; child = 2 * node + 1) {
    if (child + 1 < size) child += (keys[child] - keys[child + 1]) >>> 31;
    const higher = keys[child];
    if (higher <= key) break;
    keys[node] = higher;
    node = child;
  }
  keys[node] = key;
}
