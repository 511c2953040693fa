// Rewrites the committed cores: those of the workspaces that are named, or all.

import { generateCoreSource } from '@plyforge/package-generator/monorepo';
import { GAME_PACKAGES, generatedFolder, rulesOfPackage } from './game-packages.ts';
import { chosenWorkspaces, replaceFolder } from './script.ts';

for (const workspace of chosenWorkspaces(GAME_PACKAGES)) {
  replaceFolder(generatedFolder(workspace), await generateCoreSource(await rulesOfPackage(workspace)));
}
