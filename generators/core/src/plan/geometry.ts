// The padded mailbox: how wide its border is, and where squares and steps lie in it.

import type { BoardIndex, Offset, Rules } from '@plyforge/contract';

export interface Direction extends Offset {
  /** A compass letter for each unit of the step: `N`, `SE`, `NNE`. */
  readonly name: string;
  /** What the step adds to a square. */
  readonly offset: number;
}

export interface Geometry {
  readonly files: number;
  readonly ranks: number;
  /** Neighbouring ranks share the border between them. */
  readonly stride: number;
  /** The cell of the first square. No step from the board leaves the mailbox. */
  readonly origin: number;
  readonly cells: number;
  readonly squareBits: number;
  /** Every step that the border can catch. */
  readonly directions: readonly Direction[];
}

export function planGeometry({ files, ranks, pieces }: Rules): Geometry {
  const movements = pieces.flatMap(({ sides }) => sides.flatMap(({ movements }) => movements));
  const steps = [{ dx: 1, dy: 1 }, ...movements.filter((step) => stepsAcross({ files, ranks }, step) > 0)];
  const width = Math.max(...steps.map(({ dx }) => Math.abs(dx)));
  const height = Math.max(...steps.map(({ dy }) => Math.abs(dy)));
  const stride = files + width;
  const origin = Math.max(...steps.map(({ dx, dy }) => Math.abs(dy) * stride + Math.abs(dx)));
  const cells = 2 * origin + (ranks - 1) * stride + files;
  const directions: Direction[] = [];
  for (let dy = height; dy >= -height; dy--) {
    for (let dx = -width; dx <= width; dx++) {
      if (dx !== 0 || dy !== 0) directions.push(directionOf({ stride }, { dx, dy }));
    }
  }
  return { files, ranks, stride, origin, cells, squareBits: bitsFor(cells - 1), directions };
}

export function directionOf({ stride }: Pick<Geometry, 'stride'>, { dx, dy }: Offset): Direction {
  const name = (dy > 0 ? 'N' : 'S').repeat(Math.abs(dy)) + (dx > 0 ? 'E' : 'W').repeat(Math.abs(dx));
  return { dx, dy, name, offset: dy * stride + dx };
}

export function reverse(geometry: Geometry, { dx, dy }: Offset): Direction {
  return directionOf(geometry, { dx: 0 - dx, dy: 0 - dy });
}

export function isUnitStep({ dx, dy }: Offset): boolean {
  return Math.abs(dx) <= 1 && Math.abs(dy) <= 1;
}

/** How often the step fits on the board in a row. */
export function stepsAcross({ files, ranks }: Pick<Geometry, 'files' | 'ranks'>, { dx, dy }: Offset): number {
  return Math.floor(Math.min((files - 1) / Math.abs(dx), (ranks - 1) / Math.abs(dy)));
}

/** The square `times` steps away, if it is on the board. */
export function travel(geometry: Geometry, index: BoardIndex, step: Offset, times: number): BoardIndex | undefined {
  const { files, ranks } = geometry;
  const file = (index % files) + step.dx * times;
  const rank = Math.floor(index / files) + step.dy * times;
  return file >= 0 && file < files && rank >= 0 && rank < ranks ? rank * files + file : undefined;
}

export function allSquares({ files, ranks }: Geometry): BoardIndex[] {
  return Array.from({ length: files * ranks }, (_, index) => index);
}

export function cellOf({ files, stride, origin }: Geometry, index: BoardIndex): number {
  return origin + Math.floor(index / files) * stride + (index % files);
}

/** The name of the square's constant: `A1`, `J10`. */
export function squareConstant({ files }: Geometry, index: BoardIndex): string {
  return `${'ABCDEFGHIJKLMNOP'[index % files]}${Math.floor(index / files) + 1}`;
}

/** How many bits hold every number up to `largest`. */
export function bitsFor(largest: number): number {
  return 32 - Math.clz32(largest);
}
