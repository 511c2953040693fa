import { readdirSync, readFileSync } from 'node:fs';
import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';
import { dataLines, dataPath, describeWithData } from '../support/data.ts';
import { game } from './engines.ts';

/** Solves a problem, and checks that a line is legal and wins for the side to move. */
async function solve(name, fen, options = {}) {
  const { Game, engine } = await game(name);
  const solution = await engine.findMate(fen, { nodes: 5_000_000, ...options });
  if (solution.moves) {
    const played = new Game(fen);
    const win = ['1-0', '0-1'][played.turn()];
    for (const move of solution.moves) played.play(move);
    expect(played.outcome()?.result, fen).toBe(win);
  }
  return solution;
}

const movesToMate = ({ moves }) => moves && (moves.length + 1) / 2;

/** The definition, in terms of `Game`. */
function matesByBruteForce(played, moves, checksOnly) {
  const after = (move, question) => {
    played.play(move);
    const answer = question();
    played.undo();
    return answer;
  };
  const isLost = () => {
    if (checksOnly && !played.inCheck()) return false;
    const replies = played.moves();
    if (replies.length === 0) return played.outcome().result !== '1/2-1/2';
    return moves > 1 && replies.every((reply) => after(reply, () => matesByBruteForce(played, moves - 1, checksOnly)));
  };
  return played.moves().some((move) => after(move, isLost));
}

describe('chess', () => {
  test("Morphy's problem begins with a quiet sacrifice", async () => {
    const solution = await solve('chess', 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1');
    expect([solution.moves[0], movesToMate(solution), solution.shortest]).toEqual(['a1a6', 2, true]);
  });

  test('no mate is told from out of time', async () => {
    expect(await solve('chess', undefined, { moves: 2 })).toEqual({ status: 'none' });
    expect(await solve('chess', undefined, { nodes: 5000 })).toEqual({ status: 'timeout' });
    expect(await solve('chess', undefined, { signal: AbortSignal.abort() })).toEqual({ status: 'timeout' });
    expect(await solve('chess', undefined, { checksOnly: true })).toEqual({ status: 'none' });
    expect(await solve('chess', '4k3/8/8/8/8/8/8/2B1K3 w - - 0 1')).toEqual({ status: 'none' });
  });

  test('a discovered mate in one is found with no nodes to spend', async () => {
    expect(movesToMate(await solve('chess', '6bk/7p/8/8/3N4/8/8/B3K3 w - - 0 1', { nodes: 0 }))).toBe(1);
  });
});

describe('shogi', () => {
  test('a pawn drop is no mate', async () => {
    expect(await solve('shogi', '7nk/9/7G1/9/9/9/9/9/K8 b P 1', { moves: 1 })).toEqual({ status: 'none' });
  });

  test('checks that can go on for ever are no mate', async () => {
    expect(await solve('shogi', '4k4/9/9/9/9/9/9/9/+R8 b - 1')).toEqual({ status: 'none' });
  });
});

test.each([
  ['chess', false],
  ['xiangqi', false],
  ['shogi', true],
])('%s: mates in one and two agree with brute force near the end of random games', async (name, checksOnly) => {
  const { Game } = await game(name);
  const random = new Lehmer(7);
  let mates = 0;
  while (mates < 12) {
    const played = new Game();
    while (!played.outcome() && played.plies() < 200) played.play(random.pick(played.moves()));
    for (let back = 0; back < 5; back++) {
      played.undo();
      const expected = [1, 2].find((moves) => matesByBruteForce(played, moves, checksOnly));
      expect(movesToMate(await solve(name, played.fen(), { moves: 2 })), played.fen()).toBe(expected);
      if (expected) mates++;
    }
  }
});

describeWithData('public problems', () => {
  test('every shogi mate in one is found, and none where there is none', async () => {
    for (const sfen of dataLines('shogi-tsume', 'mate-1.sfen'))
      expect(movesToMate(await solve('shogi', sfen)), sfen).toBe(1);
    for (const sfen of dataLines('shogi-tsume', 'no-mate-1.sfen')) {
      expect((await solve('shogi', sfen, { moves: 1 })).status, sfen).toBe('none');
    }
  });

  test("composed shogi problems have their composers' first moves", async () => {
    const { built, Game } = await game('shogi');
    const { parseGames } = await built.records();
    for (const file of readdirSync(dataPath('shogi-tsume', 'tsumemi'))) {
      const [{ start, moves }] = parseGames(readFileSync(dataPath('shogi-tsume', 'tsumemi', file)));
      const composed = new Game(start);
      for (const { move } of moves) composed.play(move);
      // A composer stops short of a futile interposition and its capture.
      const length = moves.length + (composed.outcome() ? 0 : 2);
      const solution = await solve('shogi', start);
      expect([solution.moves[0], solution.moves.length], file).toEqual([moves[0].move, length]);
    }
  });

  test('chess mates in up to three have their published lengths', async () => {
    for (const line of dataLines('chess-tactics', 'matetrack-1to5.epd')) {
      const [, fen, length] = line.match(/^(.*) bm #(-?\d+)/);
      if (length > 0 && length <= 3) expect(movesToMate(await solve('chess', fen)), fen).toBe(Number(length));
    }
  });

  test('xiangqi mates are no longer than claimed', async () => {
    for (const line of dataLines('xiangqi-mates', 'wukong-mates.tsv').filter((_, index) => index % 10 === 1)) {
      const [, fen, length] = line.split('\t');
      expect(movesToMate(await solve('xiangqi', fen)), fen).toBeLessThanOrEqual(Number(length));
    }
  });
});
