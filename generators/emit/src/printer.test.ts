import { expect, test } from 'vitest';
import { allOf, branch, Module, printModules, select, when } from './index.ts';

const print = (modules, exports) => printModules(modules, { header: 'Header.', exports });

test('modules are linked, and what no export reaches is left out', () => {
  const [a, b] = [new Module('a', 'A.'), new Module('b', 'B.')];
  a.constant('USED', 1);
  a.constant('UNUSED', 2);
  b.function({ name: 'f', params: ['x: number', 'y: number'], returns: 'number' }, '// UNUSED', 'return x + USED;');
  const files = print([a, b], ['f']);
  expect(files.get('a.ts')).toBe('// Header.\n// A.\n\nexport const USED: number = 1;\n');
  expect(files.get('b.ts')).toContain("import { USED } from './a.ts';");
  expect(files.get('b.ts')).toContain('export function f(x: number, _y: number): number {');
});

test('a name declared twice, or never, is an error', () => {
  const [a, b] = [new Module('a', 'A.'), new Module('b', 'B.')];
  a.constant('X', 1);
  b.constant('X', 2);
  expect(() => print([a, b], ['X'])).toThrow('X is declared twice');
  expect(() => print([a], ['Y'])).toThrow('no module declares Y');
});

test('equal cases share a body, and branches chain', () => {
  const module = new Module('a', 'A.');
  const cases = select('x', [
    ['1', 'return 7;'],
    ['2', undefined],
    ['3', 'return 7;'],
  ]);
  module.function(
    { name: 'f', params: ['x: number'], returns: 'number' },
    cases,
    branch('x', 'x++;', when('!x', 'x--;')),
  );
  const text = print([module], ['f']).get('a.ts').replace(/\s+/g, ' ');
  expect(text).toContain('switch (x) { case 1: case 3: { return 7; } } if (x) { x++; } else if (!x) { x--; }');
});

test('a conjunction brackets the alternatives in it', () => {
  expect(allOf('a || b', false, 'f(c || d)')).toBe('(a || b) && f(c || d)');
});
