// One row of the tables in docs/strength.md, and what its measurements share.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuiltGame, loadGame } from '@plyforge/package-generator';
import { pathOf } from '../harness/programs.ts';

export interface Conditions {
  /** For each match, in place of its usual number. */
  readonly games?: number;
  readonly concurrency: number;
  /** Where this measure may keep its work, and find it again as long as the engine is the same. */
  readonly folder: string;
  onProgress(text: string): void;
}

export interface Measure {
  /** `group/name`. */
  readonly id: string;
  readonly title: string;
  /** Those whose engines it measures. */
  readonly games: readonly string[];
  /** Gives the figure, with its margin. */
  run(conditions: Conditions): Promise<string>;
}

export const PUBLISHED_GAMES: readonly string[] = ['chess', 'shogi', 'xiangqi'];

/** As users get it, whatever has been trained on this machine. */
export function loadShipped(game: string): Promise<BuiltGame> {
  return loadGame(game, { network: 'shipped', margins: 'none' });
}

export function findProgram(name: string): string {
  const program = pathOf(name);
  if (!program) throw new Error(`${name} is not installed`);
  return program;
}

export function dataPath(file: string): string {
  const root = process.env.PLYFORGE_DATA;
  if (!root) throw new Error(`set PLYFORGE_DATA to the folder that holds ${file}`);
  return join(root, file);
}

export function dataLines(file: string): string[] {
  return readFileSync(dataPath(file), 'utf8').trim().split(/\r?\n/);
}
