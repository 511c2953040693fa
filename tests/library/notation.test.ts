import { Lehmer } from '@plyforge/random';
import { Chess } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import { formatKIFMove, formatMove, Record } from 'tsshogi';
import { describe, expect, test } from 'vitest';
import { chess, played, shogi, wander, xiangqi } from './packages.ts';

test.each(Object.entries({ chess, shogi, xiangqi }))('each move of %s reads back from each notation', (_, library) => {
  const game = new library.Game();
  wander(game, new Lehmer(11), 70, (moves) => {
    for (const notation of library.NOTATIONS.filter((name) => name !== 'coordinates')) {
      const texts = moves.map((move) => move.notation(notation));
      expect(texts.map((text) => game.findMove(text)?.packed)).toEqual(moves.map((move) => move.packed));
    }
  });
});

describe('SAN', () => {
  test('is written as chessops writes it', () => {
    const peer = Chess.default();
    wander(new chess.Game(), new Lehmer(3), 250, (moves, next) => {
      expect(moves.map((move) => move.notation())).toEqual(moves.map((move) => makeSan(peer, parseUci(String(move)))));
      peer.play(parseUci(String(next)));
    });
  });

  const PINNED_TWIN = '4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1';
  const B_FILE = '4k3/8/8/2p5/1P6/4B3/8/4K3 w - - 0 1';
  const QUEENS = '8/7k/8/8/8/Q7/8/Q1Q4K w - - 0 1';
  const SPECIALS = 'r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1';
  test.each([
    [PINNED_TWIN, 'g1e2', 'Ne2', 'Nge2 N1e2 Ng1e2 Ng1-e2 Nxe2 Ne2+ Ne2!? ♘e2 Ｎｅ２ g1-e2'],
    [B_FILE, 'b4c5', 'bxc5', 'bc5 b4xc5 b:c5 Pxc5'],
    [B_FILE, 'e3c5', 'Bxc5', 'Bc5'],
    [QUEENS, 'a1b2', 'Qa1b2', ''],
    [QUEENS, 'a3b2', 'Q3b2', ''],
    [QUEENS, 'c1b2', 'Qcb2', ''],
    [SPECIALS, 'e1g1', 'O-O', '0-0 o-o O–O OO e1-g1'],
    [SPECIALS, 'b7a8q', 'bxa8=Q+', 'bxa8Q bxa8q bxa8(Q) b7a8Q'],
    [SPECIALS, 'e5d6', 'exd6', 'exd6e.p.'],
  ])('in %s, %s is %s', (fen, move, san, others) => {
    const game = new chess.Game(fen);
    expect(game.findMove(move).notation()).toBe(san);
    for (const text of [san, ...others.split(' ').filter(Boolean)])
      expect(String(game.findMove(text)), text).toBe(move);
  });

  test('does not guess a capture or a promotion', () => {
    expect(new chess.Game(B_FILE).findMove('c5')).toBeUndefined();
    expect(new chess.Game(SPECIALS).findMove('b8')).toBeUndefined();
  });
});

