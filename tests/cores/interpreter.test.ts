// The interpreter is what cores are measured by, so it is measured by published counts and known traps.

import { formatCoordinates, parseCoordinates, writeFen } from '@plyforge/fen';
import { loadRules } from '@plyforge/games';
import { legalMoves, perft, play, setUp, suddenEnd } from '@plyforge/interpreter';
import { expect, test } from 'vitest';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -';

function reach(game: string, fen: string | undefined, moves = '') {
  const rules = loadRules(game);
  const line = moves.split(' ').filter(Boolean);
  const setup = line.reduce((before, move) => play(rules, before, move), setUp(rules, fen));
  const legal = legalMoves(rules, setup).map(({ text }) => text);
  return { fen: writeFen(rules, setup), legal: legal.sort(), end: suddenEnd(rules, setup) };
}

test.each([
  ['chess', KIWIPETE, 2, 2039],
  ['chess', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', 3, 2812],
  ['shogi', undefined, 2, 900],
  ['xiangqi', undefined, 2, 1920],
])('%s from %s, %i plies: %i paths', (game, fen, depth, nodes) => {
  const rules = loadRules(game);
  expect(perft(rules, setUp(rules, fen), depth)).toBe(nodes);
});

test('a double step leaves an en passant square only if the capture is legal', () => {
  expect(reach('chess', undefined, 'd2d4').fen).toMatch(/ b KQkq - 0 1$/);
  expect(reach('chess', undefined, 'e2e4 a7a6 e4e5 d7d5').fen).toMatch(/ w KQkq d6 0 3$/);
});

test('a king that stays put castles by taking its rook', () => {
  expect(reach('chess', '2R1b1kr/8/8/8/8/8/8/4K3 b h -', 'g8h8').fen).toBe('2R1brk1/8/8/8/8/8/8/4K3 w - - 1 2');
});

test('a rook that shields the king cannot castle', () => {
  expect(reach('chess', '4k3/8/8/8/8/8/8/rR1K4 w B -').legal).not.toContain('d1b1');
});

test('a pawn may be dropped to check but not to mate', () => {
  const { legal } = reach('shogi', '7nk/9/7G1/9/9/9/9/9/K8 b PL 1');
  expect(legal).toContain('L*1b');
  expect(legal).not.toContain('P*1b');
  expect(reach('shogi', '8k/9/7G1/9/9/9/9/9/K8 b P 1').legal).toContain('P*1b');
});

test('a lone piece between the generals is pinned', () => {
  expect(reach('xiangqi', '4k4/9/9/9/9/9/9/9/4A4/4K4 w').legal).toEqual(['e0d0', 'e0f0']);
});

test('the last counted check ends the game and leaves no move', () => {
  const { end, legal } = reach('3check', '4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1', 'a1a8');
  expect([end, legal]).toEqual([{ reason: 'checks', value: -1 }, []]);
});

test('Black has one move in which to draw the race', () => {
  expect(reach('racingkings', '8/K6k/8/8/8/8/8/8 w', 'a7a8').end).toBeUndefined();
  expect(reach('racingkings', '8/K6k/8/8/8/8/8/8 w', 'a7a8 h7h8').end).toEqual({ reason: 'goal', value: 0 });
  expect(reach('racingkings', '8/K7/7k/8/8/8/8/8 w', 'a7a8').end).toEqual({ reason: 'goal', value: -1 });
});

test.each([
  ['shogi', '7g7f', 'c3c4'],
  ['shogi', '8h2b+', 'b2h8+'],
  ['shogi', 'P*5e', 'P@e5'],
  ['xiangqi', 'a9a8', 'a10a9'],
])('in %s, %s is %s in UCI', (game, own, uci) => {
  const rules = loadRules(game);
  expect(formatCoordinates(rules, parseCoordinates(rules, own), 'uci')).toBe(uci);
  expect(formatCoordinates(rules, parseCoordinates(rules, uci, 'uci'))).toBe(own);
});
