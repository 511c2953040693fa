// The network that is derived for a game that nobody has trained, and the fit that its general weights come from.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadRules, rulesFromSpec } from '@plyforge/games';
import { readNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { rowBytes } from '@plyforge/network/layout';
import { Reach } from '@plyforge/network/reach';
import { derivedNetwork } from '@plyforge/network-generator';
import { deriveNetwork } from '@plyforge/network-generator/general/derive';
import { GENERAL_FILE, shippedGeneral, writeGeneral } from '@plyforge/network-generator/general/file';
import { traitsOfPiece } from '@plyforge/network-generator/general/traits';
import { Lehmer } from '@plyforge/random';
import { afterAll, expect, test } from 'vitest';
import { fitGeneral } from '../../tools/trainer/src/shipping/general.ts';
import { openPupil, practise, samplesOf } from '../../tools/trainer/src/shipping/library.ts';
import { fitSpecial } from '../../tools/trainer/src/shipping/special.ts';

const library = mkdtempSync(join(tmpdir(), 'plyforge-library-'));
afterAll(() => rmSync(library, { recursive: true }));

const gardner = await openPupil('gardner', 'js');

test.each([
  ['capablanca', 'A', ['officer', 'diagonal ride', 'leap']],
  ['shogi', 'G', ['officer', 'straight step']],
  ['shogi', 'P', ['soldier']],
  ['berolina', 'P', ['pawn']],
  ['xiangqi', 'C', ['officer', 'hop']],
  ['xiangqi', 'A', ['confined']],
  ['knightmate', 'K', ['royal']],
])('in %s, the piece %s has the traits %j', (game, symbol, traits) => {
  const rules = loadRules(game);
  const type = rules.pieces.findIndex((piece) => piece.symbol === symbol);
  expect(traitsOfPiece(rules, new Reach(rules), type, 0).major.toSorted()).toEqual(traits.toSorted());
});

test('names and letters make no difference to it', () => {
  const renamed = rulesFromSpec({
    name: 'other',
    extends: 'gardner',
    pieces: { knight: { letter: 'H' } },
    start: 'rhbqk/ppppp/5/PPPPP/RHBQK w - - 0 1',
  });
  const [ours, theirs] = [gardner.rules, renamed].map((rules) => readNetwork(derivedNetwork(rules), rules).table);
  expect(Buffer.compare(ours, theirs)).toBe(0);
});

test.each(['amazons', 'ataxx', 'kinglet', 'misere', 'placement'])(
  '%s is too unlike the games that were learned to get one',
  (game) => {
    expect(derivedNetwork(loadRules(game))).toBeUndefined();
  },
);

test('it beats the derived evaluation in a game that was not learned', async () => {
  const { rules, code } = await openPupil('janus', 'js');
  const network = derivedNetwork(rules);
  const using = (bytes) => ({
    forget() {},
    think(...args) {
      code.useNetwork(bytes);
      code.forget();
      return code.think(...args);
    },
  });
  const limits = { nodes: 60, scale: 150 };
  const random = new Lehmer(1);
  let points = 0;
  for (let pair = 0; pair < 10; pair++) {
    const opening = code.chooseOpening(random, using(undefined), limits);
    points += code.playGame(opening, [using(network), using(undefined)], limits).result;
    points += 1 - code.playGame(opening, [using(undefined), using(network)], limits).result;
  }
  expect(points).toBeGreaterThan(13);
});

test('general weights are written as they were read', () => {
  const bytes = readFileSync(GENERAL_FILE);
  expect(Buffer.compare(writeGeneral(shippedGeneral()), bytes)).toBe(0);
});

test('the network that is derived from a general fit has the loss that the fit had', async () => {
  practise(library, gardner, { positions: 4000, nodes: 20 });
  const source = { ...gardner, ...samplesOf(library, gardner, 4000) };
  const settings = { hidden: 8, epochs: 20, caution: 1, target: 'wasm' };
  const { general, losses } = await fitGeneral([source], settings);
  const derived = deriveNetwork(gardner.rules, general);
  const special = await fitSpecial(source, derived, settings);
  expect(special.losses[0] / losses[0]).toBeCloseTo(1, 1);
  expect(special.losses[1]).not.toBe(special.losses[0]);
});

test('a network without inputs from the effects gets none by being fitted', async () => {
  const { rules } = gardner;
  const old = readFileSync(new URL('../promises/stored/training/best.network', import.meta.url));
  const { hidden, table: before } = readNetwork(old, rules);
  practise(library, gardner, { positions: 1000, nodes: 20 });
  const source = { ...gardner, ...samplesOf(library, gardner, 1000) };
  const { table } = readNetwork(
    (await fitSpecial(source, old, { hidden, epochs: 20, caution: 1, target: 'wasm' })).network,
    rules,
  );
  expect(Buffer.compare(table, before)).not.toBe(0);
  expect(table.subarray(new Inputs(rules).firstEffect * rowBytes(hidden)).every((byte) => byte === 0)).toBe(true);
});
