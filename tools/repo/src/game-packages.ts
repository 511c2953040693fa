// The workspaces that hold a game: those whose manifest names a spec.

import { join } from 'node:path';
import type { Rules } from '@plyforge/contract';
import { rulesOf, WORKSPACES, type Workspace } from '@plyforge/package-generator/monorepo';

export const GAME_PACKAGES: readonly Workspace[] = WORKSPACES.filter(({ manifest }) => manifest.plyforge);

export const generatedFolder = ({ folder }: Workspace): string => join(folder, 'src', 'generated');

export function rulesOfPackage({ folder, manifest }: Workspace): Promise<Rules> {
  const spec = manifest.plyforge?.spec ?? '';
  return rulesOf(spec.startsWith('.') ? join(folder, spec) : spec);
}
