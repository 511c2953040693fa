// A core's position as the unchanging `Board` of the protocols.

import type { Move, Position } from '@plyforge/contract';
import { formatCoordinates, parseCoordinates } from '@plyforge/fen';
import type { Board, Dialect } from '@plyforge/protocol/engine';
import { formatMove, make, NO_MOVE, parseMove, RULES, sideToMove, toSetup, UNDO_SIZE } from '#core';
import { dialectFen, spellingOf } from './dialects.ts';
import { castlingName, legalMoves, readAlgebraic, readCastling } from './loose-moves.ts';

const trail = new Int32Array(UNDO_SIZE);

export class CoreBoard implements Board {
  readonly side: 0 | 1;
  readonly chess960: boolean;
  readonly #position: Position;

  constructor(position: Position, chess960: boolean = toSetup(position).chess960 ?? false) {
    this.#position = position;
    this.side = sideToMove(position);
    this.chess960 = chess960;
  }

  fen(dialect?: Dialect): string {
    return dialectFen(RULES, toSetup(this.#position), dialect);
  }

  moves(): string[] {
    return legalMoves(this.#position).map((move) => formatMove(this.#position, move));
  }

  read(text: string, dialect?: Dialect): string | undefined {
    const position = this.#position;
    const spelling = spellingOf(RULES, dialect);
    // XBoard may mark a promotion that is declined.
    const parts = parseCoordinates(RULES, dialect === 'xboard' ? text.replace(/=$/, '') : text, spelling);
    let move: Move = NO_MOVE;
    if (parts) move = parseMove(position, formatCoordinates(RULES, parts)) || readCastling(position, parts);
    if (move === NO_MOVE && dialect === 'xboard') move = readAlgebraic(position, text, spelling);
    return move === NO_MOVE ? undefined : formatMove(position, move);
  }

  write(move: string, dialect?: Dialect): string {
    const castling = this.chess960 && dialect === 'xboard' && castlingName(this.#position, this.#find(move));
    const spelling = spellingOf(RULES, dialect);
    const parts = spelling !== RULES.dialect && parseCoordinates(RULES, move);
    return castling || (parts ? formatCoordinates(RULES, parts, spelling) : move);
  }

  after(move: string): Board {
    const next = this.#position.slice();
    make(next, this.#find(move), trail, 0);
    return new CoreBoard(next, this.chess960);
  }

  #find(text: string): Move {
    const move = parseMove(this.#position, text);
    if (move === NO_MOVE) throw new Error(`illegal move ${JSON.stringify(text)}`);
    return move;
  }
}
