// Emits bit scan and count both ways: by `Math.clz32` and arithmetic, and by tables on 16-bit halves.

import type { Kernels } from '@plyforge/contract';
import { block, type Code, type Module, when } from '@plyforge/emit';

interface BitFunction {
  readonly name: string;
  readonly doc: string;
  readonly clz32: Code;
  readonly table: Code;
}

const FUNCTIONS: readonly BitFunction[] = [
  {
    name: 'lowestBit',
    doc: 'The place of the lowest set bit of a 32-bit word, or -1.',
    clz32: 'return 31 - Math.clz32(word & (0 - word));',
    table: [
      when('(word & 0xffff) !== 0', 'return BIT_TABLES[word & 0xffff];'),
      'return word === 0 ? -1 : 16 + BIT_TABLES[word >>> 16];',
    ],
  },
  {
    name: 'highestBit',
    doc: 'The place of the highest set bit of a 32-bit word, or -1.',
    clz32: 'return 31 - Math.clz32(word);',
    table: 'return word >>> 16 !== 0 ? 16 + BIT_TABLES[0x10000 + (word >>> 16)] : BIT_TABLES[0x10000 + word];',
  },
  {
    name: 'bitCount',
    doc: 'How many bits of a 32-bit word are set.',
    clz32: [
      'const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;',
      'const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);',
      'return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;',
    ],
    table: 'return BIT_TABLES[0x20000 + (word & 0xffff)] + BIT_TABLES[0x20000 + (word >>> 16)];',
  },
];

export function emitBits(module: Module, bitScan: Kernels['bitScan']): string[] {
  // A core that has not chosen the tables fills them only if they are ever called.
  const isEager = bitScan === 'table';
  const blank = '/* @__PURE__ */ new Int8Array(0x30000)';
  module.constant('BIT_TABLES', isEager ? `/* @__PURE__ */ fillBitTables(${blank})` : blank, {
    type: 'Int8Array',
    doc: 'The lowest bit, the highest bit and the count of every 16-bit value, one table after another.',
  });
  module.function(
    { name: 'fillBitTables', params: ['tables: Int8Array'], returns: 'Int8Array' },
    'tables[0] = tables[0x10000] = -1;',
    block(
      'for (let half = 1; half < 0x10000; half++)',
      'tables[half] = half & 1 ? 0 : tables[half >> 1] + 1;',
      'tables[0x10000 + half] = tables[0x10000 + (half >> 1)] + 1;',
      'tables[0x20000 + half] = tables[0x20000 + (half >> 1)] + (half & 1);',
    ),
    'return tables;',
  );
  const fill = !isEager && when('BIT_TABLES[0] === 0', 'fillBitTables(BIT_TABLES);');
  return FUNCTIONS.flatMap(({ name, doc, clz32, table }) => {
    const shape = { params: ['word: number'], returns: 'number' };
    const [byArithmetic, byTable] = [`${name}ByArithmetic`, `${name}ByTable`];
    module.function({ ...shape, name, doc }, `return ${isEager ? byTable : byArithmetic}(word);`);
    module.function({ ...shape, name: byArithmetic }, clz32);
    module.function({ ...shape, name: byTable }, fill, table);
    return [name, byArithmetic, byTable];
  });
}
