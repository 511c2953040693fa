// All that a league needs of its game's package.

import type { Game } from '@plyforge/game';
import { loadGame } from '@plyforge/package-generator';
import type { Venue } from './engines.ts';

export interface Stage extends Venue {
  readonly name: string;
  /** The rules as text, which tell whether a league's folder belongs to this game. */
  readonly rules: string;
  readonly Game: typeof Game;
  readonly sideNames: readonly [string, string];
  readonly records: typeof import('@plyforge/records');
}

export async function loadStage(game: string, network?: string): Promise<Stage> {
  const built = await loadGame(game, { network });
  const [library, records, protocol] = await Promise.all([built.library(), built.records(), built.protocol()]);
  const { name, files, ranks, start, pieces } = built.rules;
  return {
    name,
    // Not all of `Rules`, whose form may change between releases.
    rules: [name, files, ranks, start, ...pieces.map(({ symbol, betza }) => `${symbol}:${betza}`)].join(' '),
    Game: library.Game,
    sideNames: library.SIDE_NAMES,
    records,
    game: protocol.game,
    builtIn: built.engineCommand,
  };
}
