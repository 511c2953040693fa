import { pathToFileURL } from 'node:url';
import { bindSource } from '@plyforge/package-generator';
import { describe, expect, test } from 'vitest';

const bind = async (name) => import(pathToFileURL(await bindSource(name, new URL('parts.ts', import.meta.url))).href);
const parts = { chess: await bind('chess'), shogi: await bind('shogi'), xiangqi: await bind('xiangqi') };

function pieceOf(name, symbol) {
  const { core } = parts[name];
  const type = core.RULES.pieces.findIndex((piece) => piece.symbol === symbol);
  return core.pieceOf(type, 0);
}

test.each([
  ['chess', 'P N R Q'],
  ['chess', 'P B R'],
  ['shogi', 'P N S G B R +R'],
  ['xiangqi', 'A N R'],
  ['xiangqi', 'P C R'],
])('derived values in %s rise as players know them to: %s', (name, symbols) => {
  const values = symbols.split(' ').map((symbol) => parts[name].PIECE_VALUES[pieceOf(name, symbol)]);
  for (let i = 1; i < values.length; i++) expect(values[i]).toBeGreaterThan(values[i - 1]);
});

describe('the derived evaluation', () => {
  function evaluate(name, fen) {
    const { core, evaluateDerived } = parts[name];
    const position = core.parseFen(fen);
    core.computeEffects(position);
    return evaluateDerived(position);
  }

  test('favours neither colour', () => {
    expect(evaluate('chess', 'r3k2r/pp3ppp/8/3P4/1b6/2N5/PP3PPP/R4RK1 w - - 0 1')).toBe(
      evaluate('chess', 'r4rk1/pp3ppp/2n5/1B6/3p4/8/PP3PPP/R3K2R b - - 0 1'),
    );
  });

  test('prefers the same pieces near the enemy king', () => {
    expect(evaluate('shogi', '7nk/9/6GS1/9/9/9/9/9/4K4 b G 1')).toBeGreaterThan(
      evaluate('shogi', '7nk/9/1SG6/9/9/9/9/9/4K4 b G 1') + 50,
    );
  });
});

test.each([
  ['a defended pawn costs the rook', 'chess', '4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1', 'd1d5', 'P', 'R'],
  ['a rook behind another joins in', 'chess', '3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1', 'd2d5', 'P', ''],
  ['a king cannot take what is defended', 'chess', '4k3/3p4/8/1B6/8/8/8/3RK3 w - - 0 1', 'd1d7', 'P', ''],
  ['en passant opens the file', 'chess', '4k3/8/8/3pP3/8/8/3r4/7K w - d6 0 1', 'e5d6', 'P', 'P'],
  ['a drop on an attacked square is lost', 'shogi', '4k4/9/4p4/9/9/9/9/9/4K4 b S 1', 'S*5d', '', 'S'],
  ['a cannon recaptures over its screen', 'xiangqi', 'c2k5/9/n8/p8/9/9/9/9/9/R3K4 w - - 0 1', 'a0a6', 'P', 'R'],
  ['a cannon whose screen has captured cannot', 'xiangqi', '3k5/9/9/p8/9/R8/9/9/c8/5K3 w - - 0 1', 'a4a6', 'P', ''],
])('exchanges: %s', (_, name, fen, text, won, lost) => {
  const { core, exchangeWins, CAPTURE_VALUES } = parts[name];
  const value = (symbol) => (symbol ? CAPTURE_VALUES[pieceOf(name, symbol)] : 0);
  const position = core.parseFen(fen);
  const before = position.slice();
  const wins = (atLeast) => exchangeWins(position, core.parseMove(position, text), atLeast);
  expect([wins(value(won) - value(lost)), wins(value(won) - value(lost) + 1)]).toEqual([true, false]);
  expect(position).toEqual(before);
});

test.each([
  ['a bare back rank', 'chess', '6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1', true],
  ['a back rank with a flight', 'chess', '6k1/5pp1/7p/8/8/8/8/R3K3 b - - 0 1', false],
  ['a general held by the other', 'xiangqi', '3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1', true],
])('after a pass, quiescence knows whether a quiet move mates: %s', (_, name, fen, mates) => {
  const { core, kernel, pass, quiesce, takeBackPass, INFINITE, MATE } = parts[name];
  kernel.shared.words.fill(0);
  kernel.position.set(core.parseFen(fen));
  kernel.setRoot(0);
  pass();
  const score = quiesce(-INFINITE, INFINITE, 0);
  takeBackPass();
  expect(score === MATE - 2).toBe(mates);
});

test.each([
  ['boxed in by its own men alone', 'chess', 'rnbqkbnr/pppppppp/8/8/8/8/8/4K3 w - - 0 1', false],
  ['with a flight, and one pawn under fire', 'chess', '5rk1/5ppp/8/8/8/3B4/8/4K3 w - - 0 1', false],
  ['with a queen at its door', 'chess', '5rk1/5p1p/6pQ/8/8/8/8/4K3 w - - 0 1', true],
  ['cut off, but in the open', 'chess', '8/8/8/4k3/8/8/8/3RK3 w - - 0 1', false],
  ['between its advisors, with a rook on the next rank', 'xiangqi', '3aka3/R8/9/9/9/9/9/9/9/3K5 w - - 0 1', true],
  ['between its advisors, with the rook far off', 'xiangqi', '3aka3/9/9/9/9/R8/9/9/9/3K5 w - - 0 1', false],
])("whether Black's royal piece is hunted: %s", (_, name, fen, hunted) => {
  const { core, isHunted } = parts[name];
  expect(isHunted(core.parseFen(fen), 1)).toBe(hunted);
});
