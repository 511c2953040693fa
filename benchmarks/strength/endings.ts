// Whether the engine mates with bishop and knight against Stockfish's defence.

import { connect, type Engine, type OptionValues } from '@plyforge/protocol';
import { Lehmer } from '@plyforge/random';
import { type Conditions, findProgram, loadShipped, type Measure } from './measure.ts';

const GAMES = 20;
/** For each move of either side: a tenth of a second or so, and unlike a time the same on every machine. */
const NODES = 100_000;
/** Stockfish sees a draw where the bare king can win a piece. A higher bar would keep only the easy positions. */
const WON = 100;

/** The four pieces on random squares, with White to move. It may be illegal. */
function scatter(random: Lehmer): string {
  const board: string[] = Array(64).fill('1');
  for (const piece of 'KBNk') board[random.pick([...board.keys()].filter((index) => board[index] === '1'))] = piece;
  const ranks = board.join('').match(/.{8}/g) as string[];
  return `${ranks.join('/').replace(/1+/g, (run) => String(run.length))} w - - 0 1`;
}

async function isWon(judge: Engine, start: string): Promise<boolean> {
  await judge.newGame();
  const { score } = await judge.search({ start }, { nodes: NODES });
  return (score?.mate ?? 0) > 0 || (score?.cp ?? 0) > WON;
}

function bishopAndKnight(
  id: string,
  title: string,
  optionsOf: (conditions: Conditions) => Promise<OptionValues>,
): Measure {
  async function run(conditions: Conditions): Promise<string> {
    const { games = GAMES, onProgress } = conditions;
    const built = await loadShipped('chess');
    const [{ Game }, { game }] = await Promise.all([built.library(), built.protocol()]);
    const stockfish = findProgram('stockfish');
    const players = [
      await connect(built.engineCommand, { game, protocol: 'uci', options: await optionsOf(conditions) }),
      await connect([stockfish], { game, protocol: 'uci' }),
    ];
    const random = new Lehmer(1);
    const mates: number[] = [];
    try {
      for (let played = 0; played < games; ) {
        const start = scatter(random);
        if (!isPlayable(Game, start) || !(await isWon(players[1], start))) continue;
        await Promise.all(players.map((player) => player.newGame()));
        const ending = new Game(start);
        const moves: string[] = [];
        while (!ending.outcome()) {
          const { move } = await players[moves.length % 2].search({ start, moves }, { nodes: NODES });
          moves.push(String(ending.play(move as string)));
        }
        if (ending.outcome()?.result === '1-0') mates.push((moves.length + 1) / 2);
        onProgress(`${mates.length} of ${++played}; ${start}: ${ending.outcome()?.reason} after ${moves.length} plies`);
      }
    } finally {
      await Promise.all(players.map((player) => player.close()));
    }
    return `${mates.length} of ${games} won${mates.length > 0 ? `, in at most ${Math.max(...mates)} moves` : ''}`;
  }
  return { id, title: `Bishop and knight against Stockfish, ${title}`, games: ['chess'], run };
}

function isPlayable(Game: new (fen: string) => unknown, fen: string): boolean {
  try {
    return Boolean(new Game(fen));
  } catch {
    return false;
  }
}

export const ENDINGS: readonly Measure[] = [bishopAndKnight('endings/search', 'with no tables', async () => ({}))];
