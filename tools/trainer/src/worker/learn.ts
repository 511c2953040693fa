// Fits one generation's candidate to the games on disk.

import { Lehmer } from '@plyforge/random';
import { PIECE_VALUES } from '@plyforge/search/evaluation/values';
import { readNetwork, writeNetwork } from '@plyforge/search/network/file';
import { pieceOf, RULES } from '#core';
import { type FitLimits, fit, lossOf } from '../fitting/fit.ts';
import { materialTable } from '../fitting/material.ts';
import { Model } from '../fitting/model.ts';
import { dequantise, quantise } from '../fitting/quantise.ts';
import { Samples } from '../fitting/samples.ts';
import { readGames } from '../games.ts';
import { replay } from './replay.ts';

export interface Lesson {
  /** Files of games that no longer grow. */
  readonly files: readonly string[];
  readonly hidden: number;
  /** The fitting kernel for that size. */
  readonly kernel: Uint8Array;
  readonly scale: number;
  /** The network that the folder started from, if any. Fitting learns what to add to it. */
  readonly start?: Uint8Array;
  /** As the last fit left them. */
  readonly parameters?: Float32Array;
  readonly limits: FitLimits;
  readonly seed: number;
}

export interface Learned {
  readonly network: Uint8Array;
  readonly parameters: Float32Array;
  readonly trainingLoss?: number;
  readonly heldOutLoss?: number;
}

interface Split {
  readonly training: Samples;
  readonly heldOut: Samples;
}

/** Whole games are held out, since the positions of one game are much alike. */
const HELD_OUT_EVERY = 25;

let replayed = new Map<string, Split>();

export function learn({ files, hidden, kernel, scale, start, parameters, limits, seed }: Lesson): Learned {
  const deadline = performance.now() + limits.milliseconds;
  replayed = new Map(files.map((file) => [file, replayed.get(file) ?? replayFile(file, scale)]));
  const training = [...replayed.values()].map((split) => split.training);
  const heldOut = [...replayed.values()].map((split) => split.heldOut);

  const random = new Lehmer(seed);
  const model = new Model(RULES, hidden, kernel);
  const origin = start && readNetwork(start, RULES);
  const values = RULES.pieces.map((_, type) => (PIECE_VALUES[pieceOf(type, 0)] + PIECE_VALUES[pieceOf(type, 1)]) / 2);
  const logits = values.map((value) => value / scale);
  model.base.set(origin ? dequantise(origin, hidden, scale) : materialTable(RULES, model.inputs, hidden, logits));
  if (parameters) model.parameters.set(parameters);
  else if (origin?.hidden !== hidden) model.seedNeurons(random);

  const milliseconds = Math.max(deadline - performance.now(), limits.milliseconds / 4);
  fit(model, training, { ...limits, milliseconds }, random);
  return {
    network: writeNetwork(quantise(model.table(), hidden, scale), RULES),
    parameters: model.parameters.slice(),
    trainingLoss: lossOf(model, training),
    heldOutLoss: lossOf(model, heldOut),
  };
}

function replayFile(file: string, scale: number): Split {
  const split = { training: new Samples(), heldOut: new Samples() };
  readGames(file).forEach((game, index) => {
    const illegal = replay(game, scale, (index + 1) % HELD_OUT_EVERY === 0 ? split.heldOut : split.training);
    if (illegal === undefined) return;
    throw new Error(`${file} is damaged: its game ${index + 1} has the illegal move ${JSON.stringify(illegal)}`);
  });
  return split;
}
