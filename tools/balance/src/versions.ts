// Reads and builds the versions of a game that are to be tried.

import type { Rules } from '@plyforge/contract';
import { loadRules } from '@plyforge/games';
import type { Target } from '@plyforge/machine/targets';
import { chooseTrainedNetwork } from '@plyforge/network-generator';
import { type BuiltGame, bindSource, type GameSource, loadGame } from '@plyforge/package-generator';
import type { Kit } from './thread.ts';
import { type Terms, Trial } from './trial.ts';

export interface Version {
  /** Tells it from the other. */
  readonly name: string;
  readonly source: GameSource;
  readonly rules: Rules;
  readonly network?: Uint8Array;
}

/** This is quick, and finds every fault of the input. */
export function readVersions(sources: readonly GameSource[], networkChoice?: string): Version[] {
  const rules = sources.map((source) => (typeof source === 'string' ? loadRules(source) : source));
  const networks = rules.map((each) => chooseTrainedNetwork(each, networkChoice));
  const namings = [
    rules.map(({ name }) => name),
    sources.map((source) => (typeof source === 'string' ? source : '')),
    rules.map(({ name }, i) => `${name} (${i + 1})`),
  ];
  const names = namings.find((all) => all.every(Boolean) && new Set(all).size === all.length) as string[];
  // A stronger player for one version would pass for a difference between the games.
  const isEven = networks.every(Boolean);
  return sources.map((source, i) => ({
    name: names[i],
    source,
    rules: rules[i],
    network: isEven ? networks[i] : undefined,
  }));
}

export async function buildKit(
  { source, rules, network }: Omit<Version, 'name'>,
  target?: Target,
): Promise<{ built: BuiltGame; kit: Kit }> {
  // The workers are handed their network, so the package may be the one that ships.
  const built = await loadGame(source, { network: 'shipped', margins: 'none', target });
  const build = (await built.tools()).chooseBuild(target);
  const script = await bindSource(rules, new URL('./worker/main.ts', import.meta.url));
  return { built, kit: { script, build, network } };
}

export async function buildTrial({ name, ...version }: Version, terms: Terms, target?: Target): Promise<Trial> {
  const { built, kit } = await buildKit(version, target);
  const outcome = new (await built.library()).Game().outcome();
  if (outcome) throw new Error(`there is nothing to play: ${name} is over in its start position, by ${outcome.reason}`);
  return new Trial(name, built, kit, terms);
}
