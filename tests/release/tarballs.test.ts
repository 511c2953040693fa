// The tarballs of `npm run pack`, installed together, and what a user then makes with them.

import { readFileSync, statSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { bestMove } from '../support/best-move.ts';
import { testNewBoard } from './new-board.ts';
import { Project, PUBLISHED, ROOT, tarballOf } from './project.ts';

const project = new Project();
beforeAll(() => project.npm(['install', ...PUBLISHED.map(tarballOf)]));

const exampleIn = (readme: string) => /```js\n(.*?)```/s.exec(readFileSync(readme, 'utf8'))?.[1] ?? '';

testNewBoard(project);

test('the example in the README of plyforge runs', async () => {
  project.write('example.js', exampleIn(project.path('node_modules/plyforge/README.md')));
  expect(await project.node('example.js')).toContain('2512');
});

test('the playground and the trainer find their sources', async () => {
  await project.npx('plyforge', 'play', 'wide.yaml', '--out', 'site');
  expect(readFileSync(project.path('site/index.html'), 'utf8')).toContain('main.js');
  const brief = ['--minutes', '0.02', '--threads', '1', '--out', 'training', '--json'];
  expect(JSON.parse(await project.npx('plyforge', 'train', 'wide.yaml', ...brief))).toHaveProperty('generations');
});

test('nothing that was installed is under the GPL', () => {
  const { packages } = JSON.parse(readFileSync(project.path('package-lock.json'), 'utf8'));
  const unfit = Object.keys(packages).filter(
    (path) => path && !/^(MIT|ISC|BSD|0BSD|Apache|BlueOak)/.test(packages[path].license),
  );
  expect(unfit).toEqual([]);
});

describe('a generated package, packed and installed in another project', () => {
  const other = new Project();
  beforeAll(async () => {
    await project.npx('plyforge', 'generate', 'wide.yaml', '--out', 'mine', '--name', '@me/wide');
    await other.npm(['pack', project.path('mine')]);
    await other.npm(['install', './me-wide-0.1.0.tgz']);
  });

  test('plays', async () => {
    const { legal } = JSON.parse(await project.npx('plyforge', 'show', 'wide.yaml', '--json'));
    expect(legal).toContain(await bestMove([other.path('node_modules/.bin/plyforge-wide-chess')], 'uci'));
  });

  test('runs the example in its README', async () => {
    other.write('example.js', exampleIn(project.path('mine/README.md')));
    expect(await other.node('example.js')).toMatch(/ w - - \d 2 /);
  });

  test.each(['mts', 'cts'])('has types that know its squares and pieces, in a .%s file', async (extension) => {
    other.write(
      `check.${extension}`,
      `import { Game } from '@me/wide';
      import type { PieceName, SquareName } from '@me/wide/core';
      import { Engine } from '@me/wide/engine';
      import '@me/wide/records';
      import '@me/wide/protocol';
      const square: SquareName = 'j8';
      const piece: PieceName = 'archbishop';
      new Game().moves(square);
      // @ts-expect-error
      new Game().pieceAt('k1');
      // @ts-expect-error
      const stranger: PieceName = 'dragon';
      new Engine().search(new Game(), { depth: 1 });`,
    );
    const flags = ['--noEmit', '--strict', '--module', 'node16', '--target', 'es2022'];
    expect(await other.node(`${ROOT}node_modules/typescript/bin/tsc`, ...flags, `check.${extension}`)).toBe('');
  });
});

test('a bundled executable searches on two threads with no Node to be found', async () => {
  await project.npx('plyforge', 'bundle', 'shogi', '--out', 'engines/shogi');
  const { legal } = JSON.parse(await project.npx('plyforge', 'show', 'shogi', '--json'));
  const options = { env: { PATH: '' }, setUp: ['setoption name Threads value 2'] };
  expect(legal).toContain(await bestMove([project.path('engines/shogi')], 'usi', options));
  expect(statSync(project.path('engines/shogi')).size).toBeGreaterThan(statSync(process.execPath).size);
});
