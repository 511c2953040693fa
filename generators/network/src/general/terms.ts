// Describes each row of a game's network in words that any game may share. A subject is a trait of the game and one
// of a piece; an aspect says where that piece stands, or how. Every board is seen as eight bands by eight.

import type { PieceType, Rules, Side } from '@plyforge/contract';
import { CHECK_DEPTH, HAND_DEPTH, type Inputs, manOf, NEAR_AREA, NEAR_WIDTH, REACH } from '@plyforge/network/inputs';
import { BIAS_ROW, OUTPUT_ROWS } from '@plyforge/network/layout';
import { Reach } from '@plyforge/network/reach';
import { describeEffects, seatsOf } from '../aspects.ts';
import { type PieceTraits, type Traits, traitsOfGame, traitsOfPiece } from './traits.ts';

/** Stands for a factor for each of the subjects. Many rows have the same set of them. */
export interface Term {
  readonly subjects: ReadonlySet<string>;
  readonly aspect: string;
}

/** By row. */
type Terms = Term[][];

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

const cross = (games: readonly string[], pieces: readonly string[]): Set<string> =>
  new Set(games.flatMap((game) => pieces.map((piece) => `${game}/${piece}`)));
const about = (subjects: ReadonlySet<string>, aspects: readonly string[]): Term[] =>
  aspects.map((aspect) => ({ subjects, aspect }));

export function termsOfRows(rules: Rules, inputs: Inputs): Terms {
  const reach = new Reach(rules);
  const men = rules.pieces.flatMap((_, type) => [0, 1].map((side) => traitsOfPiece(rules, reach, type, side as Side)));
  const terms: Terms = Array.from({ length: inputs.rowCount }, () => []);
  for (const side of seatsOf(rules, inputs)) {
    const seat = { rules, inputs, reach, side, men, game: traitsOfGame(rules, reach, side) };
    for (let man = 0; man < men.length; man++) describeMan(seat, man >> 1, (man & 1) as Side, terms);
    describeEffectRows(seat, terms);
    if (side === 0) describeCommonRows(seat, terms);
  }
  return terms;
}

function describeCommonRows({ inputs, game }: Seat, terms: Terms): void {
  const common = (aspect: string): Term[] => about(cross(all(game), ['']), [aspect]);
  terms[BIAS_ROW] = common('bias');
  for (const row of OUTPUT_ROWS) terms[row] = common(`output ${row}`);
  for (let n = 0; inputs.firstCounted + n < inputs.firstEffect; n++) {
    terms[inputs.firstCounted + n] = common(
      `${n < CHECK_DEPTH ? 'our' : 'their'} checks ${Math.min(n % CHECK_DEPTH, 2)}`,
    );
  }
}

function describeMan(
  { rules, inputs, reach, side, game, men }: Seat,
  type: PieceType,
  owner: Side,
  terms: Terms,
): void {
  const { files, ranks } = rules;
  const [view, man] = [2 * side, manOf(type, owner)];
  const traits = men[man];
  const whose = (list: readonly string[]): string[] =>
    list.map((trait) => `${owner === side ? 'our' : 'their'} ${trait}`);
  const hasWings = inputs.mirrors && inputs.firstNear < inputs.firstHeld;
  const onLines = cross(all(game), whose(all(traits)));
  const onSquares = cross(game.major, whose(traits.major));
  const onWings = cross(game.major, whose([traits.role]));
  /** `exact` tells the wings apart. They differ only where the royal piece is kept on the left. */
  const place = (lines: string[], square: string, exact: string): Term[] => [
    ...about(onLines, lines),
    ...about(onSquares, [square]),
    ...about(onWings, hasWings ? [exact] : []),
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
    const [across, up] = [
      band(Math.min(file, files - 1 - file), files),
      band(turned(Math.floor(index / files), ranks), ranks),
    ];
    const ways = aims.flatMap(([aim, moves]) => (moves ? `${Math.min(moves[index], FAR)} from ${aim}` : []));
    const lines = ['owned', 'placed', `rank ${up}`, `file ${Math.min(across, BANDS / 2 - 1)}`, ...ways];
    terms[inputs.placed(view, man, index)] = place(lines, `on ${across},${up}`, `just on ${band(file, files)},${up}`);
  }

  const kind = (inputs.placed(view, man, 0) - inputs.firstPlaced) / (files * ranks);
  for (let cell = 0; inputs.firstNear < inputs.firstHeld && cell < NEAR_AREA; cell++) {
    const [dx, dy] = [(cell % NEAR_WIDTH) - REACH, turned(Math.floor(cell / NEAR_WIDTH), NEAR_WIDTH) - REACH];
    const lines = [`distance ${Math.max(Math.abs(dx), Math.abs(dy))}`];
    terms[inputs.firstNear + kind * NEAR_AREA + cell] = place(lines, `at ${Math.abs(dx)},${dy}`, `just at ${dx},${dy}`);
  }
  for (let before = 0; rules.hands && before < HAND_DEPTH; before++) {
    const lines = ['owned', 'held', `held after ${Math.min(before, 3)}`];
    terms[inputs.held(view, man, before)] = about(onLines, lines);
  }
}

function describeEffectRows({ rules, inputs, side, game, men }: Seat, terms: Terms): void {
  const ofNoPiece = cross(all(game), ['']);
  const ofRoles = men.map(({ role }) => cross(all(game), [role]));
  const ofTraits = men.map((traits) =>
    cross(
      game.major,
      all(traits).filter((trait) => trait !== traits.role),
    ),
  );
  for (const { row, aspects, piece, attacker } of describeEffects(rules, inputs, side)) {
    if (piece === undefined) {
      terms[row] = about(ofNoPiece, aspects);
      continue;
    }
    const man = manOf(piece, side);
    const more = attacker === undefined ? [] : threats(aspects[0], men[man], men[manOf(attacker, (side ^ 1) as Side)]);
    terms[row] = [...about(ofRoles[man], [...aspects, ...more]), ...about(ofTraits[man], aspects)];
  }
}

function threats(aspect: string, victim: PieceTraits, attacker: PieceTraits): string[] {
  const gain = attacker.role === 'royal' ? 0 : victim.value - attacker.value;
  return [
    ...attacker.major.map((trait) => `${aspect} by ${trait}`),
    ...[100, 300, 600].filter((least) => gain >= least).map((least) => `${aspect} to lose ${least}`),
  ];
}
