import { describe, expect, test } from 'vitest';
import { game, searchAfresh } from './engines.ts';

const line = (start, moves = '') => ({ start, moves: moves.split(' ').filter(Boolean) });
/** The score of one move. */
const scoreOf = async (name, position, move) =>
  (await searchAfresh(name, position, { depth: 4, searchMoves: [move] })).score;
const WON = 20_000;

describe('chess', () => {
  test('a lost side saves itself by perpetual check', async () => {
    const { move, score } = await searchAfresh('chess', '6k1/6p1/8/7Q/8/8/qr4PP/r4N1K w - - 0 1', { depth: 9 });
    expect([move, score]).toEqual(['h5e8', { cp: 0 }]);
  });

  test('the third occurrence of a position draws, and the second does not', async () => {
    const start = '1n2k3/8/8/8/8/8/8/QN2K3 w - - 0 1';
    expect((await scoreOf('chess', line(start, 'b1c3 b8c6 c3b1'), 'c6b8')).cp).toBeLessThan(-300);
    expect(await scoreOf('chess', line(start, 'b1c3 b8c6 c3b1 c6b8 b1c3 b8c6 c3b1'), 'c6b8')).toEqual({ cp: 0 });
  });

  test('the hundredth quiet ply draws, unless it mates', async () => {
    const fen = '6k1/8/6K1/8/8/8/8/R7 w - - 99 80';
    expect(await scoreOf('chess', fen, 'a1a2')).toEqual({ cp: 0 });
    expect(await scoreOf('chess', fen, 'a1a8')).toEqual({ mate: 1 });
  });

  test('a game that goes on past the count is still played to win', async () => {
    expect((await searchAfresh('chess', '7k/8/5K2/8/8/8/8/R7 w - - 104 80')).score).toEqual({ mate: 2 });
  });

  test('a lone bishop is a draw', async () => {
    expect(await scoreOf('chess', '4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 1', 'c1d2')).toEqual({ cp: 0 });
  });

  test('a mate by zugzwang is not hidden by a pass', async () => {
    const fen = '8/4N3/8/8/8/2b1p3/p1K1P3/k7 w - - 0 1';
    const { move, score } = await searchAfresh('chess', fen, { nodes: 100_000, mate: 3 });
    expect([move, score]).toEqual(['e7c6', { mate: 3 }]);
  });

  test('a pawn becomes a rook where a queen would stalemate', async () => {
    expect((await searchAfresh('chess', '8/k1P5/2K5/8/8/8/8/8 w - - 0 1')).move).toBe('c7c8r');
  });

  test('a game longer than the search remembers is searched all the same', async () => {
    const moves = Array.from({ length: 300 }, () => ['g1f3', 'g8f6', 'f3g1', 'f6g8']).flat();
    expect((await searchAfresh('chess', { moves: [...moves, 'f2f3', 'e7e5', 'g2g4'] })).move).toBe('d8h4');
  });
});

describe('against a bare king', () => {
  const evaluate = async (name, fen) => (await game(name)).engine.evaluate(fen);

  test("the corners of the bishop's colour are the ones to reach", async () => {
    const inCorner = (rank) => evaluate('chess', `${rank}/8/8/8/8/8/8/2BKN3 w - - 0 1`);
    expect(await inCorner('7k')).toBeGreaterThan((await inCorner('k7')) + 300);
  });

  test.each([
    ['chess', 'a rook', '4k3/8/8/8/8/8/8/R3K3', true],
    ['chess', 'bishops of both colours', '4k3/8/8/8/8/8/8/2B1KB2', true],
    ['chess', 'three knights', '4k3/8/8/8/8/8/8/NNN1K3', true],
    ['chess', 'two knights', '4k3/8/8/8/8/8/8/NN2K3', false],
    ['chess', 'a bishop and a pawn', 'k7/8/8/8/8/8/P7/2B1K3', false],
    ['xiangqi', 'a horse', '3k5/9/9/9/9/9/9/9/9/1N2K4', true],
    ['xiangqi', 'a cannon', '3k5/9/9/9/9/9/9/9/9/1C2K4', false],
  ])('in %s, mate by %s in %s is sure: %s', async (name, _, board, isSure) => {
    expect((await evaluate(name, `${board} w - - 0 1`)) > 1000).toBe(isSure);
  });

  test('stalemate is no win', async () => {
    expect(await evaluate('chess', 'k7/2Q5/8/8/8/8/8/4K3 b - - 0 1')).toBe(0);
  });

  test('bishop and knight mate a king that starts in the wrong corner', async () => {
    const { Game, engine } = await game('chess');
    const ending = new Game('7k/5K2/8/4N3/8/3B4/8/8 w - - 0 1');
    await engine.newGame();
    while (!ending.outcome()) ending.play((await engine.search(ending, { nodes: 15_000 })).move);
    expect(ending.outcome().reason).toBe('checkmate');
  });
});

