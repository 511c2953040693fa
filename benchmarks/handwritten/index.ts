// The handwritten games, by name. A benchmark's process runs only one, so their shared code stays monomorphic.

import { game as chess } from './chess/index.ts';
import type { Game } from './game.ts';
import { game as shogi } from './shogi/index.ts';
import { game as xiangqi } from './xiangqi/index.ts';

export const HANDWRITTEN: Readonly<Record<string, Game>> = { chess, shogi, xiangqi };

export { perftOf } from './game.ts';
export { CELLS } from './mailbox.ts';
export { EFFECTS, listOf, UNDO_SIZE } from './position.ts';
