// Test suites: tactics by the search, and mates by the mate solver.

import { type Conditions, dataLines, loadShipped, type Measure } from './measure.ts';

interface Problem {
  readonly fen: string;
  /** In the attacker's moves. */
  readonly length: number;
}

/** Enough for a second or two, and unlike a time the same on every machine. */
const MATE_NODES = 5_000_000;

async function winAtChess({ onProgress }: Conditions): Promise<string> {
  const built = await loadShipped('chess');
  const [{ Game }, { Engine }] = await Promise.all([built.library(), built.engine()]);
  const engine = new Engine();
  const lines = dataLines('chess-tactics/wac.epd');
  let solved = 0;
  for (const [index, line] of lines.entries()) {
    const answers = line.split(' bm ')[1].split(';')[0];
    const game = new Game(line.split(' ', 4).join(' '));
    await engine.newGame();
    const { move } = await engine.search(game, { time: 1000 });
    if (answers.split(' ').some((answer) => String(game.findMove(answer)) === move)) solved++;
    onProgress(`${solved} of ${index + 1}`);
  }
  await engine.close();
  return `${solved} of ${lines.length}`;
}

function mates(game: string, file: string, read: (line: string) => Problem | undefined): Measure {
  async function run({ onProgress }: Conditions): Promise<string> {
    const { Engine } = await (await loadShipped(game)).engine();
    const engine = new Engine();
    const problems = dataLines(file).flatMap((line) => read(line) ?? []);
    let found = 0;
    let proved = 0;
    for (const [index, { fen, length }] of problems.entries()) {
      await engine.newGame();
      const { moves, shortest } = await engine.findMate(fen, { moves: length, nodes: MATE_NODES });
      if (moves) found++;
      if (shortest) proved++;
      onProgress(`${found} of ${index + 1}`);
    }
    await engine.close();
    return `${found} of ${problems.length}, ${proved} of them proved shortest`;
  }
  return { id: `mates/${game}`, title: `Mates of \`${file}\` in 5 million nodes each`, games: [game], run };
}

function problem(fen: string, length: string): Problem | undefined {
  return Number(length) > 0 ? { fen, length: Number(length) } : undefined;
}

export const PROBLEMS: readonly Measure[] = [
  { id: 'tactics/wac', title: 'Win at Chess, at one second each', games: ['chess'], run: winAtChess },
  mates('chess', 'chess-tactics/matetrack-1to5.epd', (line) => {
    const [fen, length] = line.split(';')[0].split(' bm #');
    return problem(fen, length);
  }),
  mates('xiangqi', 'xiangqi-mates/wukong-mates.tsv', (line) => {
    const [, fen, length] = line.split('\t');
    return problem(fen, length);
  }),
];
