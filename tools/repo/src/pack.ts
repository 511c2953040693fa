// `npm run pack`: writes the tarball of every published package to `dist`.

import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@plyforge/package-generator/monorepo';
import { npm, PUBLISHED } from './script.ts';

const folder = join(ROOT, 'dist');
const tarballs = (): string[] => readdirSync(folder).filter((name) => name.endsWith('.tgz'));

mkdirSync(folder, { recursive: true });
for (const name of tarballs()) rmSync(join(folder, name));
npm(['pack', '--pack-destination', folder, ...PUBLISHED.flatMap(({ path }) => ['--workspace', path])]);
for (const name of tarballs()) console.log(`dist/${name}`);