describe('shogi notation', () => {
  test.each([1, 2])('is written as tsshogi writes it, in random game %i', (seed) => {
    const peer = new Record();
    wander(new shogi.Game(), new Lehmer(seed), 150, (moves, next) => {
      const lastMove = peer.current.ply > 0 ? peer.current.move : undefined;
      const theirs = moves.map((move) => peer.position.createMoveByUSI(String(move)));
      const plain = (text) => text.replace(/[☗☖　]/g, '').replace('竜', '龍');
      expect(moves.map((move) => plain(move.notation('japanese')))).toEqual(
        theirs.map((move) => plain(formatMove(peer.position, move, { lastMove }))),
      );
      expect(plain(next.notation('kif'))).toBe(plain(formatKIFMove(theirs[moves.indexOf(next)], { prev: lastMove })));
      peer.append(theirs[moves.indexOf(next)]);
    });
  });

  test.each([
    [undefined, '4i5h 3c3d', '6i6h', '６八金上', 'G6i-6h'],
    [undefined, '', '4i5h', '５八金右', 'G4i-5h'],
    [undefined, '7g7f', '4a5b', '５二金左', 'G4a-5b'],
    [undefined, '7g7f 3c3d', '8h2b', '２二角不成', 'Bx2b='],
    [undefined, '7g7f 3c3d 8h2b+', '3a2b', '同　銀', 'Sx2b'],
    ['4k4/9/9/9/9/9/9/3S5/3SSS2K b S 1', '', '5i5h', '５八銀直', 'S5i-5h'],
    ['4k4/9/9/9/9/9/9/3S5/3SSS2K b S 1', '', 'S*5h', '５八銀打', 'S*5h'],
    ['4k4/9/9/9/9/9/3S5/9/3S1S2K b - 1', '', '6i5h', '５八銀左上', 'S6i-5h'],
    ['k8/9/9/9/9/9/9/9/4+R+R2K b - 1', '', '5i5h', '５八龍左', '+R5i-5h'],
  ])('from %s after "%s", %s is %s or %s', (sfen, before, move, japanese, western) => {
    const found = played(shogi, sfen, before).findMove(move);
    expect([found.notation('japanese'), found.notation()]).toEqual([japanese, western]);
  });

  test.each(['▲７六歩', '76歩', '７６歩', '7六歩(77)', '７六歩上', '７六歩（７７）', 'P76', 'P7f', 'P7g-7f'])(
    'reads %s',
    (text) => {
      expect(String(new shogi.Game().findMove(text))).toBe('7g7f');
    },
  );

  test('refuses the wrong side, and a move that two pieces could make', () => {
    expect(() => new shogi.Game().play('△７六歩')).toThrow(/illegal/);
    expect(() => new shogi.Game().play('５八金')).toThrow(/ambiguous/);
  });
});

describe('xiangqi notation', () => {
  const fen = (board, side = 'w') => `${board} ${side} - - 0 1`;
  const TWO_FILES = fen('3k5/9/2P3P2/9/2P3P2/9/9/9/9/4K4');
  const THREE = fen('3k5/9/2P6/2P6/2P6/9/9/9/9/4K4');
  test.each([
    [undefined, 'h2e2', 'C2.5', '炮二平五', 'C2=5 c2.5 Ｃ２＝５ H2-E2 砲二平五 炮2平5 Che3'],
    [undefined, 'b0c2', 'H8+7', '马八进七', 'N8+7 傌八進七'],
    [fen('4k4/9/r8/9/r8/9/9/9/9/3K5', 'b'), 'a5a3', 'R++2', '前车进２', '+R+2 前車進2 R1+2'],
    [fen('4k4/9/r8/9/r8/9/9/9/9/3K5', 'b'), 'a7b7', 'R-.2', '后车平２', '-R=2 後車平２'],
    [fen('3k5/9/9/9/9/2B6/9/9/9/2B1K4'), 'c4e2', 'E7-5', '相七退五', 'E+-5 B7-5 前相退五'],
    [THREE, 'c6d6', '27.6', '中兵平六', 'P..6 Pb.6 二兵平六'],
    [TWO_FILES, 'c7c8', '17+1', '三兵进一', '前七进一 前兵七进一'],
    [TWO_FILES, 'g7g8', '13+1', '一兵进一', 'Pa+1'],
  ])('in %s, %s is %s or %s', (position, move, wxf, chinese, others) => {
    const game = new xiangqi.Game(position);
    expect([game.findMove(move).notation(), game.findMove(move).notation('chinese')]).toEqual([wxf, chinese]);
    for (const text of [wxf, chinese, ...others.split(' ')]) expect(String(game.findMove(text)), text).toBe(move);
  });

  test('does not choose between tandems', () => {
    expect(() => new xiangqi.Game(TWO_FILES).play('前兵进一')).toThrow(/ambiguous/);
  });
});
