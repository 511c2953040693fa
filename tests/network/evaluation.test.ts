import { fileURLToPath, pathToFileURL } from 'node:url';
import { loadRules } from '@plyforge/games';
import { ROW_STEP } from '@plyforge/machine/intrinsics';
import { readNetwork } from '@plyforge/network/file';
import { buildFittingKernel } from '@plyforge/network-generator';
import { dequantise } from '@plyforge/network-generator/quantise';
import { bindSource } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';
import { factorise } from '../../tools/trainer/src/fitting/factors.ts';
import { Model } from '../../tools/trainer/src/fitting/model.ts';
import { SampleWriter } from '../../tools/trainer/src/fitting/samples.ts';
import { SampleStream, WHOLE } from '../../tools/trainer/src/fitting/stream.ts';
import { Weights } from '../../tools/trainer/src/fitting/weights.ts';
import { randomNetwork } from './random-network.ts';

const HIDDEN = 24;

// Castling and en passant; drops and promoted captives; a side without a king.
const GAMES = {
  crazyhouse: {
    from: 'r3k2r/1P1p2p1/8/2P1P2p/1p1p3P/8/P1P3p1/R3K2R[NPPPPPPPPPbq] w KQkq - 0 1',
    alike: [
      '4k3/8/2n5/8/8/8/1P6/6K1[Qr] w - - 0 1',
      '6k1/1p6/8/8/8/2N5/8/4K3[Rq] b - - 0 1',
      '3k4/8/5n2/8/8/8/6P1/1K6[Qr] w - - 0 1',
    ],
  },
  minishogi: { alike: ['3k1/1+r3/5/P4/KG3[Sb] w - - 0 1', '3gk/4p/5/3+R1/1K3[Bs] b - - 0 1'] },
  horde: {},
  // Pawns that are passed, isolated, doubled and abreast.
  chess: {
    positions: 500,
    alike: [
      '4k3/1p4pp/1p6/3P4/8/2n5/5PP1/R5K1 w - - 0 1',
      'r5k1/5pp1/2N5/8/3p4/1P6/1P4PP/4K3 b - - 0 1',
      '3k4/pp4p1/6p1/4P3/8/5n2/1PP5/1K5R w - - 0 1',
    ],
  },
  // Moves of many edits: two in the hands, and a blast.
  shouse: { positions: 500 },
  atomic: { positions: 500 },
  '3check': { positions: 500 },
};

describe.each(Object.entries(GAMES))('%s', async (game, { from, alike, positions = 1500 }) => {
  const rules = loadRules(game);
  const bytes = randomNetwork(rules, HIDDEN);
  const entry = fileURLToPath(new URL('probe.ts', import.meta.url));
  const probe = await bindSource(rules, entry, { aliases: { '#plain-kernel': entry } });
  const { core, lister, network, replay, startKernel, useNetwork } = await import(pathToFileURL(probe));
  startKernel({ target: 'js' }, 1);
  useNetwork(bytes);

  const legalMoves = (position) => {
    const moves = new Int32Array(core.MAX_MOVES);
    return moves.subarray(0, core.generateMoves(position, moves, 0));
  };
  /** Beginning again clears the sums that are remembered. */
  const fresh = (position) => {
    network.begin(ROW_STEP, true);
    core.computeEffects(position);
    network.refresh(position);
    return network.evaluate(position, 0);
  };

  /** Wanders up and down a tree, with passes, and evaluates only now and then, as a search does. */
  function wander() {
    const random = new Lehmer(7);
    const line = [core.parseFen(from)];
    const seen = [];
    network.refresh(line[0]);
    while (seen.length < positions) {
      const position = line.at(-1).slice();
      const moves = legalMoves(position);
      if (moves.length === 0 || line.length > 100 || random.below(25) === 0) {
        line.length = 1 + random.below(line.length);
        continue;
      }
      const move = random.below(12) === 0 && !core.inCheck(position) ? core.NO_MOVE : random.pick(moves);
      network.push(position, move, line.length - 1);
      if (move === core.NO_MOVE) core.makeNull(position, new Int32Array(core.UNDO_SIZE), 0);
      else core.make(position, move, new Int32Array(core.UNDO_SIZE), 0);
      core.computeEffects(position);
      line.push(position);
      if (random.below(3) === 0) seen.push({ position, score: network.evaluate(position, line.length - 1) });
    }
    return seen;
  }

  test('lazy updates give the score of a fresh start', () => {
    const seen = wander();
    const scores = seen.map(({ score }) => score);
    expect(new Set(scores).size).toBeGreaterThan(positions / 5);
    expect(seen.map(({ position }) => fresh(position))).toEqual(scores);
  });

  if (alike) {
    test('reflected positions score the same', () => {
      const [first, ...others] = alike.map((fen) => fresh(core.parseFen(fen)));
      expect(others).toEqual(others.map(() => first));
      expect(fresh(core.parseFen(alike[0].replace(' w ', ' b ')))).not.toBe(first);
    });
  }

  test('the trainer, in floats, sees the score that the engine does', async () => {
    const SCALE = 300;
    const weights = new Weights(factorise(rules), { hidden: HIDDEN });
    weights.rebase(dequantise(readNetwork(bytes, rules), SCALE));
    const model = new Model(weights, await buildFittingKernel(HIDDEN));
    const random = new Lehmer(3);
    const unmirrored = { below: () => 0 };
    let compared = 0;
    for (let round = 0; round < 5; round++) {
      const position = core.parseFen();
      const moves = [];
      while (moves.length < 80 && core.hasLegalMove(position)) {
        const move = random.pick(legalMoves(position));
        moves.push(core.formatMove(position, move));
        const samples = new SampleWriter();
        replay({ moves: moves.join(' '), scores: [0], result: 1 }, SCALE, samples);
        const sample = new SampleStream(samples.finish(), WHOLE, 1, lister(), unmirrored).next();
        if (sample) {
          expect(Math.abs(SCALE * model.visit(sample, false) - fresh(position))).toBeLessThan(2.5);
          compared++;
        }
        core.make(position, move, new Int32Array(core.UNDO_SIZE), 0);
      }
    }
    expect(compared).toBeGreaterThan(50);
  });
});
