import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { game, searchAfresh } from './engines.ts';

const { built, Game, Engine, engine } = await game('chess');
const MIDDLE_GAME = 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9';
const OPENING_MOVES = new Game().moves().map(String);

function another(options) {
  const made = new Engine(options);
  onTestFinished(() => made.close());
  return made;
}

const withoutTime = ({ move, score, nodes, pv }) => ({ move, score, nodes, pv });

describe('a search', () => {
  test('takes a Game, a FEN, or a start with moves', async () => {
    const played = new Game();
    for (const move of ['f3', 'e5', 'g4']) played.play(move);
    for (const position of [played, played.fen(), { moves: ['f2f3', 'e7e5', 'g2g4'] }]) {
      expect(await engine.search(position, { depth: 2 })).toMatchObject({ move: 'd8h4', score: { mate: 1 } });
    }
  });

  test('is not disturbed by moves that the Game makes meanwhile', async () => {
    const played = new Game();
    const search = engine.search(played, { depth: 2 });
    played.play('e4');
    expect(OPENING_MOVES).toContain((await search).move);
  });

  test('streams a legal line for every depth, the last of which is the result', async () => {
    const search = engine.search(MIDDLE_GAME, { depth: 6 });
    const reports = [];
    for await (const info of search) reports.push(info);
    expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6]);
    for (const { pv } of reports) {
      const played = new Game(MIDDLE_GAME);
      for (const move of pv) played.play(move);
    }
    expect(await search).toMatchObject({ move: reports[5].pv[0], ponder: reports[5].pv[1], score: reports[5].score });
  });

  test('on one thread goes the same way in every engine and every game', async () => {
    const first = await searchAfresh('chess', MIDDLE_GAME, { nodes: 10_000 });
    expect(first.nodes).toBeGreaterThanOrEqual(10_000);
    expect(first.nodes).toBeLessThan(10_010);
    expect(withoutTime(await searchAfresh('chess', MIDDLE_GAME, { nodes: 10_000 }))).toEqual(withoutTime(first));
    expect(withoutTime(await another().search(MIDDLE_GAME, { nodes: 10_000 }))).toEqual(withoutTime(first));
  });

  test('gives as many different lines as asked, best first', async () => {
    const { lines } = await engine.search(MIDDLE_GAME, { depth: 5, multiPv: 4 });
    expect(new Set(lines.map(({ pv }) => pv[0])).size).toBe(4);
    const scores = lines.map(({ score }) => score.cp);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect((await engine.search({}, { depth: 2, multiPv: 99 })).lines).toHaveLength(20);
  });

  test('keeps to the moves that it is given, and away from the banned ones', async () => {
    const options = { depth: 3, searchMoves: ['a2a3', 'h2h3'] };
    expect((await engine.search({}, { ...options, banMoves: ['a2a3'] })).move).toBe('h2h3');
    expect((await engine.search({}, { depth: 3, banMoves: OPENING_MOVES })).move).toBeUndefined();
  });

  test('has no move when mated or stalemated', async () => {
    const mated = await engine.search('R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1', { depth: 3 });
    expect([mated.move, mated.score]).toEqual([undefined, { mate: 0 }]);
    const stalemated = await engine.search('7k/5Q2/8/8/8/8/8/4K3 b - - 0 1', { depth: 3 });
    expect([stalemated.move, stalemated.score]).toEqual([undefined, { cp: 0 }]);
  });

  test.each([
    { time: 0 },
    { time: 20 },
    { nodes: 0 },
    { depth: 0 },
    { clock: { remaining: -5 } },
    { clock: { remaining: 0, byoyomi: 50 } },
  ])('ends by itself with a move, given %j', async (limits) => {
    expect(OPENING_MOVES).toContain((await engine.search({}, limits)).move);
  });

  test('ends among more captures than any depth can resolve', async () => {
    const fen = '1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb w - - 0 1';
    expect(new Game(fen).moves().map(String)).toContain((await engine.search(fen, { nodes: 1 })).move);
  });

  test('accepts a draw only when it is losing', async () => {
    const answer = async (fen) => (await engine.search(fen, { depth: 3, drawOffered: true })).draw;
    expect(await answer('4k3/8/8/8/8/8/8/3QK3 b - - 0 1')).toBe(true);
    expect(await answer('4k3/8/8/8/8/8/8/3QK3 w - - 0 1')).toBe(false);
  });
});

