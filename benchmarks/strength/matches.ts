// The matches: against peers, learned against derived evaluation, and each level against the one below.

import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkPlan, type EngineSpec, type GameResult, performanceOf, runLeague } from '@plyforge/arena';
import { loadRules } from '@plyforge/games';
import { BEST_NETWORK } from '@plyforge/network-generator';
import { train } from '@plyforge/trainer';
import { commandOf, RELEASE } from '../harness/programs.ts';
import { type Conditions, dataPath, findProgram, type Measure, PUBLISHED_GAMES } from './measure.ts';

interface Match {
  readonly game: string;
  /** The first is the one that is measured. */
  readonly engines: readonly [EngineSpec, EngineSpec];
  readonly games?: number;
  readonly tc?: string;
  /** How long the game is trained first. */
  readonly minutes?: number;
}

export const OPENINGS: Readonly<Record<string, string>> = {
  chess: 'openings/chess-noob-3moves.epd',
  shogi: 'openings/shogi-fairy.epd',
  xiangqi: 'openings/xiangqi-masters-ply12.fen',
  minishogi: 'openings/minishogi-fairy.epd',
};
const ADJUDICATION = { resign: { score: 1000, moves: 3 }, draw: { score: 15, moves: 8, after: 40 }, maxMoves: 250 };
const VARIANTS = ['crazyhouse', 'capablanca', '3check', 'antichess', 'makruk', 'grand'];
/** The general weights have seen no game of these, and no choice in fitting them was made by these. */
const HELD_OUT = ['shako', 'hoppelpoppel', 'courier', 'knightmate', 'torishogi'];
const GAMES = 200;

const PLYFORGE: EngineSpec = { command: 'plyforge' };
const DERIVED: EngineSpec = { command: 'plyforge', name: 'derived', options: { 'Use Network': false } };

const sjaak = (): EngineSpec => ({ command: [findProgram('sjaakii')] });
const atLevel = (Level: number): EngineSpec => ({ command: 'plyforge', name: `level ${Level}`, options: { Level } });

function fairy(): EngineSpec {
  return { command: [findProgram('fairy-stockfish')], options: { 'Move Overhead': 0 } };
}

/** It aborts on an increment, and on any clock thinks for about a second. So its least depth limits it, and its clock never does. */
function gpsShogi(): EngineSpec {
  return { command: [findProgram('gpsusi')], options: { Thread: 1, BookDepth: 0, LimitDepth: 4 }, tc: 'byoyomi=30' };
}

function earlierRelease(game: string): EngineSpec {
  if (!RELEASE) throw new Error('set PLYFORGE_RELEASE to a built checkout of an earlier Plyforge');
  const plyforge = commandOf(join(RELEASE, 'tools', 'cli', 'bin', 'plyforge.js'));
  return { command: [...plyforge, 'engine', game, '--network', 'shipped'], name: 'earlier release' };
}

async function play(
  match: Match,
  { games, concurrency, folder, onProgress }: Conditions,
): Promise<readonly GameResult[]> {
  const { game, engines, tc = '2+0.02', minutes } = match;
  const plan = checkPlan({
    ...{ game, engines, tc, concurrency, games: games ?? match.games ?? GAMES, out: join(folder, 'match') },
    openings: { file: OPENINGS[game] && dataPath(OPENINGS[game]), shuffle: true, seed: 1 },
    adjudicate: ADJUDICATION,
  });
  const { results } = await runLeague(plan, {
    network: minutes ? await trainedNetwork(game, minutes, { folder, onProgress }) : 'shipped',
    margins: 'none',
    onProgress: (league) =>
      onProgress(`${game}, ${league.results.length}/${league.total} games: ${describe(league.results)}`),
  });
  return results;
}

/** On one thread. If no candidate wins its match, the game plays as it would without training. */
async function trainedNetwork(
  game: string,
  minutes: number,
  { folder, onProgress }: Pick<Conditions, 'folder' | 'onProgress'>,
): Promise<string> {
  const [training, finished] = [join(folder, 'training'), join(folder, 'trained')];
  // Training that was broken off starts again, so that the network never has more than its minutes.
  if (!existsSync(finished)) {
    onProgress(`training ${game}`);
    rmSync(training, { recursive: true, force: true });
    await train(loadRules(game), { minutes, folder: training, threads: 1 });
    renameSync(training, finished);
  }
  return existsSync(join(finished, BEST_NETWORK)) ? join(finished, BEST_NETWORK) : 'shipped';
}

/** A game that the opponent forfeits shows no strength, and is left out. One's own forfeit is a loss. */
function describe(results: readonly GameResult[]): string {
  const [own, theirs] = [0, 1].map((engine) => results.filter((result) => isForfeit(result, engine)));
  const counted = results.filter((result) => !isForfeit(result, 1));
  const { wins, draws, losses, elo, error } = performanceOf(counted, 0);
  const rating = `${elo < 0 ? '−' : '+'}${Math.abs(Math.round(elo))} ± ${Math.round(error ?? 0)} Elo`;
  return [
    counted.length > 0 ? `${scoreOf(results)} (+${wins} =${draws} −${losses}), ${rating}` : 'no game counts',
    ...(theirs.length > 0 ? [`${theirs.length} more forfeited by the opponent`] : []),
    ...(own.length > 0 ? [`${own.length} lost by forfeit`] : []),
  ].join('; ');
}

