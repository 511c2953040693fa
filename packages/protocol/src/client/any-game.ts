// What a client uses when it is given no game: text passes unchanged and unchecked.

import { type Board, PROTOCOLS, type Protocol, type ProtocolGame } from '../game.ts';
import { oneLine, wordsOf } from '../wire/text.ts';

export function anyGame(protocol: Protocol): ProtocolGame {
  const secondPlayer = protocol === 'usi' ? 'w' : 'b';
  return {
    variants: [],
    protocols: PROTOCOLS,
    xboard: { variant: 'normal', setup: [] },
    board: (fen = '') => anyBoard(oneLine(fen), wordsOf(fen)[1] === secondPlayer ? 1 : 0),
    outcome: () => undefined,
  };
}

function anyBoard(fen: string, side: 0 | 1): Board {
  return {
    side,
    chess960: false,
    fen: () => fen,
    moves() {
      throw new Error('this needs the legal moves: give connect() the game');
    },
    // Every move names a square, or castles.
    read: (text) => (/^\S*([a-p]\d|\d[a-p]|O-O)\S*$/.test(text) ? text : undefined),
    write: (move) => move,
    after: () => anyBoard(fen, side === 0 ? 1 : 0),
  };
}
