import { loadRules } from '@plyforge/games';
import { generateFittingKernel } from '@plyforge/network-generator';
import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';
import { fit, lossOf } from '../../tools/trainer/src/fitting/fit.ts';
import { Model } from '../../tools/trainer/src/fitting/model.ts';
import { onBoard, Samples } from '../../tools/trainer/src/fitting/samples.ts';
import { calibrate, logistic, targetsOf } from '../../tools/trainer/src/fitting/targets.ts';
import { isBetter, resultOf } from '../../tools/trainer/src/gate.ts';

const rules = loadRules('gardner');
const man = (symbol, side) => 2 * rules.pieces.findIndex((piece) => piece.symbol === symbol) + side;

/** Kings, and rooks and knights at random. `judge` gives White's logit from the counts of each. */
function invent(count, random, judge) {
  const samples = new Samples();
  for (let n = 0; n < count; n++) {
    const [rooks, knights] = [0, 1].map(() => [random.below(2), random.below(2)]);
    const men = [0, 1].flatMap((side) => [
      man('K', side),
      rooks[side] && man('R', side),
      knights[side] && man('N', side),
    ]);
    const side = random.below(2);
    const target = logistic((side === 0 ? 1 : -1) * judge(rooks, knights));
    samples.add(
      side,
      target,
      men.filter(Boolean).map((piece) => onBoard(piece, random.below(25))),
    );
  }
  return samples;
}

test('fitting learns what no sum of piece values can: two pieces that are worth something only together', async () => {
  const random = new Lehmer(1);
  const judge = (rooks, knights) => 2 * ((rooks[0] ^ knights[0]) - (rooks[1] ^ knights[1]));
  const model = new Model(rules, 16, await generateFittingKernel(16));
  model.seedNeurons(random);
  const heldOut = [invent(1000, random, judge)];
  const before = lossOf(model, heldOut);
  fit(model, [invent(20_000, random, judge), invent(10_000, random, judge)], { epochs: 20, milliseconds: 1e9 }, random);
  expect(lossOf(model, heldOut)).toBeLessThan(before / 10);
});

test('a few noisy games move a cautious model less', async () => {
  const kernel = await generateFittingKernel(16);
  const lossAfterNoise = (caution) => {
    const random = new Lehmer(1);
    // An empty base calls every position level, which here is the truth.
    const model = new Model(rules, 16, kernel, caution);
    const noisy = invent(2000, random, () => (random.below(2) === 0 ? -3 : 3));
    fit(model, [noisy], { epochs: 200, milliseconds: 1e9 }, random);
    return lossOf(model, [invent(1000, random, () => 0)]);
  };
  expect(lossAfterNoise(40)).toBeLessThan(lossAfterNoise(1) / 2);
});

describe('targets', () => {
  test('lean more on the result as the end nears', () => {
    const targets = targetsOf({ scores: new Array(60).fill(0), result: 1 }, 300);
    expect(targets).toEqual(targets.toSorted());
    expect(targets[0]).toBeGreaterThan(0.5);
    expect(targets[0]).toBeLessThan(0.7);
    expect(targets[59]).toBeGreaterThan(0.9);
  });

  test('are scaled by what scores have been worth: 330 points for three wins in four is 330 / ln 3 a logit', () => {
    const scale = calibrate([1, 1, 1, 0].map((result) => ({ scores: [330], result })));
    expect(Math.abs(scale / (330 / Math.log(3)) - 1)).toBeLessThan(0.06);
  });
});

describe('the gate', () => {
  const pairs = (...kinds) => kinds.flatMap(([count, pair]) => new Array(count).fill(pair));

  test('rates three points in four at 191 Elo', () => {
    expect(resultOf(pairs([5000, [1, 0.5]]))).toMatchObject({ wins: 5000, draws: 5000, losses: 0, elo: 191 });
  });

  test('passes a clear lead, but no level match, lucky edge or handful of games', () => {
    expect(isBetter(pairs([120, [1, 1]], [80, [0, 0]]))).toBe(true);
    expect(isBetter(pairs([200, [1, 0]]))).toBe(false);
    expect(isBetter(pairs([105, [1, 1]], [95, [0, 0]]))).toBe(false);
    expect(isBetter(pairs([2, [1, 1]]))).toBe(false);
  });
});
