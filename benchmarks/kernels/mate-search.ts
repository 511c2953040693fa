// The one-ply search for mate that the fast test is timed against, and checked against.

import type { Move, Position } from '@plyforge/contract';
import { generateMoves, givesCheck, hasLegalMove, MAX_MOVES, make, NO_MOVE, UNDO_SIZE, unmake } from '#core';

const moves = new Int32Array(MAX_MOVES);
const trail = new Int32Array(UNDO_SIZE);

/** Plays each check, and stops at the first reply. */
export function searchMateInOne(position: Position): Move {
  const end = generateMoves(position, moves, 0);
  for (let at = 0; at < end; at++) {
    const move = moves[at];
    if (!givesCheck(position, move)) continue;
    make(position, move, trail, 0);
    const canReply = hasLegalMove(position);
    unmake(position, move, trail, 0);
    if (!canReply) return move;
  }
  return NO_MOVE;
}
