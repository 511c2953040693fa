import { expect, test } from 'vitest';
import { Adjudicator } from './adjudication.ts';

/** The first verdict and its ply, when the sides move in turn with these scores of their own. */
function verdict(rules: object, scores: readonly (number | undefined)[]) {
  const adjudicator = new Adjudicator({ maxMoves: 4, ...rules });
  const endings = scores.map((cp, ply) => adjudicator.judge(ply % 2, cp === undefined ? cp : { cp }, ply + 1));
  const at = endings.findIndex(Boolean);
  return at < 0 ? undefined : [endings[at].result, at + 1];
}

test('a loss needs both engines to agree, for long enough', () => {
  const rules = { resign: { score: 500, moves: 2 } };
  expect(verdict(rules, [0, 600, -600, 600, -600])).toEqual(['0-1', 5]);
  expect(verdict(rules, [600, 600, 600, 600, 600])).toBeUndefined();
  expect(verdict(rules, [600, -600, undefined, -600, 600])).toBeUndefined();
});

test('a draw waits for its move number', () => {
  expect(verdict({ draw: { score: 10, moves: 1, after: 3 } }, [0, 0, 0, 0, 5, -5])).toEqual(['1/2-1/2', 6]);
});

test('the move limit draws', () => expect(verdict({}, new Array(8).fill(900))).toEqual(['1/2-1/2', 8]));
