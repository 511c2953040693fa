// Positions from seeded random games, and a core's moves as a plain list.

import { Lehmer } from '@plyforge/random';

const buffer = new Int32Array(65_536);

export function listMoves(core, position, generate = core.generateMoves) {
  return Array.from(buffer.subarray(0, generate(position, buffer, 0)));
}

export function after(core, position, move) {
  const next = position.slice();
  core.make(next, move, buffer, 0);
  return next;
}

/** Games follow one another until there are enough positions. Each has a legal move. */
export function randomPositions(core, count, pliesPerGame = 160) {
  const random = new Lehmer(1);
  const positions = [];
  while (positions.length < count) {
    let position = core.parseFen();
    for (let ply = 0; ply < pliesPerGame && positions.length < count && core.hasLegalMove(position); ply++) {
      positions.push(position);
      position = after(core, position, random.pick(listMoves(core, position)));
    }
  }
  return positions;
}
