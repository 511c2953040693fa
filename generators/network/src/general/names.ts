// Names the factors of each row of a game's network, in words that any game may share: a trait of the game, a trait
// of the piece, and an aspect of its place. Every board is seen as eight bands by eight.

import type { PieceType, Rules, Side } from '@plyforge/contract';
import { CHECK_DEPTH, HAND_DEPTH, type Inputs, manOf, NEAR_AREA, NEAR_WIDTH, REACH } from '@plyforge/network/inputs';
import { BIAS_ROW, OUTPUT_ROWS } from '@plyforge/network/layout';
import { Reach } from '@plyforge/network/reach';
import { describeEffects, seatsOf } from '../aspects.ts';
import { type PieceTraits, type Traits, traitsOfGame, traitsOfPiece } from './traits.ts';

/** By row. */
export type Names = string[][];

interface Seat {
  readonly rules: Rules;
  readonly inputs: Inputs;
  readonly reach: Reach;
  readonly side: Side;
  readonly game: Traits;
  /** By `Man`. */
  readonly men: readonly PieceTraits[];
}

const BANDS = 8;
/** Moves to promotion or to the goal count up to this. */
const FAR = 7;

const all = ({ major, minor }: Traits): string[] => [...major, ...minor];
const band = (coordinate: number, size: number): number => Math.floor(((coordinate + 0.5) * BANDS) / size);

function cross(games: readonly string[], pieces: readonly string[], aspects: readonly string[]): string[] {
  const names: string[] = [];
  for (const game of games) {
    for (const piece of pieces) for (const aspect of aspects) names.push(`${game}/${piece}/${aspect}`);
  }
  return names;
}

export function nameRows(rules: Rules, inputs: Inputs): Names {
  const reach = new Reach(rules);
  const men = rules.pieces.flatMap((_, type) => [0, 1].map((side) => traitsOfPiece(rules, reach, type, side as Side)));
  const names: Names = Array.from({ length: inputs.rowCount }, () => []);
  for (const side of seatsOf(rules, inputs)) {
    const seat = { rules, inputs, reach, side, men, game: traitsOfGame(rules, reach, side) };
    for (let man = 0; man < men.length; man++) nameMan(seat, man >> 1, (man & 1) as Side, names);
    nameEffects(seat, names);
    if (side === 0) nameCommonRows(seat, names);
  }
  return names;
}

function nameCommonRows({ inputs, game }: Seat, names: Names): void {
  const common = (...aspects: string[]): string[] => cross(all(game), [''], aspects);
  names[BIAS_ROW] = common('bias');
  for (const row of OUTPUT_ROWS) names[row] = common(`output ${row}`);
  for (let n = 0; inputs.firstCounted + n < inputs.firstEffect; n++) {
    names[inputs.firstCounted + n] = common(`${n < CHECK_DEPTH ? 'our' : 'their'} checks ${Math.min(n % CHECK_DEPTH, 2)}`);
  }
}

function nameMan({ rules, inputs, reach, side, game, men }: Seat, type: PieceType, owner: Side, names: Names): void {
  const { files, ranks } = rules;
  const [view, man] = [2 * side, manOf(type, owner)];
  const traits = men[man];
  const whose = (list: readonly string[]): string[] => list.map((trait) => `${owner === side ? 'our' : 'their'} ${trait}`);
  const hasWings = inputs.mirrors && inputs.firstNear < inputs.firstHeld;
  /** `exact` tells the wings apart. They differ only where the royal piece is kept on the left. */
  const place = (lines: string[], square: string, exact: string): string[] => [
    ...cross(all(game), whose(all(traits)), lines),
    ...cross(game.major, whose(traits.major), [square]),
    ...(hasWings ? cross(game.major, whose([traits.role]), [exact]) : []),
  ];
  // A side with rows of its own sees the board unturned.
  const turned = (rank: number, size: number): number => (side === 0 ? rank : size - 1 - rank);

  const piece = rules.pieces[type].sides[owner];
  const { goal } = rules.endings;
  const aims = Object.entries({
    promotion: piece.promotion && reach.distancesTo(piece, piece.promotion.zone),
    goal: goal?.pieces[owner].includes(type) ? reach.distancesTo(piece, goal.regions[owner]) : undefined,
  });
  for (const index of reach.board) {
    const file = index % files;
    const [across, up] = [band(Math.min(file, files - 1 - file), files), band(turned(Math.floor(index / files), ranks), ranks)];
    const ways = aims.flatMap(([aim, moves]) => (moves ? `${Math.min(moves[index], FAR)} from ${aim}` : []));
    const lines = ['owned', 'placed', `rank ${up}`, `file ${Math.min(across, BANDS / 2 - 1)}`, ...ways];
    names[inputs.placed(view, man, index)] = place(lines, `on ${across},${up}`, `just on ${band(file, files)},${up}`);
  }

  const kind = (inputs.placed(view, man, 0) - inputs.firstPlaced) / (files * ranks);
  for (let cell = 0; inputs.firstNear < inputs.firstHeld && cell < NEAR_AREA; cell++) {
    const [dx, dy] = [(cell % NEAR_WIDTH) - REACH, turned(Math.floor(cell / NEAR_WIDTH), NEAR_WIDTH) - REACH];
    const lines = [`distance ${Math.max(Math.abs(dx), Math.abs(dy))}`];
    names[inputs.firstNear + kind * NEAR_AREA + cell] = place(lines, `at ${Math.abs(dx)},${dy}`, `just at ${dx},${dy}`);
  }
  for (let before = 0; rules.hands && before < HAND_DEPTH; before++) {
    const lines = ['owned', 'held', `held after ${Math.min(before, 3)}`];
    names[inputs.held(view, man, before)] = cross(all(game), whose(all(traits)), lines);
  }
}

function nameEffects({ rules, inputs, side, game, men }: Seat, names: Names): void {
  for (const { row, aspects, piece, attacker } of describeEffects(rules, inputs, side)) {
    const traits = piece && men[manOf(piece.type, piece.side)];
    const more = traits && attacker !== undefined ? threats(aspects[0], traits, men[manOf(attacker, (side ^ 1) as Side)]) : [];
    names[row] = [
      ...cross(all(game), [traits?.role ?? ''], [...aspects, ...more]),
      ...cross(game.major, traits ? all(traits).filter((trait) => trait !== traits.role) : [], aspects),
    ];
  }
}

function threats(aspect: string, victim: PieceTraits, attacker: PieceTraits): string[] {
  const gain = attacker.role === 'royal' ? 0 : victim.value - attacker.value;
  return [
    ...attacker.major.map((trait) => `${aspect} by ${trait}`),
    ...[100, 300, 600].filter((least) => gain >= least).map((least) => `${aspect} to lose ${least}`),
  ];
}
