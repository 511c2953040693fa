// What every way of installing `plyforge` must allow: generating and running a new board size.

import { expect, test } from 'vitest';
import { bestMove } from '../support/best-move.ts';
import type { Project } from './project.ts';

const SPEC = `name: wide-chess
extends: chess
board: { files: 10, ranks: 8 }
pieces:
  archbishop: { letter: A, moves: BN }
  chancellor: { letter: C, moves: RN }
start: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w - - 0 1
`;

/** Each side has twenty pawn moves, and two for each of the four pieces that leap like a knight. */
const OPENINGS = 28;

export function testNewBoard(project: Project): void {
  const json = async (...args: string[]) => JSON.parse(await project.npx('plyforge', ...args, '--json'));
  project.write('wide.yaml', SPEC);

  test('counts and plays on a new board size', async () => {
    expect((await json('perft', 'wide.yaml', '2')).nodes).toBe(OPENINGS * OPENINGS);
    const { legal } = await json('show', 'wide.yaml');
    const engine = [process.execPath, project.path('node_modules', '.bin', 'plyforge'), 'engine', 'wide.yaml'];
    expect(legal).toContain(await bestMove(engine, 'uci', { cwd: project.folder, env: project.env }));
  });

  test('generates it as a package with an engine', async () => {
    await project.npx('plyforge', 'generate', 'wide.yaml', '--out', 'wide');
    const move = await bestMove([process.execPath, project.path('wide', 'bin', 'plyforge-wide-chess.js')], 'uci');
    expect((await json('show', 'wide.yaml')).legal).toContain(move);
  });

  test('runs a published game', async () => {
    expect((await json('perft', 'shogi', '3')).nodes).toBe(25_470);
  });
}
