// What a worker thread can be asked to do.

import type { FittingBuild } from '@plyforge/network-generator/fitting';
import { Lehmer } from '@plyforge/random';
import { RULES } from '#core';
import { factorise } from '../fitting/factors.ts';
import { type FitLimits, fit, lossOf } from '../fitting/fit.ts';
import { Model } from '../fitting/model.ts';
import { listerFor } from '../fitting/pieces-only.ts';
import { countSamples, type Pack } from '../fitting/samples.ts';
import { type Part, SampleStream, WHOLE } from '../fitting/stream.ts';
import { type SharedWeights, Weights } from '../fitting/weights.ts';
import type { PlayedGame } from '../games.ts';
import { replayFile, type Split } from './replay.ts';
import { chooseOpening, type Player, type PlayLimits, playGame } from './self-play.ts';

export type Role = 'champion' | 'challenger';

export interface Fitting {
  readonly weights: SharedWeights;
  readonly kernel: FittingBuild;
  readonly packs: readonly Pack[];
  readonly limits: FitLimits;
  readonly caution: number;
}

export interface Jobs {
  /** Gives a player its network, or the derived evaluation. */
  seat(role: Role, network: Uint8Array | undefined): void;
  /** The champion plays itself. */
  practise(seed: number, limits: PlayLimits): PlayedGame[];
  /** Two games from one opening. The challenger has White in the first. */
  contest(seed: number, limits: PlayLimits): PlayedGame[];
  replay(file: string, scale: number, part: Part): Split;
  fit(seed: number, fitting: Fitting, part: Part): void;
  loss(weights: SharedWeights, kernel: FittingBuild, packs: readonly Pack[]): number | undefined;
}

export function createJobs(players: Readonly<Record<Role, Player>>): Jobs {
  const { champion, challenger } = players;
  return {
    seat(role, network) {
      players[role].useNetwork(network);
      players[role].forget();
    },
    practise: (seed, limits) => [
      playGame(chooseOpening(new Lehmer(seed), champion, limits), [champion, champion], limits),
    ],
    contest(seed, limits) {
      const opening = chooseOpening(new Lehmer(seed), champion, limits);
      return [playGame(opening, [challenger, champion], limits), playGame(opening, [champion, challenger], limits)];
    },
    replay: replayFile,
    fit(seed, { weights: shared, kernel, packs, limits, caution }, part) {
      const weights = new Weights(factorise(RULES), shared);
      const lister = listerFor(weights, RULES, champion.lister());
      const count = countSamples(packs);
      const course = { count, visits: (limits.epochs * count) / part.of, milliseconds: limits.milliseconds };
      const samples = new SampleStream(packs, part, limits.epochs, lister, new Lehmer(seed));
      fit(new Model(weights, kernel, caution, part.index), samples, course);
    },
    loss(weights, kernel, packs) {
      const model = new Model(new Weights(factorise(RULES), weights), kernel);
      return lossOf(model, new SampleStream(packs, WHOLE, 1, champion.lister(), new Lehmer(1)));
    },
  };
}
