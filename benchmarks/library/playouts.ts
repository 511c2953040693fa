// The work of the playout benchmarks: list the legal moves, play one at random, and start again after 100.

import { Lehmer } from '@plyforge/random';
import type { Workload } from '../harness/comparison.ts';

const MOVES = 1000;
const GAME_LENGTH = 100;

export interface Playable<Move> {
  moves(): readonly Move[];
  play(move: Move): unknown;
}

export function playoutWorkloads<Move>(newGame: () => Playable<Move>): Workload[] {
  function run(): number {
    const random = new Lehmer(1);
    let played = 0;
    while (played < MOVES) {
      const game = newGame();
      for (let ply = 0; ply < GAME_LENGTH && played < MOVES; ply++, played++) {
        const moves = game.moves();
        if (moves.length === 0) break;
        game.play(random.pick(moves));
      }
    }
    return played;
  }
  return [{ name: 'from the start', run }];
}
