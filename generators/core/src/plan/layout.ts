// Where each part of the state lies: in a position, in a packed move, and in a move's undo record.

import type { Rules } from '@plyforge/contract';
import { bitsFor, type Geometry } from './geometry.ts';

export interface Field {
  readonly name: string;
  readonly offset: number;
  readonly doc: string;
}

export interface Layout {
  readonly pieceLimit: number;
  readonly pieceBits: number;
  readonly position: readonly Field[];
  readonly positionSize: number;
  /** The fields of a position that `make` saves and `unmake` copies back. */
  readonly saved: readonly string[];
  readonly undo: readonly Field[];
}

export interface LayoutNeeds {
  readonly enPassant: boolean;
  readonly promotion: boolean;
  readonly occupancyWords: number;
}

type Entry = readonly [name: string, size: number, doc: string] | false | undefined;

export function planLayout(rules: Rules, { cells, files, ranks }: Geometry, needs: LayoutNeeds): Layout {
  const pieceLimit = 4 * rules.pieces.length;
  const hasRoyal = rules.royal !== undefined;
  const countsChecks = rules.endings.checksToWin !== undefined;
  const castles = rules.castling !== undefined;
  const saved: Entry[] = [
    ['KEY_LOW', 1, 'The low half of the Zobrist key.'],
    ['KEY_HIGH', 1, 'The high half.'],
    ['CLOCK', 1, 'Plies since the move count was reset.'],
    hasRoyal && ['CHECKER', 1, 'The square of a piece that checks the side to move.'],
    needs.enPassant && ['EN_PASSANT', 1, 'The square of a legal capture en passant.'],
    castles && ['CASTLING_RIGHTS', 1, 'A bit for each right: bit `2 * side` is the kingside, the next the queenside.'],
  ];
  const [position, positionSize] = place(cells, [
    ['TURN', 1, 'The side to move.'],
    ['PLY', 1, 'The number of the ply.'],
    ...saved,
    countsChecks && ['CHECKS_LEFT', 2, 'By side: the checks that it has yet to give.'],
    needs.occupancyWords > 0 && ['OCCUPANCY', needs.occupancyWords, 'The occupied squares, as a file-major bitboard.'],
    ['COUNTS', pieceLimit, 'By piece: how many are on the board.'],
    rules.hands && ['HANDS', pieceLimit, 'By piece: how many are in hand.'],
    castles && ['CHESS960', 1, 'Whether castling is written as the king taking its rook.'],
    castles && ['CASTLING_KINGS', 2, 'By side: where the king castles from.'],
    castles && ['CASTLING_ROOKS', 4, 'By right: where the rook castles from.'],
    castles && ['RIGHTS_AT', cells, 'By square: the rights that a move from it or to it ends.'],
    ['SLOTS', cells, 'By square: where the piece lists name it.'],
    ['EFFECTS', 2 * cells, 'By side and square: how many effects reach it, and which rays.'],
    ['LISTS', 2 * rules.pieces.length * files * ranks, 'By piece: the squares that hold one. Unused slots are 0.'],
  ]);
  const savedNames = saved.flatMap((entry) => (entry ? [entry[0]] : []));
  const [undo] = place(0, [
    ['UNDO_PIECE', 1, 'The piece that moved.'],
    needs.promotion && ['UNDO_PIECE_SLOT', 1, 'Its slot, if it promoted.'],
    ['UNDO_VICTIM', 1, 'The piece that was captured, or `EMPTY`.'],
    ['UNDO_VICTIM_SLOT', 1, 'Its slot.'],
    ...savedNames.map((name): Entry => [`UNDO_${name}`, 1, '']),
  ]);
  return { pieceLimit, pieceBits: bitsFor(pieceLimit - 1), position, positionSize, saved: savedNames, undo };
}

function place(start: number, entries: readonly Entry[]): [fields: Field[], end: number] {
  const fields: Field[] = [];
  let offset = start;
  for (const entry of entries) {
    if (!entry) continue;
    const [name, size, doc] = entry;
    fields.push({ name, offset, doc });
    offset += size;
  }
  return [fields, offset];
}
