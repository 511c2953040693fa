// The intrinsics of @plyforge/machine, and the front end's own, in WebAssembly text.
//
// A module has one memory, and each thread needs its own. So the shared array is the memory of a second,
// tiny module, which the main one calls. That also leaves the array the whole 4 GB that a memory can have.

import { ROW_STEP } from '@plyforge/machine/intrinsics';
import type { VectorOperator } from '../tree.ts';

const VECTOR_BYTES = 16;
/** The byte offsets of the vectors in one step of a row. */
const STEP = Array.from({ length: (2 * ROW_STEP) / VECTOR_BYTES }, (_, vector) => vector * VECTOR_BYTES);

const get = (name: string): string => `(local.get $${name})`;
const params = (names: string): string =>
  names
    .split(' ')
    .map((name) => `(param $${name} i32)`)
    .join(' ');

/** Runs the body for each step of some rows, whose indices become addresses that move along. */
function alongRows(rows: readonly string[], body: (vector: (row: string) => string, offset: number) => string): string {
  return `
    ${rows.map((row) => `(local.set $${row} (i32.add ${get('table')} (i32.shl ${get(row)} (i32.const 1))))`).join('')}
    (loop $step
      ${STEP.map((offset) => body((row) => `(v128.load offset=${offset} ${get(row)})`, offset)).join('')}
      ${rows.map((row) => `(local.set $${row} (i32.add ${get(row)} (i32.const ${2 * ROW_STEP})))`).join('')}
      (br_if $step (local.tee $length (i32.sub ${get('length')} (i32.const ${ROW_STEP})))))`;
}

const instruction =
  (name: string) =>
  (operands: readonly string[]): string =>
    `(${name} ${operands.join(' ')})`;

export const VECTORS: Readonly<
  Record<VectorOperator, (operands: readonly string[], lanes: readonly number[]) => string>
> = {
  addQuads: instruction('i32x4.add'),
  subtractQuads: instruction('i32x4.sub'),
  andQuads: instruction('v128.and'),
  orQuads: instruction('v128.or'),
  minQuads: instruction('i32x4.min_s'),
  maxQuads: instruction('i32x4.max_s'),
  whereGreater: instruction('i32x4.gt_s'),
  spread: instruction('i32x4.splat'),
  quadOf: (operands) =>
    operands.reduce((quad, value, lane) => `(i32x4.replace_lane ${lane} ${quad} ${value})`, '(v128.const i64x2 0 0)'),
  laneOf: ([quad], [lane]) => `(i32x4.extract_lane ${lane} ${quad})`,
  shuffle: (operands, lanes) =>
    instruction(`i8x16.shuffle ${lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)).join(' ')}`)(
      operands,
    ),
};

export const IMPORTS: string = `
  (import "host" "call" (func $host (param i32 i32 i32) (result i32)))
  (import "shared" "fetch" (func $fetch (param i32) (result v128 v128)))
  (import "shared" "put" (func $putShared (param i32 i32 i32 i32 i32)))
  (import "shared" "peek" (func $peekShared (param i32) (result i32)))
  (import "shared" "poke" (func $pokeShared (param i32 i32)))`;

