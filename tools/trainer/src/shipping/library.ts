// A folder of many games' self-play, `<game>/<time>.jsonl`, from which the shipped networks are fitted.

import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Rules } from '@plyforge/contract';
import { loadRules } from '@plyforge/games';
import type { Target } from '@plyforge/machine/targets';
import { chooseNetwork } from '@plyforge/network-generator';
import { usualScale } from '@plyforge/network-generator/general/derive';
import { bindSource } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { buildSearch } from '../crew.ts';
import { countSamples } from '../fitting/samples.ts';
import { WHOLE } from '../fitting/stream.ts';
import { calibrate } from '../fitting/targets.ts';
import { appendGames, gamesIn, type PlayedGame } from '../games.ts';
import { newSeed } from '../learner.ts';
import type { Split } from '../worker/replay.ts';

export interface Pupil {
  readonly name: string;
  readonly rules: Rules;
  readonly code: typeof import('./pupil.ts');
}

export interface Practice {
  readonly positions: number;
  readonly nodes: number;
  /** As in `PlayLimits`; by default the game's usual one. */
  readonly scale?: number;
}

/** A file's scale is judged from its first so many games. */
const CALIBRATED_GAMES = 1500;

export async function openPupil(name: string, target: Target): Promise<Pupil> {
  const rules = loadRules(name);
  const code: Pupil['code'] = await import(
    pathToFileURL(await bindSource(rules, new URL('pupil.ts', import.meta.url))).href
  );
  code.start(await buildSearch(rules, target));
  return { name, rules, code };
}

/** Adds a file of games, played with the network that the game now ships with. */
export function practise(library: string, { name, rules, code }: Pupil, { positions, nodes, scale }: Practice): void {
  mkdirSync(join(library, name), { recursive: true });
  const file = join(library, name, `${Date.now()}.jsonl`);
  const limits = { nodes, scale: scale ?? usualScale(rules) };
  const random = new Lehmer(newSeed());
  code.useNetwork(chooseNetwork(rules, 'shipped'));
  for (let played = 0; played < positions; ) {
    const game = code.playGame(code.chooseOpening(random, code, limits), [code, code], limits);
    appendGames(file, [game]);
    played += game.scores.length;
  }
}

/** The game's latest files, until they hold so many samples. Each has its own scale, since its players had. */
export function samplesOf(library: string, { name, code }: Pupil, most: number): Split {
  const splits: Split[] = [];
  for (const entry of readdirSync(join(library, name)).sort().reverse()) {
    const file = join(library, name, entry);
    const first: PlayedGame[] = [];
    for (const game of gamesIn(file)) if (first.push(game) === CALIBRATED_GAMES) break;
    splits.push(code.replayFile(file, calibrate(first), WHOLE));
    if (countSamples(splits.flatMap(({ training }) => training)) >= most) break;
  }
  return { training: splits.flatMap(({ training }) => training), heldOut: splits.flatMap(({ heldOut }) => heldOut) };
}
