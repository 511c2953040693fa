// How positions are read, repaired and refused. The cores and the interpreter must all do the same.

import { writeFen } from '@plyforge/fen';
import { loadRules } from '@plyforge/games';
import { setUp } from '@plyforge/interpreter';
import { loadCore } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { describe, expect, test } from 'vitest';

const SHOGI = 'lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL';
const XIANGQI = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR';
const KINGS = '4k3/8/8/8/8/8/8/4K3';

// biome-ignore format: one case a line
const READ = [
  ['counters may be left out', 'chess', `${KINGS} b - -`, `${KINGS} b - - 0 1`],
  ['so may all but the board', 'chess', ` ${KINGS}\n`, `${KINGS} w - - 0 1`],
  ['XBoard leaves out castling and en passant', 'chess', `${KINGS}[] w 7 30`, `${KINGS} w - - 7 30`],
  ['a right without its rook is dropped', 'chess', 'r3k3/8/8/8/8/8/8/4K2R w KQkq -', 'r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1'],
  ['a right without its king is dropped', 'chess', 'r6r/4k3/8/8/8/8/8/4K3 w kq -', 'r6r/4k3/8/8/8/8/8/4K3 w - - 0 1'],
  ['Shredder letters for the usual squares', 'chess', 'r3k3/8/8/8/8/8/8/4K2R w Ha -', 'r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1'],
  ['X-FEN means the outermost rook', 'chess', '4k3/8/8/8/8/8/8/1K3RR1 w K -', '4k3/8/8/8/8/8/8/1K3RR1 w G - 0 1'],
  ['a letter picks an inner rook', 'chess', '4k3/8/8/8/8/8/8/RR2K3 w B -', '4k3/8/8/8/8/8/8/RR2K3 w B - 0 1'],
  ['a usable en passant square stays', 'chess', '4k3/8/8/3pP3/8/8/8/4K3 w - d6', '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1'],
  ['one with no captor goes', 'chess', '4k3/8/8/3p4/8/8/8/4K3 w - d6', '4k3/8/8/3p4/8/8/8/4K3 w - - 0 1'],
  ['one with a pinned captor goes', 'chess', '4k3/8/8/r2pP2K/8/8/8/8 w - d6', '4k3/8/8/r2pP2K/8/8/8/8 w - - 0 1'],
  ['one with no pawn beyond it goes', 'chess', '4k3/8/8/3nP3/8/8/8/4K3 w - d6', '4k3/8/8/3nP3/8/8/8/4K3 w - - 0 1'],
  ['one with a piece at the origin goes', 'chess', '4k3/3n4/8/3pP3/8/8/8/4K3 w - d6', '4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 1'],
  ['one on the wrong rank goes', 'chess', '4k3/8/8/8/3pP3/8/8/4K3 w - d5', '4k3/8/8/8/3pP3/8/8/4K3 w - - 0 1'],
  ["one on the mover's side goes", 'chess', '4k3/2p5/8/1p6/8/8/8/4K3 b - b6', '4k3/2p5/8/1p6/8/8/8/4K3 b - - 0 1'],
  ['a hand may be one more rank', 'crazyhouse', `${KINGS}/nQ w - -`, `${KINGS}[Qn] w - - 0 1`],
  ['a former pawn keeps its mark', 'crazyhouse', '4k3/8/8/8/8/8/8/Q~3K3[-] w', '4k3/8/8/8/8/8/8/Q~3K3[] w - - 0 1'],
  ['checks given become checks left', '3check', `${KINGS} w - - 1 39 +2+0`, `${KINGS} w - - 1+3 1 39`],
  ['a side may lack the king that it starts without', 'horde', '4k3/8/8/8/8/8/8/P7 w', '4k3/8/8/8/8/8/8/P7 w - - 0 1'],
  ['in FEN, w is sente', 'shogi', `${SHOGI}[-] w 0 1`, `${SHOGI} b - 1`],
  ['in FEN, b is gote', 'shogi', `${SHOGI} b - - 0 2`, `${SHOGI} w - 4`],
  ['in SFEN, w is gote', 'shogi', `${SHOGI} w -`, `${SHOGI} w - 1`],
  ['a problem has no attacking king', 'shogi', '4k4/9/9/9/9/9/9/9/9 b 17p2rPG 1', '4k4/9/9/9/9/9/9/9/9 b GP2r17p 1'],
  ['the whole family reads SFEN', 'minishogi', 'rbsgk/5/5/P4/KGSBR w P 2', 'rbsgk/5/5/P4/KGSBR[P] b - - 0 1'],
  ['H, E and r are read', 'xiangqi', `${XIANGQI.replace(/[nb]/gi, (letter) => 'heHE'['nbNB'.indexOf(letter)])} r`, `${XIANGQI} w - - 0 1`],
];

