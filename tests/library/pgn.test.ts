import { describe, expect, test } from 'vitest';
import { chess, chessRecords, mainLine, played, readAll, xiangqiRecords } from './packages.ts';
import { CHINESE, PGN, WXF, XIANGQI_MOVES } from './samples.ts';

const { createRecord, parseGame, parseGames, readGames, writeGame } = chessRecords;
const mainLines = (text) => parseGames(text).map(mainLine);

describe('PGN', () => {
  test('keeps tags, comments, glyphs, times and variations', () => {
    const record = parseGame(PGN);
    expect(record).toMatchObject({
      game: 'chess',
      result: '1-0',
      comments: ['Opening.'],
      tags: { Event: 'Café "Open"' },
    });
    expect(record.moves.slice(0, 2)).toEqual([
      { move: 'e2e4', clock: 300, elapsed: 1.5 },
      {
        move: 'e7e5',
        glyphs: [2],
        comments: ['Bold.'],
        variations: [
          {
            moves: [{ move: 'c7c5' }, { move: 'g1f3', variations: [{ moves: [{ move: 'c2c3' }] }] }, { move: 'd7d6' }],
          },
        ],
      },
    ]);
    expect(writeGame(record)).toBe(PGN);
    expect(parseGame(writeGame(record, 'json'))).toEqual(record);
  });

  test.each(
    Object.entries({
      'a byte order mark': (text) => `\ufeff${text}`,
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'CR alone': (text) => text.replaceAll('\n', '\r'),
      'no blank lines': (text) => text.replaceAll('\n\n', '\n'),
      'blank lines everywhere': (text) => text.replaceAll('\n', '\n\n'),
      'no line breaks': (text) => text.replaceAll('\n', ' '),
      'text before the first game': (text) => `My games [2024]\n1. Round one\n{not a game}\n${text}`,
      indentation: (text) => text.replace(/^/gm, ' \t'),
      'castling with zeros': (text) => text.replaceAll('O-O', '0-0'),
      'full-width digits': (text) => text.replaceAll('3. Bc4 Nf6', '３．Bc４　Nf６'),
      'needless disambiguation': (text) => text.replaceAll('Nc6', 'Nb8c6'),
      'no move numbers': (text) => text.replace(/(?<=[ (\n])\d\.+ /g, ''),
      'no space after move numbers': (text) => text.replace(/(?<=\d\.+) (?=\w)/g, ''),
      'suffixes for glyphs': (text) => text.replaceAll(' $2', '?'),
      'comments to the end of the line': (text) => text.replaceAll('{Bold.}', '; Bold.\n% ignored\n'),
      'ruled lines': (text) => text.replaceAll('\n\n{Op', `\n${`${'%'.repeat(60)}\n`.repeat(2)}{Op`),
      'no result marker': (text) => text.replaceAll(' 1-0\n', '\n'),
    }),
  )('reads the same with %s', (_, change) => {
    expect(parseGames(change(PGN + PGN))).toEqual([parseGame(PGN), parseGame(PGN)]);
  });

  test('reads games without moves, without tags, and from a FEN without SetUp', () => {
    expect(mainLines('[White "a"]\n[Black "b"]\n\n[White "c"]\n\n')).toEqual(['', '']);
    expect(mainLines('{First} 1. e4 e5 1/2-1/2 {agreed}\n1. d4 *')).toEqual(['e2e4 e7e5', 'd2d4']);
    expect(mainLines('[FEN "4k3/7p/8/8/8/8/P7/4K3 b - - 0 1"]\n1... h5 2. -- h4 *')).toEqual(['h7h5 0000 h5h4']);
  });

  test.each([
    ['1. e4 e5\n2. Ke3 *', 'line 7: illegal move "Ke3" for White in rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w'],
    ['1. e4 (1. d4\nKe7) *', 'line 7: illegal move "Ke7"'],
    ['1. e4 oops *', 'line 6: cannot read "oops" as a move'],
    ['1. e4 {never closed\n', 'line 6: a comment opens here with "{" and is never closed'],
    ['1. e4 (1. d4\nd5 *', 'line 6: a variation opens here with "(" and is never closed'],
    ['1. e4 ) *', 'line 6: ")" closes no variation'],
    ['[Site "x]\n1. e4 *', 'line 6: cannot read the tag'],
    ['[FEN "8/8 w"]\n*', 'line 6: '],
    ['[Variant "Atomic"]\n1. e4 *', 'line 4: this is a game of "atomic", not of chess'],
    [
      `1. e4 ${'(1. e4 '.repeat(501)}${')'.repeat(501)} *`,
      'line 6: variations are nested deeper than the limit of 500',
    ],
  ])('reports %#, and reads on', (bad, message) => {
    const { games, errors } = readAll(
      chessRecords,
      `[Event "1"]\n1. d4 *\n\n[Event "2"]\n\n${bad}\n[Event "3"]\n1. c4 {ok} *`,
    );
    expect(games.map(mainLine)).toEqual(['d2d4', 'c2c4']);
    expect(errors).toEqual([expect.stringContaining(`game 2, ${message}`)]);
  });

  test('throws the first error after the last game, if nobody listens for errors', async () => {
    const seen = [];
    const read = async () => {
      for await (const record of readGames('1. e5 *\n1. e4 *')) seen.push(mainLine(record));
    };
    await expect(read()).rejects.toMatchObject({ name: 'RecordError', number: 1, line: 1 });
    expect(seen).toEqual(['e2e4']);
  });

  test('says what it skips or overrules', () => {
    expect(readAll(chessRecords, 'Hello\n[Result "1-0"]\n1. e4 0-1').warnings).toEqual([
      '1: skipped text outside any game, from "Hello"',
      '3: the Result tag says 1-0, but the moves end in 0-1, which is taken',
    ]);
    expect(readAll(chessRecords, 'Dear diary').errors).toEqual([expect.stringContaining('there is no game')]);
  });

  test('takes variations 500 deep, and refuses a game of over 10 MB', () => {
    const deep = parseGame(`1. e4 ${'(1. e4 '.repeat(500)}${')'.repeat(500)} *`);
    expect(writeGame(parseGame(writeGame(deep, 'json'))).match(/\(/g)).toHaveLength(500);
    const line = `${'x'.repeat(1 << 20)}\n`;
    const { games, errors } = readAll(chessRecords, `1. e4 {${line.repeat(11)}} *\n1. d4 *`);
    expect([games.map(mainLine), errors]).toEqual([
      ['d2d4'],
      ['game 1, line 1: the game is longer than the limit of 10 MB'],
    ]);
  });

  test('is written from a game, with its outcome and its kind of castling', () => {
    const text = writeGame(createRecord(played(chess, undefined, 'f3 e5 g4 Qh4'), { tags: { White: 'A' } }));
    expect(text).toContain(
      '[White "A"]\n[Black "?"]\n[Result "0-1"]\n[Termination "checkmate"]\n\n1. f3 e5 2. g4 Qh4# 0-1',
    );
    const shuffled = writeGame(createRecord({ start: '1k6/8/8/8/8/8/8/RK6 w A - 0 9', moves: ['b1a1'] }));
    expect(shuffled).toContain('[SetUp "1"]\n[Variant "Chess960"]\n\n9. O-O-O *');
  });
});

describe('xiangqi PGN', () => {
  test.each([
    CHINESE,
    WXF,
    '1. h2e2 h9g7 2. h0g2 i9h9',
    '1. H2-E2 H9-G7 2. H0-G2 I9-H9',
    '1. C2=5 h8+7 2. H2+3 r9=8',
    '1. h3e3 h10g8 2. h1g3 i10h10',
    '[Variant "xiangqi"]\n1. Che2 Hg7 2. Hg2 Rh9',
    '[Variant "Xiangqi"]\n1. Che3 Hg8 2. Hg3 Rh10',
  ])('reads %j', (text) => {
    expect(mainLine(xiangqiRecords.parseGame(text))).toBe(XIANGQI_MOVES);
  });

  test.each([
    ['iccs', 'ICCS', '1. H2-E2 H9-G7'],
    ['wxf', 'WXF', '1. C2.5 H8+7'],
    ['chinese-traditional', 'Chinese', '1. 炮二平五 馬８進７'],
  ])('is written in %s', (notation, tag, moves) => {
    const text = xiangqiRecords.writeGame(xiangqiRecords.parseGame(CHINESE), 'pgn', { notation });
    expect(text).toContain(`[Format "${tag}"]\n\n${moves}`);
  });

  test('takes the one piece of a tandem that fits the rest of the game, and no guess', () => {
    const start = '[FEN "4k4/9/9/9/R8/9/R8/9/9/3K5 w - - 0 1"]\n1. R9.8 K5+1';
    const { games, warnings } = readAll(xiangqiRecords, `${start} 2. R8+4 K5+1 3. R8-8 *`);
    expect(readAll(xiangqiRecords, `${start} *`).errors).toEqual([expect.stringContaining('ambiguous move "R9.8"')]);
    expect([games.map(mainLine), warnings.length]).toEqual([['a5b5 e9e8 b5b9 e8e7 b9b1'], 1]);
  });
});
