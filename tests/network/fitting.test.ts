import { loadRules } from '@plyforge/games';
import { readNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { BIAS_ROW, rowBytes } from '@plyforge/network/layout';
import { buildFittingKernel } from '@plyforge/network-generator';
import { dequantise } from '@plyforge/network-generator/quantise';
import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';
import { factorise } from '../../tools/trainer/src/fitting/factors.ts';
import { fit, lossOf } from '../../tools/trainer/src/fitting/fit.ts';
import { Model } from '../../tools/trainer/src/fitting/model.ts';
import { SampleWriter } from '../../tools/trainer/src/fitting/samples.ts';
import { restore, startingTable } from '../../tools/trainer/src/fitting/start.ts';
import { SampleStream } from '../../tools/trainer/src/fitting/stream.ts';
import { calibrate, logistic, targetsOf } from '../../tools/trainer/src/fitting/targets.ts';
import { Weights } from '../../tools/trainer/src/fitting/weights.ts';
import { isBetter, resultOf } from '../../tools/trainer/src/gate.ts';
import { randomNetwork } from './random-network.ts';

const rules = loadRules('gardner');
const inputs = new Inputs(rules);
const man = (symbol, side) => 2 * rules.pieces.findIndex((piece) => piece.symbol === symbol) + side;

/** Rooks and knights at random. `judge` gives White's logit from the counts of each. */
function invent(count, random, judge) {
  return Array.from({ length: count }, () => {
    const [rooks, knights] = [0, 1].map(() => [random.below(2), random.below(2)]);
    const placed = [0, 1]
      .flatMap((side) => [rooks[side] && man('R', side), knights[side] && man('N', side)])
      .filter(Boolean)
      .map((piece) => [piece, random.below(25)]);
    const side = random.below(2);
    const rows = [side, side ^ 1].map((viewer) => [BIAS_ROW, ...placed.map((at) => inputs.placed(2 * viewer, ...at))]);
    const listedRows = Int32Array.from([1 + rows[0].length, ...rows.flat()]);
    const target = logistic((side === 0 ? 1 : -1) * judge(rooks, knights));
    return { listedRows, end: listedRows.length, target, firstRow: 0 };
  });
}

function read(samples, epochs = 1) {
  let next = 0;
  return { next: () => (next < epochs * samples.length ? samples[next++ % samples.length] : undefined) };
}

function fitTo(model, samples, epochs) {
  const count = samples.length;
  fit(model, read(samples, epochs), { count, visits: epochs * count, milliseconds: 1e9, rate: 0.003 });
}

const xor = (rooks, knights) => 2 * ((rooks[0] ^ knights[0]) - (rooks[1] ^ knights[1]));

test.each(['wasm', 'native'])(
  'fitting as %s learns what no sum of piece values can: two pieces that count only together',
  async (target) => {
    const random = new Lehmer(1);
    const weights = new Weights(factorise(rules), { hidden: 16 });
    const blank = { hidden: 0, table: new Uint8Array(inputs.rowCount * rowBytes(0)) };
    weights.rebase(startingTable(rules, 16, 100, blank, random));
    const model = new Model(weights, await buildFittingKernel(16, target));
    const heldOut = invent(1000, random, xor);
    const before = lossOf(model, read(heldOut));
    fitTo(model, invent(30_000, random, xor), 20);
    expect(lossOf(model, read(heldOut))).toBeLessThan(before / 10);
  },
);

test('what is fitted from one seat is seen from another', async () => {
  const kernel = await buildFittingKernel(16);
  const weights = new Weights(factorise(rules), { hidden: 16 }, 2);
  const samples = invent(10_000, new Lehmer(1), ([white, black]) => white - black);
  const watcher = new Model(weights, kernel);
  const before = lossOf(watcher, read(samples));
  fitTo(new Model(new Weights(factorise(rules), weights.shared), kernel, 1, 1), samples, 40);
  expect(lossOf(watcher, read(samples))).toBeLessThan(before / 4);
});

test('a few noisy games move a cautious model less', async () => {
  const kernel = await buildFittingKernel(16);
  const lossAfterNoise = (caution) => {
    const random = new Lehmer(1);
    // An empty base calls every position level, which here is the truth.
    const model = new Model(new Weights(factorise(rules), { hidden: 16 }), kernel, caution);
    fitTo(
      model,
      invent(2000, random, () => (random.below(2) === 0 ? -3 : 3)),
      200,
    );
    return lossOf(model, read(invent(1000, random, () => 0)));
  };
  expect(lossAfterNoise(40)).toBeLessThan(lossAfterNoise(1) / 2);
});

test('a network that is widened scores nearly as it did', async () => {
  const network = readNetwork(randomNetwork(rules, 16), rules);
  const samples = invent(200, new Lehmer(1), () => 0);
  const logits = async (hidden, table) => {
    const weights = new Weights(factorise(rules), { hidden });
    weights.rebase(table);
    const model = new Model(weights, await buildFittingKernel(hidden));
    return samples.map((sample) => model.visit(sample, false));
  };
  const before = await logits(16, dequantise(network, 100));
  const after = await logits(32, startingTable(rules, 32, 100, network, new Lehmer(1)));
  expect(Math.max(...before) - Math.min(...before)).toBeGreaterThan(1);
  expect(Math.max(...after.map((logit, n) => Math.abs(logit - before[n])))).toBeLessThan(0.03);
});

test.each(['firstCounted', 'firstEffect'])('a fit that ends at the row %s keeps its weights in their places', (end) => {
  const counting = loadRules('3check');
  const factors = factorise(counting);
  const weights = new Weights(factors, { hidden: 8 });
  const rows = new Inputs(counting)[end];
  const [base, learned] = [rows, 1 + Math.max(...factors.ofRow.slice(0, rows).flat())].map((n) => n * weights.width);
  const old = Float32Array.from({ length: base + learned }, (_, i) => i + 1);
  expect(restore(weights, counting, old)).toBe(true);
  const expected = new Float32Array(weights.state.length);
  expected.set(old.subarray(0, base));
  expected.set(old.subarray(base), weights.base.length);
  expect(weights.state.every((weight, i) => weight === expected[i])).toBe(true);
  expect(restore(weights, counting, old.subarray(1))).toBe(false);
});

describe('packed samples', () => {
  const random = new Lehmer(5);
  const writer = new SampleWriter();
  const written = [];
  // Games of up to 120 moves, each a number of its own. One position in four is not to be learned.
  for (let game = 0; game < 40; game++) {
    const moves = Array.from({ length: 3 * game }, (_, ply) => 1000 * game + ply);
    const targets = moves.map((_, ply) => (ply % 4 === 0 ? undefined : random.below(101) / 100));
    writer.add(moves, targets);
    written.push(...moves.flatMap((move, ply) => (ply % 4 === 0 ? [] : `${move} ${targets[ply].toFixed(2)}`)));
  }
  const packs = writer.finish();

  /** Lists the move that comes next, and checks that none is played twice or left out. */
  function fakeLister() {
    const listedRows = new Int32Array(1);
    let [moves, reached] = [[], 0];
    return {
      listedRows,
      beginGame(game) {
        [moves, reached] = [game, 0];
      },
      listRowsAfter(from, to) {
        expect(from).toBe(reached);
        reached = to;
        listedRows[0] = moves[to];
        return 1;
      },
    };
  }

  test('come back once in each epoch, from one part or another, and shuffled', () => {
    const texts = [];
    for (const index of [0, 1, 2]) {
      const stream = new SampleStream(packs, { index, of: 3 }, 2, fakeLister(), random);
      for (let sample = stream.next(); sample; sample = stream.next()) {
        texts.push(`${sample.listedRows[0]} ${sample.target.toFixed(2)}`);
      }
    }
    expect(texts.toSorted()).toEqual([...written, ...written].sort());
    expect(texts.slice(0, 10)).not.toEqual(written.slice(0, 10));
  });

  test('take under 10 bytes each, so that 100 million fit in 1 GB', () => {
    const arrays = packs.flatMap(({ moves, targets, starts }) => [moves, targets, starts]);
    expect(arrays.reduce((sum, { byteLength }) => sum + byteLength, 0) / written.length).toBeLessThan(10);
  });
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
