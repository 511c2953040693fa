// Emits the folded-bitboard tables, which give a blockable leaper's open leaps in one look-up.

import { block, type Code, Module, when } from '@plyforge/emit';
import { type FoldedPlan, foldedRays } from '../plan/folded.ts';
import type { PiecePlan } from '../plan/pieces.ts';
import type { Plan } from '../plan/plan.ts';
import { at, POSITION, pure, wrapped } from './syntax.ts';

const TABLES = '{ legs: Int32Array; lists: Int32Array; targets: Int32Array }';

/** Runs `land` with `to` on each square that the piece on `from` can leap to unblocked. */
export function foldedLeaps({ constant }: PiecePlan, land: Code): Code {
  const tables = `FOLDED_${constant}`;
  return block(
    `for (let next = openLeaps(pos, ${tables}, from); ${tables}.targets[next] !== NO_SQUARE; next++)`,
    `to = ${tables}.targets[next];`,
    land,
  );
}

export function emitFolded({ pieces }: Plan, { fileStride, words }: FoldedPlan): Module {
  const module = new Module(
    'folded',
    `Folded bitboards. A square is bit \`${fileStride} * file + rank\` of ${words} words. Folding a set's bytes into one\n` +
      'puts bit b on bit b mod 8, where the legs of one leaper are distinct; that byte indexes its open leaps.',
  );
  module.type(
    'LeapTables',
    TABLES,
    'By square, its legs; by square and byte, the start of a list; the lists, ended by 0.',
  );
  module.constant('WORDS', words);
  module.function(
    { name: 'bitOfSquare', params: ['square: Square'], returns: 'number' },
    `return fileOf(square) * ${fileStride} + rankOf(square);`,
  );
  module.constant('BIT_NUMBERS', pure('Int32Array.from({ length: SQUARE_LIMIT }, (_, cell) => bitOfSquare(cell))'), {
    type: 'Int32Array',
  });
  module.function(
    { name: 'flipOccupancy', params: [POSITION, 'square: Square'], returns: 'void' },
    'const bit = BIT_NUMBERS[square];',
    `${at('OCCUPANCY', '(bit >> 5)')} ^= 1 << bit;`,
  );
  module.function(
    { name: 'openLeaps', params: [POSITION, 'tables: LeapTables', 'from: Square'], returns: 'number' },
    'const row = from * WORDS;',
    'let folded = 0;',
    Array.from({ length: words }, (_, word) => `folded |= ${at('OCCUPANCY', `${word}`)} & tables.legs[row + ${word}];`),
    'folded |= folded >> 16;',
    'return tables.lists[(from << 8) | ((folded | (folded >> 8)) & 0xff)];',
  );
  emitTableBuilder(module);
  for (const piece of pieces.filter((leaper) => foldedRays(leaper).length > 0)) {
    const leaps = foldedRays(piece).map(({ direction, legs }) =>
      wrapped(
        [direction, ...legs].map(({ name }) => name),
        9,
      ),
    );
    module.constant(`FOLDED_${piece.constant}`, pure(`buildLeapTables(${wrapped(leaps, 8)})`), { type: 'LeapTables' });
  }
  return module;
}

function emitTableBuilder(module: Module): void {
  module.function(
    {
      name: 'buildLeapTables',
      doc: 'Each leap is its step and then its legs.',
      params: ['leaps: readonly (readonly number[])[]'],
      returns: 'LeapTables',
    },
    'const legs = new Int32Array(SQUARE_LIMIT * WORDS);',
    'const lists = new Int32Array(SQUARE_LIMIT << 8);',
    'const targets: Square[] = [];',
    block(
      'for (const from of SQUARES)',
      'const onBoard = leaps.filter(([step]) => isOnBoard(from + step));',
      'const bitsOf = (leap: readonly number[]): number[] => leap.slice(1).map((leg) => BIT_NUMBERS[from + leg]);',
      'let possible = 0;',
      block(
        'for (const bit of onBoard.flatMap(bitsOf))',
        'legs[from * WORDS + (bit >> 5)] |= 1 << bit;',
        'possible |= 1 << (bit & 7);',
      ),
      block(
        'for (let byte = 0; byte < 256; byte++)',
        when('(byte & ~possible) !== 0', 'continue;'),
        '// The reverse of folding: the byte, repeated across a word, marks the legs that are taken.',
        'const repeated = Math.imul(byte, 0x01010101);',
        'const open = onBoard.filter((leap) => bitsOf(leap).every((bit) => (repeated & (1 << bit)) === 0));',
        'lists[(from << 8) | byte] = targets.length;',
        'targets.push(...open.map(([step]) => from + step), NO_SQUARE);',
      ),
    ),
    'return { legs, lists, targets: Int32Array.from(targets) };',
  );
}
