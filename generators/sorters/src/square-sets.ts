// Emits square sets: bitboards of as many 32-bit words as the board needs, each operation unrolled.

import { block, type Code, hex, type Module, plus, when } from '@plyforge/emit';

export function emitSquareSets(module: Module, squareCount: number): string[] {
  const words = Array.from({ length: Math.ceil(squareCount / 32) }, (_, word) => word);
  const last = words.length - 1;
  const spareBits = 32 * words.length - squareCount;
  const exported = ['SquareSet'];
  const declare = (name: string, doc: string, params: string[], returns: string, ...body: Code[]): void => {
    module.function({ name, doc, params, returns }, body);
    exported.push(name);
  };
  const [target, a, b] = ['target: SquareSet', 'a: SquareSet', 'b: SquareSet'];
  const index = 'index: number';
  const assign = (value: (word: number) => string): string[] =>
    words.map((word) => `target[${word}] = ${value(word)};`);
  const trim = spareBits > 0 && `target[${last}] &= ${hex(-1 >>> spareBits)};`;

  module.type(
    'SquareSet',
    'Int32Array',
    'Bit `n` stands for the square whose `BoardIndex` is `n`. A target may be an operand.',
  );
  declare('createSquareSet', 'An empty set.', [], 'SquareSet', `return new Int32Array(${words.length});`);
  declare('squareSetHas', '', [a, index], 'boolean', 'return (a[index >> 5] & (1 << index)) !== 0;');
  declare('squareSetAdd', '', [target, index], 'void', 'target[index >> 5] |= 1 << index;');
  declare('squareSetDelete', '', [target, index], 'void', 'target[index >> 5] &= ~(1 << index);');
  declare(
    'squareSetCopy',
    '',
    [target, a],
    'void',
    assign((word) => `a[${word}]`),
  );
  const differences = words.map((word) => `(a[${word}] ^ b[${word}])`);
  declare(
    'squareSetEquals',
    '',
    [a, b],
    'boolean',
    `return ${last > 0 ? `(${differences.join(' | ')})` : differences[0]} === 0;`,
  );
  for (const [name, operator] of Object.entries({ And: '&', Or: '|', Xor: '^' })) {
    declare(
      `squareSet${name}`,
      '',
      [target, a, b],
      'void',
      assign((word) => `a[${word}] ${operator} b[${word}]`),
    );
  }
  declare(
    'squareSetNot',
    'The squares of the board that are not in `a`.',
    [target, a],
    'void',
    assign((word) => `~a[${word}]`),
    trim,
  );
  for (const [name, step] of Object.entries({ Up: 1, Down: -1 })) {
    const doc = `Moves every square ${name.toLowerCase()} by \`places\` indexes, 0 or more. Those that leave the board are lost.`;
    declare(`squareSetShift${name}`, doc, [target, a, 'places: number'], 'void', shift(words, step), step > 0 && trim);
  }
  for (const [name, order] of Object.entries({ Lowest: words, Highest: words.toReversed() })) {
    const scan = (word: number): string => plus(`${name.toLowerCase()}Bit(a[${word}])`, 32 * word);
    const tests = order.map((word) => when(`a[${word}] !== 0`, `return ${scan(word)};`));
    declare(
      `squareSet${name}`,
      `The ${name.toLowerCase()} index in the set, or -1.`,
      [a],
      'number',
      tests,
      'return -1;',
    );
  }
  declare('squareSetCount', '', [a], 'number', `return ${words.map((word) => `bitCount(a[${word}])`).join(' + ')};`);
  return exported;
}

/** Shifts by whole words and then by bits. Words are written in the order that spares those yet to be read. */
function shift(words: readonly number[], step: number): Code {
  const order = step > 0 ? words.toReversed() : words;
  const [along, against] = step > 0 ? ['<<', '>>>'] : ['>>>', '<<'];
  const shifted = (source: number): string => {
    if (!words.includes(source)) return '0';
    const own = `a[${source}] ${along} places`;
    return words.includes(source - step) ? `(${own}) | ((a[${source - step}] ${against} 1) ${against} ~places)` : own;
  };
  const byWords = (whole: number): Code => [
    order.map((word) => `target[${word}] = ${shifted(word - step * whole)};`),
    'break;',
  ];
  return [
    words.length > 1 && '// Shift counts wrap at 32, so the carry goes in two steps: 1, then 31 less the rest.',
    block(
      'switch (places >> 5)',
      words.map((whole) => block(`case ${whole}:`, byWords(whole))),
      block('default:', byWords(words.length)),
    ),
  ];
}