// biome-ignore format: one case a line
const REFUSED = [
  ['chess', '', /empty/],
  ['chess', '4k3/8/8/8/8/8/4K3 w', /7 ranks, not 8/],
  ['chess', '4k4/8/8/8/8/8/8/4K3 w', /rank 8 .* 9 squares, not 8/],
  ['chess', '4k3/8/8/8/8/99999999999/8/4K3 w', /rank 3 .* squares, not 8/],
  ['chess', '4k3/8/8/8/8/8/8/X3K3 w', /unknown piece "X"/],
  ['chess', `${KINGS} x`, /side to move/],
  ['chess', `${KINGS} w K? -`, /castling/],
  ['chess', `${KINGS} w - e9`, /en passant/],
  ['chess', `${KINGS} w - - -1 1`, /counter/],
  ['chess', `${KINGS} w - - 0 1 more`, /unexpected "more"/],
  ['chess', `${KINGS} w - - 3+3 0 1`, /does not count checks/],
  ['chess', `${KINGS}[Q] w`, /hand cannot hold a queen/],
  ['chess', '4k3/8/8/8/8/8/8/K3K3 w', /White has more than one king/],
  ['chess', '8/8/8/8/8/8/8/4K3 w', /Black has no king/],
  ['chess', 'P3k3/8/8/8/8/8/8/4K3 w', /pawn cannot stand on a8/],
  ['chess', '4k3/8/8/8/8/8/8/P3K3 w', /pawn cannot stand on a1/],
  ['chess', '4k3/4R3/8/8/8/8/8/4K3 w', /not to move is in check/],
  ['3check', `${KINGS} w - - 4+3 0 1`, /more than the 3 checks/],
  ['shogi', '9/9/9/9/9/9/9/9/9 b -', /has no king/],
  ['shogi', '4k4/9/9/9/9/9/9/9/4K4 b K', /hand cannot hold a king/],
  ['shogi', '4k4/9/9/9/9/9/9/9/4K4 b +P', /hand cannot hold a promoted pawn/],
  ['shogi', '4k4/9/9/9/9/9/9/9/4K4 b 999P', /1001 pieces/],
  ['shogi', '4k4/N8/9/9/9/9/9/9/4K4 b -', /knight cannot stand on 9b/],
  ['shogi', '4k4/9/9/P8/P8/9/9/9/4K4 b -', /pawn .* one of 2 on that file/],
  ['shogi', '4k4/4G4/9/9/9/9/9/9/4K4 b -', /not to move is in check/],
  ['xiangqi', '4k4/9/9/9/9/9/9/9/9/K8 w', /general cannot stand on a0/],
  ['xiangqi', '4k4/9/9/9/9/9/9/9/9/4K4 w', /fac/],
];

const viaCore = async (game: string) => {
  const core = await loadCore(game);
  return (fen: string) => core.formatFen(core.parseFen(fen));
};
const viaInterpreter = async (game: string) => {
  const rules = loadRules(game);
  return (fen: string) => writeFen(rules, setUp(rules, fen));
};

describe.each([
  ['the core', viaCore],
  ['the interpreter', viaInterpreter],
])('%s', (_, readerOf) => {
  test.each(READ)('%s', async (_, game, given, expected) => {
    expect((await readerOf(game))(given)).toBe(expected);
  });

  test.each(REFUSED)('refuses in %s: %s', async (game, given, cause) => {
    const read = await readerOf(game);
    expect(() => read(given)).toThrow(cause);
  });
});

describe.each(['chess', 'shogi', 'xiangqi', 'crazyhouse'])('%s', (game) => {
  test('damaged text is read alike by core and interpreter, or refused by both in one line', async () => {
    const readers = [await viaCore(game), await viaInterpreter(game)];
    const { start } = loadRules(game);
    const random = new Lehmer(1);
    for (let trial = 0; trial < 500; trial++) {
      const letters = [...start];
      for (let left = 1 + random.below(2); left > 0; left--) {
        letters.splice(random.below(letters.length), random.below(3) > 0, random.pick(`${start}+~[]0\n\u0000é`));
      }
      const text = letters.join('');
      const [byCore, byInterpreter] = readers.map((read) => {
        try {
          return read(text);
        } catch (error) {
          expect(`${error}`, text).toMatch(/^PositionError: .+$/);
          return 'refused';
        }
      });
      expect(byCore, text).toBe(byInterpreter);
    }
  });

  test('text that is no legal move gives NO_MOVE, and leaves the position alone', async () => {
    const core = await loadCore(game);
    const position = core.parseFen();
    const before = position.slice();
    for (const text of [
      '',
      'e2e5',
      'e2e4q',
      'e02e4',
      'e2e4 ',
      'z9z9',
      'a0a9',
      '7g7e',
      '7g7f+',
      'P*5e',
      'P@e4',
      '0000',
    ]) {
      expect(core.parseMove(position, text), text).toBe(core.NO_MOVE);
    }
    expect(position).toEqual(before);
  });
});
