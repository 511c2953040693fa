import { describe, expect, test } from 'vitest';
import { loadRules, rulesFromSpec, shippedGames, shippedSpecs } from './index.ts';

const piece = (rules, symbol) => rules.pieces.find((each) => each.symbol === symbol);
const symbols = (rules, types) => types.map((type) => rules.pieces[type].symbol).join(' ');
const ranksOf = (rules, region) => [...new Set(region.map((square) => Math.floor(square / rules.files) + 1))];

test('every shipped game has the name of its file, and a description', () => {
  for (const { name, description } of shippedGames()) {
    expect(loadRules(name).name).toBe(name);
    expect(description).not.toBe('');
  }
  expect([...shippedSpecs().keys()]).toEqual(expect.arrayContaining(['chess', 'shogi', 'xiangqi', 'colossus']));
});

describe('on a new board size', () => {
  const start = 'r4k3r/pppppppppp/10/10/10/10/10/10/10/10/PPPPPPPPPP/R4K3R w KQkq - 0 1';
  const rules = rulesFromSpec({ extends: 'chess', board: { files: 10, ranks: 12 }, start });
  const pawn = piece(rules, 'P').sides;

  test('pawns promote on the whole last rank', () => {
    expect(pawn.map(({ promotion }) => ranksOf(rules, promotion.zone))).toEqual([[12], [1]]);
    expect(pawn[0].promotion.zone).toHaveLength(10);
  });

  test('pawns double-step from their second rank', () => {
    const origins = pawn.map(({ movements }) => movements.find(({ enPassant }) => enPassant === 'opens').from);
    expect(origins.map((region) => ranksOf(rules, region))).toEqual([[2], [11]]);
  });

  test('the king castles to the c-file and to the last file but one', () => {
    expect(rules.castling).toMatchObject({ queensideFile: 2, kingsideFile: 8, ranks: [0, 11] });
  });
});

describe('regions', () => {
  const confinement = (confinedTo) => {
    const spec = { extends: 'gardner', board: { files: 3, ranks: 3 }, start: '2k/3/K2', regions: { corner: 'a1' } };
    return piece(rulesFromSpec({ ...spec, pieces: { rook: { confinedTo } } }), 'R').sides.map(
      (side) => side.confinedTo,
    );
  };

  test.each([
    ['first rank', [0, 1, 2], [6, 7, 8]],
    ['last 2 ranks', [3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5]],
    ['ranks 3-last', [6, 7, 8], [0, 1, 2]],
    ['file b', [1, 4, 7], [1, 4, 7]],
    ['b1-c2', [1, 2, 4, 5], [4, 5, 7, 8]],
    ['a1 c2', [0, 5], [5, 6]],
    [
      ['rank 1', 'not corner'],
      [1, 2],
      [7, 8],
    ],
    ['not files a-b', [2, 5, 8], [2, 5, 8]],
    [{ white: 'a1', black: 'a1' }, [0], [0]],
  ])('%j', (region, white, black) => expect(confinement(region)).toEqual([white, black]));
});

describe('shorthand', () => {
  test("Black's left is White's right", () => {
    const { sides } = piece(rulesFromSpec({ extends: 'chess', pieces: { rook: { moves: 'lW' } } }), 'R');
    expect(sides.map(({ movements }) => movements.map(({ dx }) => dx))).toEqual([[-1], [1]]);
  });

  test('a term that is given twice counts once', () => {
    const rules = rulesFromSpec({ extends: 'chess', pieces: { king: { moves: 'KW' } } });
    expect(piece(rules, 'K').sides[0].movements).toHaveLength(8);
  });

  test('a promoted face is a type of its own', () => {
    const shogi = loadRules('shogi');
    expect(shogi.pieces[piece(shogi, '+P').promotedFrom].symbol).toBe('P');
    expect(piece(shogi, '+P').sides[1].movements).toEqual(piece(shogi, 'G').sides[1].movements);
    expect(symbols(shogi, shogi.hands.pieces)).toBe('R B G S N L P');
    expect(shogi.endings.declaration.points[shogi.pieces.indexOf(piece(shogi, '+R'))]).toBe(5);
  });

  test('a promoted pawn is a type of its own only where a capture undoes the promotion', () => {
    const choices = (rules) =>
      symbols(
        rules,
        piece(rules, 'P').sides[0].promotion.options.map((option) => option.piece),
      );
    expect(choices(loadRules('crazyhouse'))).toBe('Q~ R~ B~ N~');
    expect(choices(loadRules('loop'))).toBe('Q R B N');
  });

  test('a promotion limit counts former pawns too', () => {
    const rules = rulesFromSpec({ extends: 'grand', hands: {} });
    expect(symbols(rules, piece(rules, 'P').sides[0].promotion.options[0].limit.pieces)).toBe('Q Q~');
  });

  test('without double steps nothing takes en passant', () => {
    expect(JSON.stringify(loadRules('gardner'))).not.toContain('enPassant');
  });

  test('too little material draws only where mate alone wins', () => {
    const draws = ['chess', 'capablanca', 'crazyhouse', 'kingofthehill', '3check', 'shatranj'].filter(
      (game) => loadRules(game).endings.deadMaterial,
    );
    expect(draws).toEqual(['chess', 'capablanca']);
  });
});

test("a child of shogi may start from SFEN, and writes Fairy-Stockfish's FEN", () => {
  const rules = rulesFromSpec({ extends: 'minishogi', start: '4k/5/5/5/K4 w Pp 1' });
  expect([rules.dialect, rules.start]).toEqual(['uci', '4k/5/5/5/K4[Pp] b - - 0 1']);
  expect(rulesFromSpec({ extends: 'shogi' }).dialect).toBe('uci');
});

test('a spec chooses kernels one by one', () => {
  const { kernels } = rulesFromSpec({ extends: 'chess', kernels: { quiets: 'shell', shellGaps: [1, 4, 9, 23] } });
  expect(kernels).toEqual({ ...loadRules('chess').kernels, quiets: 'shell', shellGaps: [1, 4, 9, 23] });
});

test("names are only text, even those of JavaScript's own properties", () => {
  const name = "'); process.exit(1); /* ../../x";
  const rules = rulesFromSpec({ name, extends: 'chess', pieces: { constructor: { letter: 'C', moves: 'RN' } } });
  expect([rules.name, piece(rules, 'C').name]).toEqual([name, 'constructor']);
});

test('a start may give castling rights to inner rooks', () => {
  const start = 'rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBgb - 0 1';
  expect(rulesFromSpec({ extends: 'chess', start }).start).toBe(start);
});