describe('shogi', () => {
  test('the side that checks for ever loses', async () => {
    const cycle = '2i1i 1a2a 1i2i 2a1a';
    const start = '8k/9/9/9/9/9/9/9/K6R1 b 2g 1';
    expect((await searchAfresh('shogi', line(start, `${cycle} ${cycle} 2i1i 1a2a 1i2i`))).score.cp).toBeGreaterThan(
      WON,
    );
    expect((await searchAfresh('shogi', line(start, `${cycle} ${cycle} 2i1i 1a2a`))).move).not.toBe('1i2i');
  });

  test('sente declares with 28 points, and not with 27', async () => {
    const declares = async (hands) =>
      (await searchAfresh('shogi', `RB2K4/PPPPPPPP1/9/9/9/9/9/9/4k4 b ${hands} 1`, { depth: 1 })).declareWin;
    expect(await declares('4G4S2Nrb2n4l10p')).toBe(true);
    expect(await declares('4G4SNrb3n4l10p')).toBeUndefined();
  });

  test('in minishogi a repetition loses for sente', async () => {
    const cycle = 'a1a2 e5e4 a2a1 e4e5';
    const position = line('4k/5/5/5/K4 b - 1', `${cycle} ${cycle} a1a2 e5e4 a2a1`);
    expect((await scoreOf('minishogi', position, 'e4e5')).cp).toBeGreaterThan(WON);
  });
});

describe('xiangqi', () => {
  test('stalemate wins', async () => {
    expect(await scoreOf('xiangqi', '3k5/9/R8/9/9/9/9/9/9/4K4 w - - 0 1', 'a7a8')).toEqual({ mate: 1 });
  });

  test('a rook that chases a loose cannon for ever loses', async () => {
    const start = '3k5/9/c8/9/9/9/1R7/9/9/4K4 w - - 0 1';
    const position = line(start, 'b3a3 a7b7 a3b3 b7a7 b3a3 a7b7 a3b3');
    expect((await scoreOf('xiangqi', position, 'b7a7')).cp).toBeGreaterThan(WON);
  });
});

describe('variants', () => {
  test.each([
    ['3check', 'a third check wins', '4k3/8/8/8/8/8/qq6/4K2R w - - 1+3 0 1', 1],
    ['kingofthehill', 'the king walks to the centre', 'k7/pp6/8/8/8/8/4K3/8 w - - 0 1', 2],
    ['antichess', 'the last piece is forced on the opponent', '7r/8/8/8/8/8/8/R7 w - - 0 1', 1],
  ])('%s: %s', async (name, _, fen, mate) => {
    const { pv, score } = await searchAfresh(name, fen);
    expect(score).toEqual({ mate });
    const played = new (await game(name)).Game(fen);
    for (const move of pv) played.play(move);
    expect(played.outcome().result).toBe('1-0');
  });

  test('antichess: a melee is not played out in every order', async () => {
    const fen = 'rnbqkbnr/8/8/pppppppp/PPPPPPPP/8/8/RNBQKBNR w - - 0 1';
    const { depth } = await searchAfresh('antichess', fen, { depth: 2, nodes: 50_000 });
    expect(depth).toBe(2);
  });
});
