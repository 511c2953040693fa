// `plyforge tune` from end to end. A few games show no gain, only that the result reaches the search.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mock, scratch } from '../protocols/mocks.ts';
import { commandLine, PLYFORGE } from '../support/commands.ts';
import { run } from '../support/run.ts';

async function setUp() {
  const folder = await scratch();
  const plyforge = (...args: string[]) =>
    run([...PLYFORGE, ...args], { cwd: folder, env: { ...process.env, PLYFORGE_HOME: folder } });
  async function json(...args: string[]) {
    const { code, stdout, stderr } = await plyforge(...args, '--json');
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  return { folder, plyforge, json };
}

test("another engine's options are set before each game, and a run goes on only on its own terms", async () => {
  const { folder, plyforge, json } = await setUp();
  const tune = [
    'tune',
    'chess',
    '--engine',
    commandLine(mock('sound')),
    '--protocol',
    'uci',
    '--max-moves',
    '3',
    '--concurrency',
    '1',
  ];
  const flags = ['--tc', '600', '--param', 'hash=4,1,8,2'];
  await json(...tune, ...flags, '--games', '1000', '--minutes', '0.001');
  const { through } = JSON.parse(await readFile(join(folder, 'tuning', 'tuning.json'), 'utf8'));
  // Draws move nothing.
  expect(await json(...tune, ...flags, '--games', String(through + 2), '--debug', 'log')).toMatchObject({
    games: through + 2,
    parameters: [{ name: 'Hash', start: 4, value: 4 }],
    margins: null,
  });
  const settings = (await readFile(join(folder, 'log'), 'utf8')).match(/(?<=setoption name Hash value )\d+/g);
  expect(settings.map((value) => Math.sign(Number(value) - 4)).sort()).toEqual([-1, -1, 1, 1]);

  const other = await plyforge(...tune, '--tc', '500', '--param', 'Hash');
  expect([other.code, other.stderr]).toEqual([1, expect.stringContaining('differs in: tc, parameters.')]);
});

// As WebAssembly, the search has to be compiled once more.
test.each([process.env.PLYFORGE_SWEEP ? 'wasm' : 'js'])(
  'tuned margins are used by the commands and carried by a bundle, as %s',
  async (target) => {
    const { folder, plyforge, json } = await setUp();
    const game = ['chess', '--target', target];
    const flags = ['--games', '2', '--tc', 'nodes=200', '--max-moves', '4', '--concurrency', '1'];
    const { margins: file, parameters } = await json(
      'tune',
      ...game,
      ...flags,
      '--engine',
      'plyforge',
      '--option',
      'swing=200',
    );
    const stored = JSON.parse(await readFile(file, 'utf8'));
    expect(stored).toMatchObject({
      format: 1,
      margins: Object.fromEntries(parameters.map(({ name, value }) => [name, value])),
    });
    expect(stored.margins.swing).toBeGreaterThan(190);

    // A larger swing prunes less.
    const bench = async (...more: string[]) =>
      (await json('bench', ...game, '--depth', '6', '--network', 'none', ...more)).nodes;
    const untuned = await bench('--margins', 'none');
    expect(await bench()).toBeGreaterThan(untuned);
    await writeFile(join(folder, 'usual.json'), JSON.stringify({ ...stored, margins: {} }));
    expect(await bench('--margins', 'usual.json')).toBe(untuned);

    expect((await plyforge('bundle', ...game, '--js', '--out', 'engine.js')).code).toBe(0);
    const { stdout } = await run([process.execPath, join(folder, 'engine.js')], { input: 'uci\nquit\n' });
    expect(stdout).toContain(`option name swing type spin default ${stored.margins.swing} `);

    for (const [change, message] of [
      [{ format: 2 }, 'has format version 2'],
      [{ rules: 'other' }, 'was tuned for other rules'],
      [{ margins: { swing: 1e6 } }, 'swing is a whole number from 20 to 260'],
    ] as const) {
      await writeFile(file, JSON.stringify({ ...stored, ...change }));
      expect(await plyforge('bench', ...game)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    }
  },
);
