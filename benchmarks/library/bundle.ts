// What an application ships for `import { Game }`: one game's library, tree-shaken and minified.

import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';

export async function bundleGame(game: string): Promise<string> {
  const library = fileURLToPath(new URL(`../../packages/${game}/dist/index.js`, import.meta.url));
  const build = await rolldown({
    input: 'application',
    platform: 'browser',
    plugins: [
      {
        name: 'application',
        resolveId: (id) => (id === 'application' ? id : undefined),
        load: (id) => (id === 'application' ? `export { Game } from ${JSON.stringify(library)};` : undefined),
      },
    ],
  });
  const { output } = await build.generate({ format: 'esm', minify: true });
  await build.close();
  return output[0].code;
}

export function gzippedSize(script: string): number {
  return gzipSync(script).length;
}
