// What release 52f5338 wrote still opens. The files under stored/ are never written again.

import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadGame } from '@plyforge/package-generator';
import { afterAll, expect, test } from 'vitest';
import { PLYFORGE } from '../support/commands.ts';
import { run } from '../support/run.ts';

const scratch = mkdtempSync(join(tmpdir(), 'plyforge-stored-'));
cpSync(new URL('stored', import.meta.url), scratch, { recursive: true });
afterAll(() => rmSync(scratch, { recursive: true }));

async function plyforge(line) {
  const { code, stdout, stderr } = await run([...PLYFORGE, ...line.split(' '), '--json'], { cwd: scratch });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('a network gives the scores that it gave', async () => {
  const { Engine } = await (await loadGame('gardner', { target: 'js' })).engine();
  const engine = new Engine({ network: readFileSync(join(scratch, 'training', 'best.network')) });
  const { lines } = await engine.search({}, { depth: 1, multiPv: 7 }).finally(() => engine.close());
  expect(Object.fromEntries(lines.map(({ pv, score }) => [pv[0], score.cp]))).toEqual({
    d2d3: 43,
    c2c3: 26,
    e2e3: 19,
    a2a3: 9,
    b1a3: -151,
    b2b3: -180,
    b1c3: -217,
  });
});

test('a training folder goes on from its last generation', async () => {
  const before = JSON.parse(readFileSync(join(scratch, 'training', 'training.json'), 'utf8'));
  const { generations } = await plyforge('train gardner --minutes 0.01 --threads 1 --out training');
  expect(generations.length).toBeGreaterThan(1);
  expect(generations[0]).toEqual(before.generations[0]);
});

test('a match folder keeps its games, and takes more', async () => {
  const first = () => readFileSync(join(scratch, 'match', 'games', '000001.pgn'), 'utf8');
  const before = first();
  const match = 'match gardner --engine plyforge --engine plyforge --tc depth=2 --network none --out match';
  expect(await plyforge(`${match} --games 2`)).toMatchObject({ wins: 1, draws: 0, losses: 1, seed: 1 });
  expect(await plyforge(`${match} --games 4`)).toMatchObject({ games: 4, faults: 0 });
  expect(first()).toBe(before);
});
