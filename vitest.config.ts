// Unit tests sit beside their source. Those under tests/ use the built packages. Two suites
// need more than Node, and run only in a mode of their own: `vitest run --mode interop`.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

const OWN_MODES = ['interop', 'release'];

/** The mode `quick` leaves these out, so that `npm test` stays under five minutes. */
const SLOW = [
  'tests/cores/{plain-shogi,random-specs}.test.ts',
  'tests/kernels/{choices,command,targets}.test.ts',
  'tests/library/real-files.test.ts',
  'tests/network/{derived,evaluation,train}.test.ts',
  'tests/package/command.test.ts',
  'tests/promises/fingerprints.test.ts',
  'tests/protocols/{connect,faults,league-files}.test.ts',
  'tests/search/{mechanisms,tuning}.test.ts',
  'tests/specs/{docs,ini,lishogi}.test.ts',
  'tests/tablebase/tables.test.ts',
  'tests/targets/{agreement,commands,sorters}.test.ts',
  'tools/playground/src/workbench/serve.test.ts',
];

/** The mode `long` runs the slow ones, and these once more: with PLYFORGE_SWEEP they take all that they otherwise sample. */
const SWEPT = ['generators/lower/src/random-programs.test.ts', 'tests/cores/{games,perft,published-rules}.test.ts'];

function filesOf(mode: string): string[] {
  if (mode === 'long') return [...SLOW, ...SWEPT];
  return [
    `${OWN_MODES.includes(mode) ? `tests/${mode}` : '{packages,generators,tools,benchmarks,tests}'}/**/*.test.ts`,
  ];
}

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => ({
  resolve: {
    // The published workspace exports its built files, but tests read its sources, as the type checker does.
    alias: Object.entries(tsconfig.compilerOptions.paths)
      .filter(([specifier]) => specifier.startsWith('@'))
      .map(([specifier, [path]]) => ({
        find: new RegExp(`^${specifier}$`),
        replacement: fromRoot(path),
      })),
  },
  test: {
    include: filesOf(mode),
    exclude: [
      '**/node_modules/**',
      '**/dist/**',
      ...(mode === 'quick' ? SLOW : []),
      ...OWN_MODES.filter((own) => own !== mode).map((own) => `tests/${own}/**`),
    ],
    // Tests neither fill the user's cache nor play with the networks that the user has trained.
    env: {
      ...(mode === 'long' && { PLYFORGE_SWEEP: '1', PLYFORGE_RANDOM_PROGRAMS: '2-4' }),
      PLYFORGE_CACHE: fromRoot('node_modules/.cache/plyforge/cache'),
      PLYFORGE_HOME: fromRoot('node_modules/.cache/plyforge/home'),
    },
    // Built cores run as Node loads them: through Vite's transform they are many times slower.
    server: { deps: { external: [/\/dist\//] } },
    globalSetup: mode === 'release' ? 'tests/release/setup.ts' : undefined,
    // By default one core is left idle, which on a small machine is half of them.
    // The games of the interop tests run on clocks, and need it.
    maxWorkers: mode === 'interop' ? undefined : '100%',
    testTimeout: mode === 'release' ? 600_000 : 120_000,
    hookTimeout: mode === 'release' ? 600_000 : 120_000,
  },
}));
