// Plays short, shallow games from random openings.

import type { PerSide, Position } from '@plyforge/contract';
import { Game, type Move, type Result } from '@plyforge/game';
import type { Lehmer } from '@plyforge/random';
import { parseFen } from '#core';
import type { PlayedGame } from '../games.ts';

export type Player = typeof import('./player.ts');

export interface PlayLimits {
  /** A search finishes the iteration in which it passes this many nodes. */
  readonly nodes: number;
  /** The score that is worth one logit. */
  readonly scale: number;
}

const LEAST_RANDOM_PLIES = 5;
const MOST_RANDOM_PLIES = 10;
const MAX_PLIES = 400;
/** In logits. An opening beyond this is mostly decided, and teaches little. */
const LOPSIDED = 0.8;
const OPENING_TRIES = 12;
/** In logits. Of the games that stay beyond it for some plies, hardly one in fifty is saved. */
const HOPELESS = 4;
const HOPELESS_PLIES = 6;
/** An iteration is cut off at this many times the limit. */
const OVERRUN = 4;
const POINTS: Readonly<Record<Result, number>> = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };

/** A random opening that the judge finds level, or else the most level of several. */
export function chooseOpening(random: Lehmer, judge: Player, { nodes, scale }: PlayLimits): Game {
  let best = { game: new Game(), lead: Number.POSITIVE_INFINITY };
  for (let tries = 0; tries < OPENING_TRIES && best.lead > LOPSIDED * scale; tries++) {
    const game = randomOpening(random);
    const lead = Math.abs(judge.think(lineOf(game), { nodes }).score);
    if (lead < best.lead) best = { game, lead };
  }
  return best.game;
}

/** Random moves that leave the game open: fewer of them, if it tends to end at once. */
function randomOpening(random: Lehmer): Game {
  const wanted = LEAST_RANDOM_PLIES + random.below(MOST_RANDOM_PLIES - LEAST_RANDOM_PLIES + 1);
  for (let plies = wanted; plies >= 0; plies--) {
    const game = new Game();
    while (game.plies() < plies && !game.outcome()) game.play(random.pick(game.moves()));
    if (!game.outcome()) return game;
  }
  throw new Error('there is nothing to train: the game is over in its start position');
}

export function playGame(opening: Game, players: PerSide<Player>, limits: PlayLimits): PlayedGame {
  const game = opening.clone();
  const played = lineOf(game);
  const scores: number[] = [];
  const end = (result: number): PlayedGame => ({ moves: game.history().join(' '), scores, result });
  for (const player of new Set(players)) player.forget();

  while (game.plies() < MAX_PLIES) {
    const side = game.turn();
    const { move, score, declares } = players[side].think(played, {
      softNodes: limits.nodes,
      nodes: OVERRUN * limits.nodes,
    });
    if (declares) return end(1 - side);
    game.play(game.moves().find(({ packed }) => packed === move) as Move);
    played.moves.push(move);
    scores.push(side === 0 ? score : 0 - score);

    const outcome = game.outcome();
    if (outcome) return end(POINTS[outcome.result]);
    const recent = scores.slice(-HOPELESS_PLIES);
    if (recent.length < HOPELESS_PLIES) continue;
    if (Math.min(...recent) > HOPELESS * limits.scale) return end(1);
    if (Math.max(...recent) < -HOPELESS * limits.scale) return end(0);
  }
  return end(0.5);
}

function lineOf(game: Game): { start: Position; moves: number[] } {
  return { start: parseFen(), moves: game.history().map(({ packed }) => packed) };
}
