// Says in words what each input from the effects stands for. Inputs that have an aspect in common share what is
// learned about it, within a game and between games.

import type { PieceType, Rules, Side } from '@plyforge/contract';
import {
  ABREAST,
  DOUBLED,
  GUARD_LEVELS,
  ISOLATED,
  isPawn,
  MOVE_LEVELS,
  OCCUPANTS,
  PASSED,
  PRESSURE_LEVELS,
  RING_PLACES,
  SIEGE_LEVELS,
  STANDINGS,
  WAYS,
} from '@plyforge/network/effect-inputs';
import type { Inputs } from '@plyforge/network/inputs';

export interface DescribedInput {
  readonly row: number;
  readonly aspects: readonly string[];
  /** The type of the side's piece that it is about, if any. */
  readonly piece?: PieceType;
  /** The type of the enemy that attacks that piece. */
  readonly attacker?: PieceType;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n);
/** An aspect for each level that is passed, so that a rare level starts from the one below it. */
const steps = (name: string, level: number): string[] => upTo(level).map((n) => `${name} over ${n}`);

/** The sides that have rows of their own. */
export function seatsOf({ pieces }: Rules, { kinds }: Inputs): Side[] {
  return kinds === 2 * pieces.length ? [0] : [0, 1];
}

export function describeEffects(rules: Rules, inputs: Inputs, side: Side): DescribedInput[] {
  return [
    ...upTo(rules.pieces.length).flatMap((type) => ofPiece(rules, inputs, side, type)),
    ...(inputs.effects.hasDrops ? [] : ofPawns(rules, inputs, side)),
    ...ofRings(inputs, side),
  ];
}

function ofPiece({ pieces }: Rules, { effects }: Inputs, side: Side, piece: PieceType): DescribedInput[] {
  const member = effects.member(side, piece);
  const byTurn = (turn: number): DescribedInput[] => [
    ...upTo(GUARD_LEVELS ** 2).map((level) => {
      const [attacks, guards] = [Math.floor(level / GUARD_LEVELS), level % GUARD_LEVELS];
      const odds = `${attacks} attacks ${guards} guards`;
      return { row: effects.guarded(member, turn, attacks, guards), piece, aspects: [odds, `${odds} turn ${turn}`] };
    }),
    ...upTo(pieces.length).map((attacker) => ({
      row: effects.threatened(member, turn, attacker),
      piece,
      attacker,
      aspects: [`threatened turn ${turn}`],
    })),
  ];
  return [
    ...byTurn(0),
    ...byTurn(1),
    ...upTo(effects.hasDrops ? 0 : MOVE_LEVELS).map((moves) => ({
      row: effects.mobile(member, moves),
      piece,
      aspects: steps('moves', moves),
    })),
  ];
}

function ofPawns({ pieces, files, ranks }: Rules, { effects }: Inputs, side: Side): DescribedInput[] {
  const type = pieces.findIndex(({ sides }) => isPawn(sides[side], side));
  const advanceOf = (index: number): number => Math.abs(Math.floor(index / files) - side * (ranks - 1));
  const promotesAt = Math.min(ranks - 1, ...(pieces[type]?.sides[side].promotion?.zone.map(advanceOf) ?? []));
  const piece = type < 0 ? undefined : type;
  return upTo(ranks).flatMap((advance) => {
    const toGo = `${Math.max(0, Math.min(promotesAt - advance, 6))} to go`;
    const standings = upTo(STANDINGS).map((standing) => {
      const facts = Object.entries({ passed: PASSED, isolated: ISOLATED, doubled: DOUBLED, abreast: ABREAST })
        .filter(([, bit]) => standing & bit)
        .flatMap(([fact]) => [fact, `${fact} ${toGo}`]);
      return { row: effects.pawn(side, advance, standing), piece, aspects: [`standing ${standing}`, ...facts] };
    });
    const ways = upTo(WAYS).map((way) => ({
      row: effects.passer(side, advance, way),
      piece,
      aspects: [`way ${way}`, `way ${way} ${toGo}`],
    }));
    return [...standings, ...ways];
  });
}

function ofRings({ effects }: Inputs, side: Side): DescribedInput[] {
  const squares = upTo(RING_PLACES).flatMap((place) => upTo(OCCUPANTS).map((occupant) => ({ place, occupant })));
  return [
    ...squares.flatMap(({ place, occupant }) =>
      upTo(SIEGE_LEVELS * GUARD_LEVELS).map((level) => {
        const [attacks, guards] = [Math.floor(level / GUARD_LEVELS), level % GUARD_LEVELS];
        return {
          row: effects.ring(side, place, occupant, attacks, guards),
          aspects: [
            ...steps('ring attacks', attacks),
            `ring ${attacks} attacks ${guards} guards`,
            `ring ${attacks} attacks ${guards} guards occupant ${occupant}`,
            `ring place ${place} occupant ${occupant} ${attacks > 0 ? 'attacked' : guards > 0 ? 'guarded' : 'bare'}`,
          ],
        };
      }),
    ),
    ...upTo(effects.hasDrops ? PRESSURE_LEVELS : 0).map((level) => ({
      row: effects.pressure(side, level),
      aspects: steps('pressure', level),
    })),
  ];
}
