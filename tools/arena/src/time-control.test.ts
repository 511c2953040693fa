import { expect, test } from 'vitest';
import { GameClock, parseTimeControl } from './time-control.ts';

test.each([
  ['60', { base: 60_000 }],
  ['10+0.1', { base: 10_000, increment: 100 }],
  ['40/1:30', { moves: 40, base: 90_000 }],
  ['60,byoyomi=5', { base: 60_000, byoyomi: 5000 }],
  ['time=.5, depth=8', { time: 500, depth: 8 }],
  ['nodes=20000', { nodes: 20_000 }],
])('%s is read', (text, control) => expect(parseTimeControl(text)).toEqual(control));

test.each(['', '0', '0+0', '-1', 'fast', '1+1,byoyomi=1', '5,time=1', 'depth=0'])('"%s" is refused', (text) => {
  expect(() => parseTimeControl(text)).toThrow('bad time control');
});

function allowances(control: string, ...moves: number[]) {
  const clock = new GameClock(parseTimeControl(control));
  const first = clock.allowance;
  const later = moves.map((elapsed) => {
    clock.press(elapsed);
    return clock.allowance;
  });
  return [first, ...later];
}

test('an increment comes after the move', () => expect(allowances('1+0.1', 300)).toEqual([1000, 800]));
test('byoyomi is never saved up', () => expect(allowances('1,byoyomi=0.5', 1200, 100)).toEqual([1500, 500, 500]));
test('a period is added after its last move', () => expect(allowances('2/1', 300, 300)).toEqual([1000, 700, 1400]));
test('depth alone sets no time', () => expect(allowances('depth=3')).toEqual([undefined]));
