// Unit tests sit beside their source. Those under tests/ use the built packages.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

export default defineConfig({
  resolve: {
    // The published workspace exports its built files, but tests read its sources, as the type checker does.
    alias: Object.entries(tsconfig.compilerOptions.paths)
      .filter(([specifier]) => specifier.startsWith('@'))
      .map(([specifier, [path]]) => ({
        find: new RegExp(`^${specifier}$`),
        replacement: fileURLToPath(new URL(path, import.meta.url)),
      })),
  },
  test: {
    include: ['{packages,generators,tools,benchmarks,tests}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/dist/**', 'tests/interop/**', 'tests/release/**'],
    // Built cores run as Node loads them: through Vite's transform they are many times slower.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
