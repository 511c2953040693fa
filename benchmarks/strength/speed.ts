// Nodes a second on two threads, and how soon an engine answers.

import { setTimeout as sleep } from 'node:timers/promises';
import { geometricMean, ratio } from '@plyforge/comparer/statistics';
import { connect, type Engine, type OptionValues } from '@plyforge/protocol';
import { OPENINGS } from './matches.ts';
import { dataLines, loadShipped, type Measure } from './measure.ts';

const POSITIONS = 10;
const MILLISECONDS = 1000;
const TRIALS = 20;

async function start(name: string, options: OptionValues = {}): Promise<Engine> {
  const built = await loadShipped(name);
  const { game } = await built.protocol();
  return connect(built.engineCommand, { game, options, protocol: game.protocols[0] });
}

async function nodesPerSecond(engine: Engine, start: string): Promise<number> {
  await engine.newGame();
  const { nodes = 0, time = MILLISECONDS } = await engine.search({ start }, { time: MILLISECONDS });
  return (1000 * nodes) / time;
}

/** The engines take turns on each position, after one search each that is not counted. */
async function compare(game: string, engines: readonly [Engine, Engine]): Promise<string> {
  const { Game } = await (await loadShipped(game)).library();
  const fens = dataLines(OPENINGS[game]).filter((_, index) => index % 30 === 0);
  const rates: number[][] = [[], []];
  try {
    for (const fen of fens.slice(0, POSITIONS + 1)) {
      for (const [index, engine] of engines.entries())
        rates[index].push(await nodesPerSecond(engine, new Game(fen).fen()));
    }
  } finally {
    await Promise.all(engines.map((engine) => engine.close()));
  }
  const [own, other] = rates.map((list) => list.slice(1));
  const { value, margin } = ratio(own, other);
  const thousands = (list: number[]): number => Math.round(geometricMean(list) / 1000);
  return `${value.toFixed(2)} times ± ${Math.round(100 * margin)}% (${thousands(own)} against ${thousands(other)} thousand)`;
}

async function timeTrials(trial: () => Promise<number>): Promise<string> {
  const times: number[] = [];
  while (times.length < TRIALS) times.push(await trial());
  times.sort((a, b) => a - b);
  return `${times[TRIALS / 2].toFixed(0)} ms (median of ${TRIALS}; longest ${times[TRIALS - 1].toFixed(0)} ms)`;
}

export const SPEEDS: readonly Measure[] = [
  {
    id: 'speed/threads',
    title: 'Nodes a second on two threads against one, chess',
    games: ['chess'],
    run: async () => compare('chess', [await start('chess', { Threads: 2 }), await start('chess')]),
  },
  {
    id: 'speed/handshake',
    title: 'From starting the shogi engine to `usiok`',
    games: ['shogi'],
    async run() {
      const built = await loadShipped('shogi');
      const { game } = await built.protocol();
      return timeTrials(async () => {
        const began = performance.now();
        const engine = await connect(built.engineCommand, { game, protocol: 'usi' });
        const elapsed = performance.now() - began;
        await engine.close();
        return elapsed;
      });
    },
  },
  {
    id: 'speed/stop',
    title: 'From `stop` to `bestmove`, shogi',
    games: ['shogi'],
    async run() {
      const engine = await start('shogi');
      await engine.newGame();
      return timeTrials(async () => {
        const search = engine.search({});
        await sleep(100);
        const began = performance.now();
        search.stop();
        await search;
        return performance.now() - began;
      }).finally(() => engine.close());
    },
  },
];
