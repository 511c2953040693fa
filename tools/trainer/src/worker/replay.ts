// Replays kept games into samples.

import type { Move, Position } from '@plyforge/contract';
import { HAND_PIECES, MAN_OF, PIECES } from '@plyforge/search/network/men';
import { isDecisive } from '@plyforge/search/score';
import {
  boardIndexOf,
  capturedPiece,
  EMPTY,
  handCount,
  inCheck,
  landedPiece,
  make,
  movedPiece,
  NO_MOVE,
  parseFen,
  parseMove,
  pieceCount,
  pieceSquare,
  sideToMove,
  UNDO_SIZE,
} from '#core';
import { inHand, onBoard, type Samples } from '../fitting/samples.ts';
import { targetsOf } from '../fitting/targets.ts';
import type { PlayedGame } from '../games.ts';

const START = parseFen();
const trail = new Int32Array(UNDO_SIZE);

/** Adds the game's calm positions. Returns the first move that is not legal, if there is one. */
export function replay(game: PlayedGame, scale: number, samples: Samples): string | undefined {
  const position = START.slice();
  const moves = game.moves.split(' ').filter(Boolean);
  const targets = targetsOf(game, scale);
  const randomPlies = moves.length - targets.length;
  for (let ply = 0; ply < moves.length; ply++) {
    const move = parseMove(position, moves[ply]);
    if (move === NO_MOVE) return moves[ply];
    const searched = ply - randomPlies;
    if (searched >= 0 && !isDecisive(game.scores[searched]) && isCalm(position, move)) {
      const side = sideToMove(position);
      samples.add(side, side === 0 ? targets[searched] : 1 - targets[searched], piecesOf(position));
    }
    make(position, move, trail, 0);
  }
  return undefined;
}

/** The search resolves checks, captures and promotions itself; learning them would only add noise. */
function isCalm(position: Position, best: Move): boolean {
  const promotes = landedPiece(position, best) !== movedPiece(position, best);
  return !inCheck(position) && capturedPiece(position, best) === EMPTY && !promotes;
}

export function piecesOf(position: Position): number[] {
  const pieces: number[] = [];
  for (const piece of PIECES) {
    for (let n = 0; n < pieceCount(position, piece); n++) {
      pieces.push(onBoard(MAN_OF[piece], boardIndexOf(pieceSquare(position, piece, n))));
    }
  }
  for (const piece of HAND_PIECES) {
    for (let n = 0; n < handCount(position, piece); n++) pieces.push(inHand(MAN_OF[piece], n));
  }
  return pieces;
}
