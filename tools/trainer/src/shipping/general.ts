// Fits the general weights to many games at once. The games' networks lie one after another in a single table, and
// their rows have only the factors that any game may share.

import type { Target } from '@plyforge/machine/targets';
import { Inputs } from '@plyforge/network/inputs';
import { LANES } from '@plyforge/network/layout';
import { buildFittingKernel } from '@plyforge/network-generator';
import { usualScale } from '@plyforge/network-generator/general/derive';
import { type Factor, type GeneralWeights, UNIT } from '@plyforge/network-generator/general/file';
import { termsOfRows } from '@plyforge/network-generator/general/terms';
import { materialTable } from '@plyforge/network-generator/material';
import { Lehmer } from '@plyforge/random';
import type { Breadth } from '../fitting/factors.ts';
import { fit, lossOf } from '../fitting/fit.ts';
import { Model } from '../fitting/model.ts';
import { countSamples } from '../fitting/samples.ts';
import { FIRST_BIAS, firstOutput, noiseOf } from '../fitting/start.ts';
import { type Sample, SampleStream, type Samples, WHOLE } from '../fitting/stream.ts';
import { Weights } from '../fitting/weights.ts';
import { newSeed } from '../learner.ts';
import type { Split } from '../worker/replay.ts';
import type { Pupil } from './library.ts';

export interface Source extends Pupil, Split {}

export interface GeneralFit {
  readonly hidden: number;
  readonly epochs: number;
  readonly target: Target;
  /** The weights to go on from. */
  readonly start?: GeneralWeights;
}

type Name = Omit<Factor, 'weights'>;

const BATCH = 4096;
/** Samples come from one game for so long. A batch of fewer games touches fewer rows. */
const SPELL = 2048;
/** A row has ten times the factors that it has in one game's fit, and each takes the step. */
const RATE = 0.0004;
const NOISE = 0.015;
const FIRST_SAY = 0.1;

/** Also gives each game's loss on the games that were held out. */
export async function fitGeneral(
  games: readonly Source[],
  { hidden, epochs, target, start }: GeneralFit,
): Promise<{ general: GeneralWeights; losses: (number | undefined)[] }> {
  const names: Name[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (subject: string, aspect: string): number => {
    const key = `${subject}/${aspect}`;
    if (!numbers.has(key)) numbers.set(key, names.push({ subject, aspect }) - 1);
    return numbers.get(key) as number;
  };
  const inputs = games.map(({ rules }) => new Inputs(rules));
  const ofRow = games
    .flatMap(({ rules }, n) => termsOfRows(rules, inputs[n]))
    .map((terms) => terms.flatMap(({ subjects, aspect }) => [...subjects].map((subject) => numberOf(subject, aspect))));
  const breadths = names.map(({ aspect }): Breadth => (aspect.startsWith('output') ? 'output' : 'line'));
  const weights = new Weights({ breadths, ofRow }, { hidden });
  const firstRows = inputs.map((_, n) => inputs.slice(0, n).reduce((sum, { rowCount }) => sum + rowCount, 0));
  games.forEach(({ rules }, n) => {
    weights.base.set(materialTable(rules, inputs[n], hidden, usualScale(rules)), firstRows[n] * weights.width);
  });
  const random = new Lehmer(newSeed());
  const factors = weights.state.subarray(weights.base.length);
  factors.set(firstFactors(names, hidden, start, random));

  const model = new Model(weights, await buildFittingKernel(hidden, target));
  const streamOf = (n: number, part: keyof Split, times: number): Samples =>
    new SampleStream(games[n][part], WHOLE, times, games[n].code.lister(), random, firstRows[n]);
  const counts = games.map(({ training }) => countSamples(training));
  const count = counts.reduce((sum, each) => sum + each);
  const streams = counts.map((each, n) => ({ samples: streamOf(n, 'training', epochs), left: epochs * each }));
  const course = { count, visits: epochs * count, milliseconds: Number.POSITIVE_INFINITY, batch: BATCH, rate: RATE };
  fit(model, mingle(streams, random), course);
  return {
    general: { hidden, factors: byAspect(names, factors) },
    losses: games.map((_, n) => lossOf(model, streamOf(n, 'heldOut', 1))),
  };
}

function byAspect(names: readonly Name[], floats: Float32Array): GeneralWeights['factors'] {
  const width = floats.length / names.length;
  const factors = new Map<string, Factor[]>(names.map(({ aspect }) => [aspect, []]));
  names.forEach((name, n) => {
    const weights = Int16Array.from(floats.subarray(n * width, (n + 1) * width), (x) => Math.round(x * UNIT));
    factors.get(name.aspect)?.push({ ...name, weights });
  });
  return factors;
}

/** Only the two families that share nothing need new neurons of their own. */
function firstFactors(
  names: readonly Name[],
  hidden: number,
  start: GeneralWeights | undefined,
  random: Lehmer,
): Float32Array {
  const width = hidden + LANES;
  const factors = new Float32Array(names.length * width);
  names.forEach(({ subject, aspect }, factor) => {
    const [game, piece] = subject.split('/');
    const known = start?.factors.get(aspect)?.find((each) => each.subject === subject);
    if (known)
      factors.set(
        Array.from(known.weights, (x) => x / UNIT),
        factor * width,
      );
    if (start || (game !== 'any' && game !== 'giveaway')) return;
    for (let i = 0; i < hidden; i++) {
      if (aspect === 'bias') factors[factor * width + i] = FIRST_BIAS;
      else if (aspect.startsWith('output'))
        factors[factor * width + i] = firstOutput(Number(aspect.at(-1)), i, FIRST_SAY);
      else if (/^(our|their) /.test(piece) && !/^(just|on|at) /.test(aspect))
        factors[factor * width + i] = noiseOf(random, NOISE);
    }
  });
  return factors;
}

/** Draws each spell's game by the samples that it has left, so that all run out together. */
function mingle(sources: { samples: Samples; left: number }[], random: Lehmer): Samples {
  let [source] = sources;
  let taken = 0;
  const next = (): Sample | undefined => {
    if (taken++ % SPELL === 0 || source.left === 0) {
      const total = sources.reduce((sum, { left }) => sum + left, 0);
      if (total === 0) return undefined;
      let drawn = random.below(total);
      for (source of sources) {
        drawn -= source.left;
        if (drawn < 0) break;
      }
    }
    source.left--;
    return source.samples.next();
  };
  return { next };
}
