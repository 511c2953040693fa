// Checks the fast test for mate in one against playing every move, and counts what each finds.

import type { Move, Position } from '@plyforge/contract';
import type { Core } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';

export interface MateCount {
  positions: number;
  /** The positions that have a mate in one. */
  mates: number;
  /** Those in which the fast test finds one. */
  found: number;
  /** Where it gave a move that is no mate, or changed the position. */
  readonly faults: string[];
}

const PLIES_PER_GAME = 200;

export function countMates(core: Core, positions: Iterable<Position>): MateCount {
  const moves = new Int32Array(core.MAX_MOVES);
  const trail = new Int32Array(core.UNDO_SIZE);
  const count: MateCount = { positions: 0, mates: 0, found: 0, faults: [] };
  for (const position of positions) {
    const isMate = (move: Move): boolean => {
      core.make(position, move, trail, 0);
      const mates = core.inCheck(position) && !core.hasLegalMove(position);
      core.unmake(position, move, trail, 0);
      return mates;
    };
    const mates = moves.subarray(0, core.generateMoves(position, moves, 0)).filter(isMate);
    core.computeEffects(position);
    const before = position.slice();
    const move = core.mateInOne(position);
    count.positions++;
    if (mates.length > 0) count.mates++;
    if (mates.includes(move)) count.found++;
    const isChanged = Buffer.compare(new Uint8Array(before.buffer), new Uint8Array(position.buffer)) !== 0;
    if (isChanged || (move !== core.NO_MOVE && !mates.includes(move))) count.faults.push(core.formatFen(before));
  }
  return count;
}

/** The positions of seeded random games. Each is only valid until the next. */
export function* randomGamePositions(core: Core, count: number): Generator<Position> {
  const random = new Lehmer(1);
  const moves = new Int32Array(core.MAX_MOVES);
  const trail = new Int32Array(core.UNDO_SIZE);
  let position = core.parseFen();
  for (let ply = 0, given = 0; given < count; given++) {
    yield position;
    core.make(position, moves[random.below(core.generateMoves(position, moves, 0))], trail, 0);
    if (++ply < PLIES_PER_GAME && core.hasLegalMove(position)) continue;
    position = core.parseFen();
    ply = 0;
  }
}
