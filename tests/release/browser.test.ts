// The installed game packages in Chromium. PLYFORGE_CHROMIUM names the browser, if it is not Debian's.

import { type Browser, chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Project, tarballOf } from './project.ts';

const project = new Project();
const vite = { root: project.folder, configFile: false, logLevel: 'error' } as const;
const loopback = { host: '127.0.0.1', port: 0 };
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
let browser: Browser;

/** Starts a search with no limit, and stops it from the page, which must therefore be free to run. */
const pageWith = (specifier: (entry: string) => string) => `<!doctype html>
<link rel="icon" href="data:,">
<script type="module">
  import { Game } from '${specifier('index')}';
  import { Engine } from '${specifier('engine')}';
  import { parseGame } from '${specifier('records')}';

  const game = new Game();
  game.play(parseGame('1. e4 *').moves[0].move);
  const search = new Engine({ threads: 2 }).search(game, { onInfo: ({ depth }) => depth >= 4 && search.stop() });
  search.then(({ move }) => {
    game.play(move);
    document.title = JSON.stringify({ plies: game.plies(), isolated: crossOriginIsolated });
  });
</script>`;

beforeAll(async () => {
  await project.npm(['install', tarballOf('@plyforge/chess')]);
  project.write(
    'index.html',
    pageWith((entry) => (entry === 'index' ? '@plyforge/chess' : `@plyforge/chess/${entry}`)),
  );
  project.write(
    'plain.html',
    pageWith((entry) => `./node_modules/@plyforge/chess/dist/${entry}.js`),
  );
  browser = await chromium.launch({ executablePath: process.env.PLYFORGE_CHROMIUM ?? '/usr/bin/chromium' });
});
afterAll(() => browser?.close());

async function visit(server, path = '') {
  onTestFinished(() => server.close());
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const problems: string[] = [];
  let workers = 0;
  page.on('worker', () => workers++);
  page.on('console', (message) => /error|warning/.test(message.type()) && problems.push(message.text()));
  const crashed = page.waitForEvent('pageerror', { timeout: 0 }).then((error) => Promise.reject(error));
  const finished = page
    .goto(server.resolvedUrls.local[0] + path, { timeout: 120_000 })
    .then(() => page.waitForFunction('document.title', undefined, { timeout: 120_000 }));
  await Promise.race([finished, crashed]);
  return { ...JSON.parse(await page.title()), workers, problems };
}

const serveFiles = (outDir: string, headers = {}) =>
  preview({ ...vite, build: { outDir }, preview: { ...loopback, headers } });

const ON_ONE_THREAD = { plies: 2, isolated: false, workers: 1, problems: [] };

test('from a plain module script', async () => {
  expect(await visit(await serveFiles('.'), 'plain.html')).toEqual(ON_ONE_THREAD);
});

test('on more threads where the page is cross-origin isolated', async () => {
  expect(await visit(await serveFiles('.', ISOLATION), 'plain.html')).toEqual({
    ...ON_ONE_THREAD,
    isolated: true,
    workers: 2,
  });
});

test("under Vite's dev server", async () => {
  const server = await createServer({ ...vite, server: loopback });
  expect(await visit(await server.listen())).toEqual(ON_ONE_THREAD);
});

test("from Vite's build", async () => {
  await build(vite);
  expect(await visit(await serveFiles('dist'))).toEqual(ON_ONE_THREAD);
});
