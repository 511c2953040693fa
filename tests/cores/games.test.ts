// Every core agrees with the interpreter over seeded random games, in all that the contract promises.

import { loadRules, shippedSpecs, toySpecs } from '@plyforge/games';
import { loadCore } from '@plyforge/package-generator';
import { verifyAgainstInterpreter } from '@plyforge/verifier';
import { describe, expect, test } from 'vitest';

const PUBLISHED = ['chess', 'shogi', 'xiangqi'];
/** PLYFORGE_EFFORT=20 plays twenty times as many games. */
const effort = Number(process.env.PLYFORGE_EFFORT ?? 1);

async function expectAgreement(game, games: number, plies: number) {
  const core = await loadCore(game);
  const { positions, difference } = verifyAgainstInterpreter(core, { games: games * effort, plies, seed: 1 });
  expect(difference).toBeUndefined();
  expect(positions).toBeGreaterThan(games);
}

const withKernels = (rules, kernels) => ({ ...rules, kernels: { ...rules.kernels, ...kernels } });
const hasLegs = (rules) =>
  rules.pieces.some(({ sides }) => sides[0].movements.some((m) => m.legs && m.mode !== 'move'));

/** The same rules with each kernel that bears on which moves are found. */
function otherKernels(rules) {
  const blockableLeaps = rules.kernels.blockableLeaps === 'folded' ? 'mailbox' : 'folded';
  return [
    ['make-and-test', withKernels(rules, { legality: 'make-and-test' })],
    ...(hasLegs(rules) ? [[`${blockableLeaps} leaps`, withKernels(rules, { blockableLeaps })]] : []),
  ];
}

describe.each(PUBLISHED)('%s', (game) => {
  test('as published', () => expectAgreement(game, 12, 40));
  test.each(otherKernels(loadRules(game)))('with %s', (_, rules) => expectAgreement(rules, 6, 20));
});

describe.each([...toySpecs(), ...shippedSpecs()].filter(([name]) => !PUBLISHED.includes(name)))('%s', (_, file) => {
  const rules = loadRules(file);
  test('as specified', () => expectAgreement(rules, 6, 8));
  test.each(otherKernels(rules))('with %s', (_, other) => expectAgreement(other, 6, 8));
});