export const INTRINSICS: string = `
  ;; Of a number too large for 64 bits, the multiples of 2^32 are taken away first.
  (func $toInt (param $x f64) (result i32)
    (if (f64.ge (f64.abs ${get('x')}) (f64.const 0x1p63))
      (then (local.set $x (f64.sub ${get('x')} (f64.mul (f64.trunc (f64.mul ${get('x')} (f64.const 0x1p-32))) (f64.const 0x1p32))))))
    (i32.wrap_i64 (i64.trunc_sat_f64_s ${get('x')})))

  (func $clearBytes ${params('to count')}
    (if (i32.gt_s ${get('count')} (i32.const 0)) (then (memory.fill ${get('to')} (i32.const 0) ${get('count')}))))

  (func $copyBytes ${params('to from count')} (memory.copy ${get('to')} ${get('from')} ${get('count')}))

  (func $multiplyHigh ${params('a b')} (result i32)
    (i32.wrap_i64 (i64.shr_u (i64.mul (i64.extend_i32_u ${get('a')}) (i64.extend_i32_u ${get('b')})) (i64.const 32))))

  ;; WebAssembly cannot prefetch, and a load whose value is dropped was measured to gain nothing.
  (func $prefetchShared ${params('at')})

  (func $fetchShared ${params('target at')} (local $low v128) (local $high v128)
    (call $fetch ${get('at')}) (local.set $high) (local.set $low)
    (v128.store ${get('target')} ${get('low')})
    (v128.store offset=16 ${get('target')} ${get('high')}))

  (func $combineRows ${params('table to from plus1 plus2 minus1 minus2 length')}
    ${alongRows(['to', 'from', 'plus1', 'plus2', 'minus1', 'minus2'], (vector, offset) => {
      const plus = `(i16x8.add ${vector('from')} (i16x8.add ${vector('plus1')} ${vector('plus2')}))`;
      return `(v128.store offset=${offset} ${get('to')} (i16x8.sub ${plus} (i16x8.add ${vector('minus1')} ${vector('minus2')})))`;
    })})

  (func $addRows ${params('table to from list start end length')}
    (local $bytes i32) (local $left i32) (local $at i32) (local $row i32) ${STEP.map((offset) => `(local $sum${offset} v128)`).join('')}
    ${['start', 'end'].map((index) => `(local.set $${index} (i32.add ${get('list')} (i32.shl ${get(index)} (i32.const 2))))`).join('')}
    ${['to', 'from'].map((row) => `(local.set $${row} (i32.shl ${get(row)} (i32.const 1)))`).join('')}
    (local.set $left (local.tee $bytes (i32.shl ${get('length')} (i32.const 1))))
    (loop $step
      (local.set $row (i32.add ${get('table')} ${get('from')}))
      ${STEP.map((offset) => `(local.set $sum${offset} (v128.load offset=${offset} ${get('row')}))`).join('')}
      (local.set $at ${get('start')})
      (loop $listed
        (local.set $row (i32.add ${get('table')} (i32.mul (i32.load ${get('at')}) ${get('bytes')})))
        ${STEP.map((offset) => `(local.set $sum${offset} (i16x8.add ${get(`sum${offset}`)} (v128.load offset=${offset} ${get('row')})))`).join('')}
        (br_if $listed (i32.lt_u (local.tee $at (i32.add ${get('at')} (i32.const 4))) ${get('end')})))
      (local.set $row (i32.add ${get('table')} ${get('to')}))
      ${STEP.map((offset) => `(v128.store offset=${offset} ${get('row')} ${get(`sum${offset}`)})`).join('')}
      (local.set $table (i32.add ${get('table')} (i32.const ${2 * ROW_STEP})))
      (br_if $step (local.tee $left (i32.sub ${get('left')} (i32.const ${2 * ROW_STEP}))))))

  (func $dotOfSquares ${params('table values weights length')} (result i32) (local $sum v128) (local $value v128)
    ${alongRows(['values', 'weights'], (vector) => {
      const clipped = `(i16x8.min_s (i16x8.max_s ${vector('values')} (i16x8.splat (i32.const 0))) (i16x8.splat (i32.const 1024)))`;
      // A Q15 product is shifted right by 15 and rounded, so one factor makes up the difference to 11.
      const square = `(i16x8.q15mulr_sat_s (local.tee $value ${clipped}) (i16x8.shl ${get('value')} (i32.const 4)))`;
      return `(local.set $sum (i32x4.add ${get('sum')} (i32x4.dot_i16x8_s ${square} ${vector('weights')})))`;
    })}
    ${[0, 1, 2, 3].map((lane) => `(i32x4.extract_lane ${lane} ${get('sum')})`).reduce((a, b) => `(i32.add ${a} ${b})`)})`;

export function sharedArrayModule({ isForThreads }: { isForThreads: boolean }): string {
  const address = `(i32.shl ${get('at')} (i32.const 2))`;
  const half = `(i32.shl ${get('at')} (i32.const 1))`;
  return `(module
    (import "host" "memory" (memory 1 65536 ${isForThreads ? 'shared' : ''}))
    (func (export "fetch") ${params('at')} (result v128 v128) (v128.load ${address}) (v128.load offset=16 ${address}))
    (func (export "peek") ${params('at')} (result i32) (i32.load16_u ${half}))
    (func (export "poke") ${params('at value')} (i32.store16 ${half} ${get('value')}))
    (func (export "put") ${params('at a b c d')}
      ${['a', 'b', 'c', 'd'].map((word, index) => `(i32.store offset=${4 * index} ${address} ${get(word)})`).join('')}))`;
}