describe('an endless search ends with a move', () => {
  test('on stop', async () => {
    const search = engine.search({}, { onInfo: ({ depth }) => depth === 3 && search.stop() });
    expect(OPENING_MOVES).toContain((await search).move);
  });

  test('on an abort, even one that came first', async () => {
    expect(OPENING_MOVES).toContain((await engine.search({}, { signal: AbortSignal.timeout(10) })).move);
    expect(OPENING_MOVES).toContain((await engine.search({}, { signal: AbortSignal.abort() })).move);
  });

  test('on close, after which calls are refused', async () => {
    const closing = another();
    const search = closing.search({});
    await closing.close();
    expect(OPENING_MOVES).toContain((await search).move);
    await expect(closing.search({})).rejects.toThrow('the engine is closed');
  });

  test('without shared memory, where the next search gets a new worker', async () => {
    vi.stubGlobal('crossOriginIsolated', false);
    const isolated = another({ threads: 2 });
    vi.unstubAllGlobals();
    const search = isolated.search({}, { onInfo: () => search.stop() });
    expect(OPENING_MOVES).toContain((await search).move);
    expect((await isolated.search({}, { depth: 3 })).depth).toBe(3);
  });
});

test('pondering uses no time until the guess is played', async () => {
  await engine.newGame();
  const options = { ponder: true, clock: { remaining: 0 }, onInfo: ({ depth }) => depth === 7 && search.ponderHit() };
  const search = engine.search({}, options);
  expect((await search).depth).toBeGreaterThanOrEqual(7);
});

test('two threads find a combination, and then serve the next search', async () => {
  const pair = another({ threads: 2 });
  const fen = 'r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 1 1';
  expect(await pair.search(fen, { mate: 2 })).toMatchObject({ move: 'd5d8', score: { mate: 2 } });
  expect(OPENING_MOVES).toContain((await pair.search({}, { depth: 4 })).move);
});

test('an idle engine does not keep Node alive, and a busy one does even if it is dropped', async () => {
  const script = `
    const { Engine } = await import(${JSON.stringify(pathToFileURL(built.files.engine))});
    const onInfo = () => gc();
    new Engine().findMate({}, { moves: 2, onInfo }).then(({ status }) => console.log(status));
    globalThis.kept = new Engine({ threads: 2 });
    await kept.search({}, { depth: 1 });`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', '--input-type=module', '-e', script]);
  expect(stdout.trim()).toBe('none');
});

describe('bad input is refused by its cause, and the engine goes on', () => {
  test.each([
    ['8/8/8 w', {}, /rank/],
    ['4k3/8/8/8/8/8/8/4RK2 w - - 0 1', {}, /not to move is in check/],
    [{ moves: ['e2e4', 'e2e4'] }, {}, /illegal move "e2e4" in rnbqkbnr/],
    [{ moves: 'e2e4' }, {}, /moves is an array/],
    [{ fen: MIDDLE_GAME }, {}, /goes under "start"/],
    [null, {}, /a position is a Game/],
    [{}, { searchMoves: ['e2e5'] }, /illegal move "e2e5"/],
    [{}, { depth: Number.NaN }, /depth is a number of at least 0, not NaN/],
    [{}, { time: '5' }, /time is a number/],
    [{}, { clock: {} }, /clock.remaining/],
  ])('%j with %j', async (position, options, message) => {
    await expect(engine.search(position, { nodes: 1, ...options })).rejects.toThrow(message);
    expect(OPENING_MOVES).toContain((await engine.search({}, { depth: 1 })).move);
  });

  test('options', async () => {
    expect(() => new Engine({ level: 11 })).toThrow(/"Level" takes a whole number from 1 to 10/);
    expect(() => new Engine({ skill: 1 })).toThrow(/unknown option "skill"/);
    expect(() => new Engine({ network: new Uint8Array(9) })).toThrow(/network/);
    await expect(engine.configure({ MultiPV: 3, EvalFile: 'missing.net' })).rejects.toThrow(/"missing.net"/);
    expect((await engine.search({}, { depth: 1 })).lines).toHaveLength(1);
  });

  test('a listener that throws', async () => {
    const onInfo = () => {
      throw new Error('from the listener');
    };
    await expect(engine.search({}, { onInfo })).rejects.toThrow('from the listener');
    expect((await engine.search({}, { depth: 2 })).depth).toBe(2);
  });
});

describe('levels', () => {
  async function playOut(white, black) {
    const played = new Game();
    while (!played.outcome()) played.play((await [white, black][played.turn()].search(played)).move);
    return played;
  }

  test('level 5 beats level 1 with either colour, and neither needs a limit', async () => {
    const [weak, strong] = [1, 5].map((level) => another({ level, seed: 1 }));
    expect((await playOut(strong, weak)).outcome().result).toBe('1-0');
    expect((await playOut(weak, strong)).outcome().result).toBe('0-1');
  });

  test('a seed repeats the errors, and other seeds make others', async () => {
    const weak = another({ level: 1, hash: 1 });
    const choices = [];
    for (const Seed of [1, 2, 3, 4, 5, 1]) {
      await weak.configure({ Seed });
      choices.push((await weak.search(MIDDLE_GAME)).move);
    }
    expect(choices[5]).toBe(choices[0]);
    expect(new Set(choices).size).toBeGreaterThan(2);
  });
});