function isForfeit({ fault, players }: GameResult, engine: number): boolean {
  return fault !== undefined && players[fault.side] === engine;
}

function scoreOf(results: readonly GameResult[]): string {
  const counted = results.filter((result) => !isForfeit(result, 1));
  const { wins, draws } = performanceOf(counted, 0);
  return `${Math.round((100 * (wins + draws / 2)) / counted.length)}%`;
}

function match(id: string, title: string, game: string, terms: () => Omit<Match, 'game'>): Measure {
  return {
    id,
    title,
    games: [game],
    run: async (conditions) => describe(await play({ game, ...terms() }, conditions)),
  };
}

/** One figure for several games, which share the pairs evenly, and the score in each. They train side by side, before any plays. */
function together(id: string, title: string, names: readonly string[], terms: () => Omit<Match, 'game'>): Measure {
  async function run(conditions: Conditions): Promise<string> {
    const games = 2 * Math.ceil((conditions.games ?? GAMES) / 2 / names.length);
    const within = (game: string): Conditions => ({ ...conditions, games, folder: join(conditions.folder, game) });
    const { minutes } = terms();
    if (minutes) {
      const waiting = names.values();
      const trainOn = async (): Promise<void> => {
        for (const game of waiting) await trainedNetwork(game, minutes, within(game));
      };
      await Promise.all(Array.from({ length: conditions.concurrency }, trainOn));
    }
    const matches: (readonly GameResult[])[] = [];
    for (const game of names) matches.push(await play({ game, ...terms() }, within(game)));
    // Games are paired by their numbers.
    const all = matches.flatMap((results, n) =>
      results.map((result) => ({ ...result, number: n * games + result.number })),
    );
    return `${describe(all)}: ${names.map((game, n) => `${game} ${scoreOf(matches[n])}`).join(', ')}`;
  }
  return { id, title, games: names, run };
}

const againstFairy = (): Omit<Match, 'game'> => ({ engines: [PLYFORGE, fairy()] });
const againstHachu = (): Omit<Match, 'game'> => ({
  engines: [PLYFORGE, { command: [findProgram('hachu')] }],
  tc: '10+0.1',
  games: 40,
});

export const MATCHES: readonly Measure[] = [
  ...PUBLISHED_GAMES.map((game) => match(`fairy/${game}`, `Against Fairy-Stockfish, ${game}`, game, againstFairy)),
  together('fairy/variants', 'Against Fairy-Stockfish, six variants', VARIANTS, againstFairy),
  together('held-out/untrained', 'Against Fairy-Stockfish, five games that were held out', HELD_OUT, againstFairy),
  together('held-out/trained', 'The same after 10 minutes of training each', HELD_OUT, () => ({
    ...againstFairy(),
    minutes: 10,
  })),
  ...['shogi', 'xiangqi'].map((game) =>
    match(`release/${game}`, `Against the earlier release, ${game}`, game, () => ({
      engines: [PLYFORGE, earlierRelease(game)],
    })),
  ),
  match('stockfish/chess', "Against npm's `stockfish` (lite), chess", 'chess', () => ({
    engines: [PLYFORGE, { command: commandOf(findProgram('stockfish-js')) }],
  })),
  match('gps/shogi', 'Against GPS Shogi at depth 4, shogi', 'shogi', () => ({
    engines: [PLYFORGE, gpsShogi()],
  })),
  ...PUBLISHED_GAMES.map((game) =>
    match(`sjaak/${game}`, `Against Sjaak II, ${game}`, game, () => ({ engines: [PLYFORGE, sjaak()] })),
  ),
  ...['shogi', 'xiangqi'].map((game) =>
    match(`odds/${game}`, `At 10+0.1 against Fairy-Stockfish at 1+0.01, ${game}`, game, () => ({
      engines: [PLYFORGE, { ...fairy(), tc: '1+0.01' }],
      tc: '10+0.1',
      games: 100,
    })),
  ),
  ...PUBLISHED_GAMES.map((game) =>
    match(`learned/${game}`, `Learned against derived, ${game}`, game, () => ({ engines: [PLYFORGE, DERIVED] })),
  ),
  match('hachu/untrained', 'At 10+0.1 against HaChu, chushogi without training', 'chushogi', againstHachu),
  match('hachu/trained', 'The same after 30 minutes of training', 'chushogi', () => ({
    ...againstHachu(),
    minutes: 30,
  })),
  // A limit on nodes, where a clock would do, makes these the same on a busy machine.
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) =>
    match(
      `levels/${String(level).padStart(2, '0')}`,
      `Level ${level} against level ${level - 1}, chess`,
      'chess',
      () => ({
        engines: [atLevel(level), atLevel(level - 1)],
        tc: 'nodes=50000',
        games: 40,
      }),
    ),
  ),
];
