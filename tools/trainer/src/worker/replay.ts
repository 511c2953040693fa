// Replays kept games into samples.

import type { Move, Position } from '@plyforge/contract';
import { ROOT } from '@plyforge/search/path';
import { isDecisive } from '@plyforge/search/score';
import {
  capturedPiece,
  EMPTY,
  inCheck,
  landedPiece,
  make,
  movedPiece,
  NO_MOVE,
  parseFen,
  parseMove,
  sideToMove,
  UNDO_SIZE,
} from '#core';
import { type Pack, SampleWriter } from '../fitting/samples.ts';
import type { Part } from '../fitting/stream.ts';
import { targetsOf } from '../fitting/targets.ts';
import { gamesIn, type PlayedGame } from '../games.ts';

export interface Split {
  readonly training: readonly Pack[];
  readonly heldOut: readonly Pack[];
}

/** Whole games are held out, since the positions of one game are much alike. */
const HELD_OUT_EVERY = 25;
const START = parseFen();
const trail = new Int32Array(UNDO_SIZE);

/** The games are dealt out among the parts. */
export function replayFile(file: string, scale: number, part: Part): Split {
  const [training, heldOut] = [new SampleWriter(), new SampleWriter()];
  let number = 0;
  for (const game of gamesIn(file)) {
    if (number++ % part.of !== part.index) continue;
    const illegal = replay(game, scale, number % HELD_OUT_EVERY === 0 ? heldOut : training);
    if (illegal === undefined) continue;
    throw new Error(`${file} is damaged: its game ${number} has the illegal move ${JSON.stringify(illegal)}`);
  }
  return { training: training.finish(), heldOut: heldOut.finish() };
}

/** Adds the game's calm positions. Returns the first move that is not legal, if there is one. */
export function replay(game: PlayedGame, scale: number, samples: SampleWriter): string | undefined {
  const position = START.slice();
  const texts = game.moves.split(' ').filter(Boolean);
  const outlooks = targetsOf(game, scale);
  const randomPlies = texts.length - outlooks.length;
  const moves: Move[] = [];
  const targets: (number | undefined)[] = [];
  // A kernel holds no more of a game.
  for (const [ply, text] of texts.slice(0, ROOT).entries()) {
    const move = parseMove(position, text);
    if (move === NO_MOVE) return text;
    const searched = ply - randomPlies;
    const isLearned = searched >= 0 && !isDecisive(game.scores[searched]) && isCalm(position, move);
    moves.push(move);
    targets.push(isLearned ? Math.abs(sideToMove(position) - outlooks[searched]) : undefined);
    make(position, move, trail, 0);
  }
  samples.add(moves, targets);
  return undefined;
}

/** The search resolves checks, captures and promotions itself; learning them would only add noise. */
function isCalm(position: Position, best: Move): boolean {
  const promotes = landedPiece(position, best) !== movedPiece(position, best);
  return !inCheck(position) && capturedPiece(position, best) === EMPTY && !promotes;
}
