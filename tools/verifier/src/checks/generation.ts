// Checks every way that a core lists moves or tests one.

import type { Move, MoveScorer } from '@plyforge/contract';
import { squareName } from '@plyforge/fen';
import { inCheck, legalMoves, play } from '@plyforge/interpreter';
import { expectEqual, expectSameItems, listOf, type Probe, type Twin } from './probe.ts';

/** Pairs the core's legal moves with the interpreter's. */
export function matchMoves({ core, rules, position, setup }: Probe, when: string): Twin[] {
  const packed = listOf(core, (moves, start) => core.generateMoves(position, moves, start));
  const texts = packed.map((move) => core.formatMove(position, move));
  const expected = legalMoves(rules, setup);
  const expectedTexts = expected.map(({ text }) => text);
  expectSameItems(`${when}the legal moves`, texts, expectedTexts);
  return expected.map((move) => ({ ...move, packed: packed[texts.indexOf(move.text)] }));
}

export function checkStages(probe: Probe, legal: readonly Twin[]): void {
  const { core, rules, position, setup } = probe;
  const check = (name: string, list: Parameters<typeof listOf>[1], belongs: (move: Twin) => boolean): void =>
    expectMoves(probe, name, listOf(core, list), legal.filter(belongs));

  const stages = {
    generateCaptures: ({ victim }: Twin) => victim !== undefined,
    generateQuiets: ({ victim }: Twin) => victim === undefined,
    ...(inCheck(rules, setup) && { generateEvasions: () => true }),
  };
  for (const [name, belongs] of Object.entries(stages)) {
    check(name, (moves, start) => core[name as keyof typeof stages](position, moves, start), belongs);
  }
  core.SQUARES.forEach((square, index) => {
    const list = (moves: Int32Array, start: number): number => core.generateFrom(position, square, moves, start);
    check(`generateFrom ${squareName(rules, index)}`, list, ({ from }) => from === index);
  });
  expectEqual('hasLegalMove', core.hasLegalMove(position), legal.length > 0);
  expectEqual('perft 1', core.perft(position, 1), legal.length);
}

/** `strangers` are moves from other positions, as a hash table or a killer slot would offer them. */
export function checkIsLegal({ core, position }: Probe, legal: readonly Twin[], strangers: readonly Move[]): void {
  const packed = new Set(legal.map((move) => move.packed));
  for (const move of [core.NO_MOVE, ...packed, ...strangers]) {
    if (core.isLegal(position, move) === packed.has(move)) continue;
    const squares = [core.moveFrom(move), core.moveTo(move)].map((square) =>
      square === core.NO_SQUARE ? 'hand' : squareName(core.RULES, core.boardIndexOf(square)),
    );
    expectEqual(`isLegal of move ${move} (${squares.join(' to ')})`, !packed.has(move), packed.has(move));
  }
}

export function checkPicker(probe: Probe, legal: readonly Twin[], strangers: readonly Move[]): void {
  const { core, position, random } = probe;
  const score = (): number => random.below(2000) - 1000;
  const scorer: MoveScorer = { capture: score, quiet: score, isGoodCapture: () => random.below(2) === 0 };
  const known = [core.NO_MOVE, ...legal.map((move) => move.packed)];
  const hint = (): Move => random.pick(random.below(2) === 0 || strangers.length === 0 ? known : strangers);
  const picker = core.createPicker();
  core.startPicking(picker, hint(), hint(), hint());
  const picked: Move[] = [];
  while (picked.length <= legal.length) {
    const move = core.pickMove(picker, position, scorer);
    if (move === core.NO_MOVE) break;
    picked.push(move);
  }
  expectMoves(probe, 'pickMove', picked, legal);
}

export function checkMateInOne({ core, rules, position, setup }: Probe, legal: readonly Twin[]): void {
  const packed = core.mateInOne(position);
  if (packed === core.NO_MOVE) return;
  const move = legal.find((each) => each.packed === packed);
  if (!move) throw new Error(`mateInOne gives ${core.formatMove(position, packed)}, which is illegal`);
  const next = play(rules, setup, move);
  if (!inCheck(rules, next) || legalMoves(rules, next).length > 0) {
    throw new Error(`mateInOne gives ${move.text}, which does not mate`);
  }
}

/** Equal text is not enough: one move must always be packed the same way. */
function expectMoves({ core, position }: Probe, what: string, actual: Move[], expected: readonly Twin[]): void {
  const distinct = new Set(actual);
  if (actual.length === expected.length && expected.every(({ packed }) => distinct.has(packed))) return;
  const label = (move: Move): string => `${core.formatMove(position, move)} (${move})`;
  const labels = expected.map(({ packed }) => label(packed));
  expectSameItems(what, actual.map(label), labels);
}
