import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';
import { chess, played, shogi, wander, xiangqi } from './packages.ts';

const sorted = (moves) => moves.map(String).sort();

describe('moves', () => {
  test('are listed all together, from one square, or one at a time', () => {
    const game = new chess.Game();
    expect(game.moves()).toHaveLength(20);
    expect(sorted(game.moves('g1'))).toEqual(['g1f3', 'g1h3']);
    expect(game.moves('g8')).toEqual([]);
    const iterator = game.iterateMoves();
    game.play('e4');
    expect(sorted([...iterator])).toEqual(sorted(new chess.Game().moves()));
    expect(() => game.moves('z9')).toThrow('"z9" is not a square: the board runs from a1 to h8');
  });

  test('stay true to their position, whatever is played later', () => {
    const game = played(chess, undefined, 'e4 d5');
    const capture = game.findMove('exd5');
    game.play('e5');
    played(chess, undefined, 'Nf3').lastMove().notation();
    expect(capture).toMatchObject({ from: 'e4', to: 'd5', piece: 'pawn', captured: 'pawn', side: 0, check: false });
    expect(capture.after).toBe('rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2');
    expect(JSON.stringify(game.history())).toBe('["e2e4","d7d5","e4e5"]');
  });

  test('are played by their parts', () => {
    const fen = 'r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1';
    const find = (parts) => String(new chess.Game(fen).findMove(parts));
    expect(find({ from: 'b7', to: 'a8', promotion: 'knight' })).toBe('b7a8n');
    expect(find({ from: 'b7', to: 'b8', promotion: 'q' })).toBe('b7b8q');
    expect(find({ from: 'h1', to: 'h2', promotion: 'q' })).toBe('h1h2');
    expect([find({ from: 'e1', to: 'g1' }), find({ from: 'e1', to: 'h1' })]).toEqual(['e1g1', 'e1g1']);
    expect(() => new chess.Game(fen).play({ from: 'b7', to: 'b8' })).toThrow(/ambiguous/);

    const game = played(shogi, undefined, '7g7f 3c3d');
    expect(String(game.findMove({ from: '8h', to: '2b' }))).toBe('8h2b');
    expect(game.play({ from: '8h', to: '2b', promotion: true }).promotion).toBe('promoted bishop');
    game.play('3a2b');
    expect(game.hand(0)).toEqual({ bishop: 1 });
    expect(String(game.play({ drop: 'bishop', to: '4e' }))).toBe('B*4e');
  });

  test.each([
    ['e5', 'illegal'],
    ['Nd2', 'ambiguous'],
    ['hello', 'unreadable'],
    ['', 'unreadable'],
    [undefined, 'unreadable'],
    [{ from: 'e2' }, 'unreadable'],
  ])('%j is refused as %s, and changes nothing', (move, fault) => {
    const game = played(chess, undefined, 'd4 d5 Nf3 Nf6');
    const fen = game.fen();
    expect(() => game.play(move)).toThrow(expect.objectContaining({ name: 'MoveError', fault }));
    expect([game.fen(), game.plies()]).toEqual([fen, 4]);
  });
});

describe.each(Object.entries({ chess, shogi, xiangqi }))('games of %s', (_, { Game }) => {
  test('undo back through every position, and their clones go their own way', () => {
    const game = new Game();
    const seen = [];
    wander(game, new Lehmer(7), 150, () => seen.push([game.fen(), game.key()]));
    const [clone, last] = [game.clone(), game.fen()];
    for (const expected of seen.toReversed()) {
      game.undo();
      expect([game.fen(), game.key()]).toEqual(expected);
    }
    expect(game.undo()).toBeUndefined();
    expect(clone.fen()).toBe(last);
    expect(clone.history().map((move) => move.before)).toEqual(seen.map(([fen]) => fen));
  });

  test('do not disturb each other by the thousand', () => {
    const advance = (game, seed) => game.play(game.moves()[seed % game.moves().length].notation());
    const games = Array.from({ length: 2000 }, () => new Game());
    for (let ply = 0; ply < 2; ply++) games.forEach(advance);
    for (const seed of [0, 13, 1999]) {
      const alone = new Game();
      for (let ply = 0; ply < 2; ply++) advance(alone, seed);
      expect(games[seed].fen()).toBe(alone.fen());
    }
  });
});

describe('a position', () => {
  test('names an en passant square, and differs by it, only when the capture is legal', () => {
    expect(played(chess, undefined, 'd4').fen()).toContain(' KQkq - ');
    expect(played(chess, undefined, 'e4 a6 e5 d5').fen()).toContain(' KQkq d6 ');
    const pinned = played(chess, '8/2p5/8/KP5r/8/8/8/4k3 b - - 0 1', 'c5');
    expect(pinned.fen()).toBe('8/8/8/KPp4r/8/8/8/4k3 w - - 0 2');
    expect(pinned.key()).toBe(new chess.Game(pinned.fen()).key());
    expect(new chess.Game('4k3/2p5/8/1p6/8/8/8/4K3 b - b6 0 1').moves()).toHaveLength(8);
  });

  test('lets a Chess960 king castle where it stands', () => {
    expect(played(chess, '2R1b1kr/8/8/8/8/8/8/4K3 b h - 0 1', 'O-O').fen()).toMatch(/^2R1brk1\//);
    expect(new chess.Game('2R1b1kr/8/8/8/8/8/8/4K3 b h - 0 1').play('g8h8').castling).toBe('kingside');
  });

  test('forbids mate by a pawn drop, promotion at home, and facing generals', () => {
    const game = new shogi.Game('7nk/9/7G1/9/9/9/9/9/K8 b PL 1');
    expect(['P*1b', 'L*1b', 'P*1c'].map((move) => !!game.findMove(move))).toEqual([false, true, true]);
    expect(played(shogi, undefined, '7g7f 3c3d 2g2f').findMove('8b5b+')).toBeUndefined();
    expect(sorted(new xiangqi.Game('4k4/9/9/9/9/9/9/9/4A4/4K4 w - - 0 1').moves())).toEqual(['e0d0', 'e0f0']);
  });

  test('shows its pieces, attackers and effects', () => {
    const game = played(chess, undefined, 'e4');
    expect(game.pieceAt('e4')).toMatchObject({ name: 'pawn', side: 0, symbol: 'P' });
    expect(game.board()[0][0]).toMatchObject({ square: 'a8', piece: { symbol: 'r' } });
    expect(game.attackers('e2', 0)).toEqual(['d1', 'e1', 'f1', 'g1']);
    expect([game.effects('e2', 0), game.effects('f6')]).toEqual([4, 3]);
    expect(() => game.attackers('e2', 'w')).toThrow('a side is 0 or 1');
  });

  test('is drawn as text and as SVG, where text stays text', () => {
    const lines = played(shogi, undefined, '7g7f 3c3d 8h2b+').diagram().split('\n');
    expect(lines[3]).toBe('b |  .  r  .  .  .  .  . +B  . |');
    expect(lines.at(-1)).toBe('Sente holds: B');
    const svg = new xiangqi.Game().svg({ title: '</title><script>"&' });
    expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;&#34;&#38;</title>');
    expect(svg.match(/<circle/g)).toHaveLength(32);
  });
});
