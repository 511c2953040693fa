// One position as the core and as the interpreter see it, and the ways to compare the two.

import type { Move, Position, Rules, Setup } from '@plyforge/contract';
import type { Move as ReferenceMove } from '@plyforge/interpreter';
import type { Core } from '@plyforge/package-generator';
import type { Lehmer } from '@plyforge/random';
import { describeDifference } from '../verification.ts';

export interface Probe {
  readonly core: Core;
  readonly rules: Rules;
  /** With current effects. Every check leaves it as it was. */
  readonly position: Position;
  readonly setup: Setup;
  readonly random: Lehmer;
}

/** A legal move in both forms. */
export interface Twin extends ReferenceMove {
  readonly packed: Move;
}

export function expectEqual(what: string, actual: unknown, expected: unknown): void {
  if (actual === expected) return;
  const [shown, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (shown !== wanted) throw new Error(`${what} is ${shown}, but should be ${wanted}`);
}

export function expectSameItems(what: string, actual: readonly string[], expected: readonly string[]): void {
  const difference = describeDifference(actual, expected, ['the core', 'the interpreter']);
  if (difference) throw new Error(`${what}: ${difference}`);
}

export function expectUnchanged(what: string, position: Position, before: Position): void {
  for (let index = 0; index < before.length; index++) {
    if (position[index] !== before[index]) {
      throw new Error(`${what} changes integer ${index} of the position from ${before[index]} to ${position[index]}`);
    }
  }
}

/** Not 0, so that a generator that ignores `start` is found out. */
const START = 3;
const buffers = new WeakMap<Core, Int32Array>();

/** The list that a move generator writes. */
export function listOf(core: Core, generate: (moves: Int32Array, start: number) => number): Move[] {
  const buffer = buffers.get(core) ?? new Int32Array(START + core.MAX_MOVES);
  buffers.set(core, buffer);
  const end = generate(buffer, START);
  if (end > buffer.length) throw new Error(`${end - START} moves are more than MAX_MOVES, ${core.MAX_MOVES}`);
  return [...buffer.subarray(START, end)];
}
