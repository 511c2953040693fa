import { importCSA, importJKFString, importKI2, importKIF } from 'tsshogi';
import { describe, expect, test } from 'vitest';
import { mainLine, readAll, shogi, shogiRecords } from './packages.ts';
import { CSA, JKF, KI2, KIF, SHOGI_MOVES, USI } from './samples.ts';

const { createRecord, FORMATS, parseGame, parseGames, writeGame, writeGames } = shogiRecords;
const PEERS = { kif: importKIF, ki2: importKI2, csa: importCSA, jkf: importJKFString };

describe.each(Object.entries({ KIF, KI2, CSA, JKF, USI }))('%s', (name, text) => {
  test('gives the moves, the players and the result', () => {
    const record = parseGame(text);
    expect(mainLine(record)).toBe(SHOGI_MOVES);
    if (name !== 'USI')
      expect(record).toMatchObject({ tags: { Sente: '山田' }, result: '1-0', ending: { reason: 'resignation' } });
  });

  test('reads the same however it is laid out, and several times over', () => {
    const record = parseGame(text);
    const untidy = `\ufeffSent from my phone\n\n${text.replace(/^/gm, '  ').replaceAll('\n', ' \r\n\r\n').trimEnd()}`;
    expect(parseGame(untidy)).toEqual(record);
    expect(parseGames(text + text + text)).toEqual([record, record, record]);
  });
});

test('KIF keeps times, comments, bookmarks and variations, as do JKF and KI2 where they can', () => {
  const record = parseGame(KIF);
  expect(record.moves[1]).toMatchObject({ elapsed: 65, total: 65, comments: ['角道を開ける'], bookmark: 'しおり' });
  const [variation] = record.moves[1].variations;
  expect([mainLine(variation), mainLine(variation.moves[1].variations[0])]).toEqual(['8c8d 2g2f', '7i6h']);
  expect(writeGame(record, 'kif')).toBe(KIF);
  expect(writeGame(parseGame(writeGame(record, 'jkf')), 'kif')).toBe(KIF.replace('&しおり\n', ''));
  expect(parseGame(writeGame(record, 'ki2')).moves[1].variations).toEqual([variation]);
  expect(writeGame(parseGame(KI2), 'ki2')).toBe(KI2);
});

test('KIF takes digits of either width', () => {
  const record = parseGame(KIF);
  expect(parseGame(KIF.replace(/^ +\d .*/gm, (line) => line.normalize('NFKC')))).toEqual(record);
  expect(
    parseGame(KIF.replace(/^ +\d .*/gm, (line) => line.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]))),
  ).toEqual(record);
});

test('a writer says what its format cannot hold', () => {
  const lost = [];
  writeGame(parseGame(KIF), 'csa', { onLoss: (what) => lost.push(what) });
  expect(lost).toEqual(['bookmarks', 'variations']);
});

describe.each(FORMATS)('%s', (format) => {
  test.each([
    [shogi.Game.withHandicap('rook-lance').fen(), '3c3d'],
    ['7nk/9/6+PG1/9/9/9/9/9/9 b 2G12Pr3s 1', 'G*1b'],
    ['4k4/9/9/9/9/9/9/9/4K4 w Rb 1', 'B*5e'],
  ])('holds the start %s', (start, move) => {
    const text = writeGame(createRecord({ start, moves: [move] }), format);
    expect(parseGame(text)).toMatchObject({ start, moves: [{ move }] });
    if (PEERS[format])
      expect(PEERS[format](text).getUSI({ startpos: false, allMoves: true })).toContain(`${start} moves ${move}`);
  });

  test('holds several games, empty ones too', () => {
    const records = [[], ['7g7f'], [], ['2g2f']].map((moves) => createRecord({ moves }));
    expect(parseGames(writeGames(records, format)).map(mainLine)).toEqual(['', '7g7f', '', '2g2f']);
  });

  if (format === 'usi') return;
  test.each([
    ['resignation', '1-0'],
    ['time forfeit', '1-0'],
    ['illegal move', '1-0'],
    ['illegal move', '0-1'],
    ['perpetual check', '0-1'],
    ['declaration', '0-1'],
    ['declaration', '1/2-1/2'],
    ['fourfold repetition', '1/2-1/2'],
    ['adjudication', '0-1'],
    ['default', '0-1'],
    ['sealed move', '*'],
  ])('holds the ending %s, %s', (termination, result) => {
    const text = writeGame(createRecord({ moves: ['7g7f'], termination, result }), format);
    expect(parseGame(text)).toMatchObject({ result, ending: { reason: termination } });
  });
});

test('CSA parts games with a slash, removes pieces by PI, and deals the rest by 00AL', () => {
  const starts = parseGames('PI82HI22KA\n-\n%CHUDAN\n/\nP-11OU\nP+13KI00KI\nP-00AL\n+\n').map(({ start }) => start);
  expect(starts).toEqual([shogi.Game.withHandicap('two-piece').fen(), '8k/9/8G/9/9/9/9/9/9 b G2r2b2g4s4n4l18p 1']);
  const trimmed = writeGame(parseGame(USI), 'csa').replace(/ +$/gm, '');
  expect(mainLine(parseGame(trimmed))).toBe(SHOGI_MOVES);
});

test('a problem may break the rules of placement, though a game by default may not', () => {
  const { start } = parseGame('P-11OU21FU22FU\nP+00KI\n+\n');
  expect(() => new shogi.Game(start)).toThrow(/as one of 2 on that file/);
  expect(new shogi.Game(start, { composed: true }).findMove('G*1b')).toBeDefined();
});

test('an illegal move is an error, unless the record says that it lost the game', () => {
  const foul = '1 ７六歩(77)\n2 ３五歩(33)\n';
  expect(readAll(shogiRecords, `${foul}3 ２六歩(27)\n${KIF}`)).toMatchObject({
    games: [{ result: '1-0' }],
    errors: [expect.stringContaining('game 1, line 2: illegal move "３五歩(33)" for Gote')],
  });
  expect(parseGame(`${foul}3 反則勝ち\n`)).toMatchObject({
    moves: [{ move: '7g7f' }],
    result: '1-0',
    ending: { reason: 'illegal move', comments: ['３五歩(33)'] },
  });
});

test.each([
  ['手合割：謎落ち\n▲７六歩', 'line 1: the handicap "謎落ち" is not known'],
  ['▲７六歩\n変化：5手\n▲２六歩', 'line 2: "変化:5手" names a move that no earlier line has'],
  ['▲７六歩\n３四歩', 'line 2: '],
  ['PI\n+\n-3334FU', 'line 3: illegal move'],
  ['PI\n+\n+7776XX', 'line 3: "XX" is not a piece of shogi'],
  ['{"header":{},"moves":7}', 'line 1: moves must be an array'],
  ['startpos moves 7g7f 7g7f', 'line 1: illegal move "7g7f"'],
])('%j is refused at %s', (text, message) => {
  expect(() => parseGame(text)).toThrow(`game 1, ${message}`);
});
