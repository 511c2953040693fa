// Fits one game's own network.

import type { Target } from '@plyforge/machine/targets';
import { readNetwork, writeNetwork } from '@plyforge/network/file';
import { buildFittingKernel } from '@plyforge/network-generator';
import { usualScale } from '@plyforge/network-generator/general/derive';
import { quantise } from '@plyforge/network-generator/quantise';
import { Lehmer } from '@plyforge/random';
import { factorise } from '../fitting/factors.ts';
import { fit, lossOf } from '../fitting/fit.ts';
import { Model } from '../fitting/model.ts';
import { listerFor } from '../fitting/pieces-only.ts';
import { countSamples } from '../fitting/samples.ts';
import { startingTable } from '../fitting/start.ts';
import { SampleStream, WHOLE } from '../fitting/stream.ts';
import { Weights } from '../fitting/weights.ts';
import { newSeed } from '../learner.ts';
import type { Source } from './general.ts';

const BATCH = 2048;
const RATE = 0.0005;

export interface SpecialFit {
  readonly hidden: number;
  readonly epochs: number;
  /** As a `Model` takes it. */
  readonly caution: number;
  readonly target: Target;
}

/** Also gives the loss on the games that were held out, before and after. */
export async function fitSpecial(
  { rules, code, training, heldOut }: Source,
  start: Uint8Array,
  { hidden, epochs, caution, target }: SpecialFit,
): Promise<{ network: Uint8Array; losses: (number | undefined)[] }> {
  const scale = usualScale(rules);
  const random = new Lehmer(newSeed());
  const weights = new Weights(factorise(rules), { hidden });
  weights.rebase(startingTable(rules, hidden, scale, readNetwork(start, rules), random));
  const count = countSamples(training);
  const model = new Model(weights, await buildFittingKernel(hidden, target), caution);
  const loss = (): number | undefined =>
    lossOf(model, new SampleStream(heldOut, WHOLE, 1, code.lister(), new Lehmer(1)));
  const before = loss();
  const samples = new SampleStream(training, WHOLE, epochs, listerFor(weights, rules, code.lister()), random);
  fit(model, samples, {
    count,
    visits: epochs * count,
    milliseconds: Number.POSITIVE_INFINITY,
    batch: BATCH,
    rate: RATE,
  });
  return { network: writeNetwork(quantise(model.table(), hidden, scale), rules), losses: [before, loss()] };
}
