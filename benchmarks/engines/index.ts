// The comparisons of `npm run bench:search`: the search on each target against an earlier release, and against peers.

import { fileURLToPath, pathToFileURL } from 'node:url';
import { TARGETS, type Target } from '@plyforge/machine/targets';
import { bindSource, loadGame } from '@plyforge/package-generator';
import { type Comparison, type Contender, FEW_ROUNDS, nameOn } from '../harness/comparison.ts';
import { peerEngine, release } from '../harness/programs.ts';
import { GAMES } from '../kernels/index.ts';
import type { BuiltInput } from './built.ts';
import type { ConnectedInput } from './connected.ts';

export const PEER_GAMES: readonly string[] = [...GAMES, 'crazyhouse', 'capablanca'];

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const here = (file: string): URL => new URL(file, import.meta.url);

async function benchFens(game: string): Promise<string[]> {
  return (await import(pathToFileURL(await bindSource(game, here('fens.ts'))).href)).FENS;
}

const ON_TARGET: Record<Target, Contender['atMost']> = {
  wasm: { warmUpSeconds: 0.8 },
  native: { warmUpSeconds: 0.2 },
  js: { rounds: FEW_ROUNDS, turns: 1 },
};

const onTargets = (game: string): Comparison => ({
  id: `targets/${game}`,
  title: `The search on each target, ${game}`,
  unit: 'nodes',
  contenders: [
    ...TARGETS.map((target) => ({
      name: nameOn(target, 'Plyforge'),
      kind: 'generated' as const,
      module: here('built.ts'),
      variant: ROOT,
      target,
      atMost: ON_TARGET[target],
    })),
    // Its search and its networks are others, and so visit other nodes.
    { ...release(here('built.ts')), answersDiffer: true },
  ],
  baseline: 'earlier release',
  input: async (isSmoke): Promise<BuiltInput> => ({
    game,
    fens: await benchFens(game),
    depth: isSmoke ? 2 : 10,
    coldDepth: isSmoke ? 2 : 8,
  }),
  timing: { rounds: 7, warmUpSeconds: 2, seconds: 0, turns: 2, timer: 'clock' },
});

const STOCKFISH_JS: Contender = {
  ...peerEngine("npm's stockfish", 'stockfish-js', here('connected.ts')),
  atMost: { rounds: 5 },
};

const againstPeers = (game: string): Comparison => ({
  id: `peers/${game}`,
  title: `The search against other engines, ${game}`,
  unit: 'nodes',
  contenders: [
    { name: nameOn('wasm', 'Plyforge'), kind: 'generated', module: here('connected.ts') },
    peerEngine('Fairy-Stockfish', 'fairy-stockfish', here('connected.ts')),
    ...(game === 'chess' ? [STOCKFISH_JS] : []),
  ],
  baseline: 'Fairy-Stockfish',
  async input(isSmoke): Promise<ConnectedInput> {
    const { engineCommand, files } = await loadGame(game, { network: 'shipped', margins: 'none' });
    const fens = await benchFens(game);
    return { own: engineCommand, protocol: pathToFileURL(files.protocol).href, fens, time: isSmoke ? 20 : 100 };
  },
  answersDiffer: true,
  timing: { rounds: 10, warmUpSeconds: 0.35, seconds: 0, turns: 1, timer: 'clock' },
});

export const ENGINE_COMPARISONS: readonly Comparison[] = [...GAMES.map(onTargets), ...PEER_GAMES.map(againstPeers)];
