// Unit tests sit beside their source. Those under tests/ use the built packages.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: [
      {
        find: /^@plyforge\/protocol$/,
        replacement: fileURLToPath(new URL('packages/protocol/src/index.ts', import.meta.url)),
      },
    ],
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
