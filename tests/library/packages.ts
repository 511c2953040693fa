// The built packages, and the small questions that many tests ask of them.

import * as chess from '@plyforge/chess';
import * as chessRecords from '@plyforge/chess/records';
import * as shogi from '@plyforge/shogi';
import * as shogiRecords from '@plyforge/shogi/records';
import * as xiangqi from '@plyforge/xiangqi';
import * as xiangqiRecords from '@plyforge/xiangqi/records';

export { chess, chessRecords, shogi, shogiRecords, xiangqi, xiangqiRecords };

export function played({ Game }, fen, moves = '') {
  const game = new Game(fen);
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

export const mainLine = (line) => line.moves.map(({ move }) => move).join(' ');

/** All that reading gives: the games, the errors' messages and the warnings. */
export function readAll(records, source, options = {}) {
  const errors = [];
  const warnings = [];
  const games = records.parseGames(source, {
    ...options,
    onError: (error) => errors.push(error.message),
    onWarning: ({ line, message }) => warnings.push(`${line}: ${message}`),
  });
  return { games, errors, warnings };
}

/** Calls `visit` at each position of a seeded random game. */
export function wander(game, random, plies, visit) {
  for (let ply = 0; ply < plies; ply++) {
    const moves = game.moves();
    if (moves.length === 0) return;
    const next = random.pick(moves);
    visit(moves, next);
    game.play(next);
  }
}
