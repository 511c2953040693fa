import { expect, test } from 'vitest';
import { splitCommand } from './command.ts';

test('only quotes are special in a command', () => {
  expect(splitCommand(`"C:\\My Engines\\e.exe"  --book='a b' "" $HOME;rm *`)).toEqual([
    'C:\\My Engines\\e.exe',
    '--book=a b',
    '',
    '$HOME;rm',
    '*',
  ]);
  expect(splitCommand(`e "it's"`)).toEqual(['e', "it's"]);
});

test('an empty command and an open quote are refused', () => {
  expect(() => splitCommand(' ')).toThrow('empty');
  expect(() => splitCommand('e "a')).toThrow('not closed');
});
