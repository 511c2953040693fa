// Runs a core's staged picker, and works out plainly what the contract says that it must give.

import { listMoves } from './random-games.ts';

/** Scores with many ties, and one capture in three bad. */
export const SCORER = {
  capture: (_position, move) => (move % 7) - 3,
  quiet: (_position, move) => (move % 11) * 100,
  isGoodCapture: (_position, move) => move % 3 !== 0,
};

export function pickAll(core, picker, position, { hash = 0, killers = [0, 0], skip = [], scorer = SCORER } = {}) {
  core.startPicking(picker, hash, ...killers);
  for (const name of skip) core[name](picker);
  const picked = [];
  const next = () => core.pickMove(picker, position, scorer);
  for (let move = next(); move !== core.NO_MOVE; move = next()) picked.push(move);
  return picked;
}

export function expectedPicks(core, position, { hash = 0, killers = [0, 0], skip = [] } = {}) {
  const isCapture = (move) => core.capturedPiece(position, move) !== core.EMPTY;
  // The sort is stable, so ties stay in the order of generation.
  const ranked = (moves, score) => moves.toSorted((a, b) => score(position, b) - score(position, a));
  const first = listMoves(core, position).includes(hash) ? [hash] : [];
  if (core.inCheck(position)) {
    const evasions = listMoves(core, position, core.generateEvasions);
    const quiet = evasions.filter((move) => !isCapture(move));
    return [
      ...new Set([...first, ...ranked(evasions.filter(isCapture), SCORER.capture), ...ranked(quiet, SCORER.quiet)]),
    ];
  }
  const captures = ranked(listMoves(core, position, core.generateCaptures), SCORER.capture);
  const quiets = skip.includes('skipQuiets') ? [] : listMoves(core, position, core.generateQuiets);
  const good = captures.filter((move) => SCORER.isGoodCapture(position, move));
  const playable = killers.filter((move) => quiets.includes(move));
  const bad = skip.includes('skipBadCaptures') ? [] : captures;
  return [...new Set([...first, ...good, ...playable, ...ranked(quiets, SCORER.quiet), ...bad])];
}
