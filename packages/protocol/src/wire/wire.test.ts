import { describe, expect, test } from 'vitest';
import { checkOptions, type EngineOption } from '../engine/options.ts';
import { formatLimits } from './go.ts';
import { formatInfo, formatThinking, parseInfo, parseThinking } from './info.ts';
import { formatOption, formatXboardOption, parseOption, parseXboardOption } from './options.ts';
import { wordsOf } from './text.ts';

describe('scores', () => {
  test.each([
    ['uci', 2, 'mate 2'],
    ['uci', -2, 'mate -2'],
    ['usi', 2, 'mate 3'],
    ['usi', -2, 'mate -4'],
    ['ucci', 2, '9997'],
    ['ucci', -2, '-9996'],
  ] as const)('in %s, mate in %i moves is %s', (flavour, mate, text) => {
    expect(formatInfo({ score: { mate } }, flavour)).toEqual([`info score ${text}`]);
    expect(parseInfo(wordsOf(`score ${text}`), flavour)).toEqual({ score: { mate } });
  });

  test('XBoard counts mates up from 100000, and time in centiseconds', () => {
    const info = { depth: 4, score: { mate: -3 }, time: 120, nodes: 99, pv: ['e2e4'] };
    expect(formatThinking(info)).toBe('4 -100003 12 99 e2e4');
    expect(parseThinking('4 -100003  12  99 7 8250 0\t 1. ... e2e4')).toEqual(info);
  });

  test('words in a remark are not fields', () => {
    expect(parseInfo(wordsOf('depth 3 string depth 9 pv x'), 'uci')).toEqual({ depth: 3, text: 'depth 9 pv x' });
  });
});

describe('limits for the second player', () => {
  const increment = {
    clock: { remaining: 5000, increment: 1000 },
    opponentClock: { remaining: 9000, increment: 2000 },
  };
  const byoyomi = { clock: { remaining: 0, byoyomi: 500 }, opponentClock: { remaining: 0, byoyomi: 500 } };
  test.each([
    ['uci', increment, 'wtime 9000 btime 5000 winc 2000 binc 1000'],
    ['usi', increment, 'btime 7000 wtime 4000 binc 2000 winc 1000'],
    ['ucci', increment, 'time 5 increment 1 opptime 9 oppincrement 2'],
    ['usi', byoyomi, 'btime 0 wtime 0 byoyomi 500'],
    ['uci', byoyomi, 'wtime 500 btime 500 movestogo 1'],
    ['uci', { time: 3000, depth: 4 }, 'depth 4 movetime 3000'],
    ['usi', { time: 3000 }, 'btime 0 wtime 0 byoyomi 3000'],
    ['ucci', { time: 3000 }, 'time 3 movestogo 1'],
  ] as const)('%s: %j', (flavour, limits, text) => {
    expect(formatLimits(limits, { flavour, side: 1, unit: 1000 }).join(' ')).toBe(text);
  });
});

describe('options', () => {
  const options: EngineOption[] = [
    { name: 'Hash', type: 'spin', default: 16, min: 1, max: 64 },
    { name: 'Style', type: 'combo', default: 'Very Bold', choices: ['Calm', 'Very Bold'] },
    { name: 'Book', type: 'string', default: '' },
    { name: 'Own', type: 'check', default: true },
    { name: 'Clear', type: 'button' },
  ];

  test('are read as they are written', () => {
    expect(options.map((option) => parseOption(formatOption(option, 'uci').slice('option '.length)))).toEqual(options);
    expect(options.map((option) => parseXboardOption(formatXboardOption(option)))).toEqual(options);
  });

  test('have the form and the names of each protocol', () => {
    expect(formatOption(options[0], 'usi')).toBe('option name USI_Hash type spin default 16 min 1 max 64');
    expect(formatOption(options[0], 'ucci')).toBe('option hashsize type spin min 1 max 64 default 16');
    expect(formatOption({ name: 'Eval File', type: 'file', default: '' }, 'usi')).toBe(
      'option name Eval_File type filename default <empty>',
    );
    expect(formatXboardOption(options[1])).toBe('Style -combo Calm /// *Very Bold');
  });

  test('are set under any of their names, and never to a bad value', () => {
    expect(checkOptions(options, { USI_Hash: '32', style: 'calm', own: 'false' })).toEqual({
      Hash: 32,
      Style: 'Calm',
      Own: false,
    });
    expect(() => checkOptions(options, { Hash: 65 })).toThrow('from 1 to 64');
    expect(() => checkOptions(options, { Book: 'a\nquit' })).toThrow('one line');
    expect(() => checkOptions(options, { Elo: 1 })).toThrow('unknown option "Elo"');
  });
});
