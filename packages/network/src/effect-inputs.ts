// The inputs that are read from the effects: who attacks and guards what, how freely pieces move, and how the pawns
// stand. Each is about one side's own pieces, and is added to that side's sum alone.
//
// A member is a type in one side's army. Both sides have the same members if their rules are alike.
// `turn` is 1 for the side to move.

import type { PieceBehaviour, PieceType, Rules, Side } from '@plyforge/contract';

// Each count has so many levels. More counts as the last.
export const GUARD_LEVELS = 3;
export const SIEGE_LEVELS = 4;
export const MOVE_LEVELS = 14;
export const PRESSURE_LEVELS = 16;

/** The places beside a royal piece: behind it, behind and aside, aside, ahead and aside, and ahead. */
export const RING_PLACES = 5;
/** A square there is empty, or holds a friend or an enemy. */
export const OCCUPANTS = 3;

// The bits of a pawn's standing.
export const PASSED = 1;
export const ISOLATED = 2;
export const DOUBLED = 4;
export const ABREAST = 8;
export const STANDINGS = 16;
/** The square ahead of a passed pawn is free, or the enemy has more effects on it, or it is taken. */
export const WAYS = 3;

/** A piece that is blocked head on, captures aslant, and promotes. */
export function isPawn({ movements, promotion }: PieceBehaviour, side: Side): boolean {
  const forward = side === 0 ? 1 : -1;
  return (
    promotion !== undefined &&
    movements.length > 0 &&
    movements.every(({ dx, dy, range, mode }) =>
      dx === 0 ? mode === 'move' && dy * forward > 0 : mode === 'capture' && dy === forward && range === 1,
    )
  );
}

export class EffectInputs {
  readonly end: number;
  /** Where captured pieces are dropped, the royal piece's safety tells most, and moves and pawns too little to count. */
  readonly hasDrops: boolean;
  private readonly types: number;
  private readonly ranks: number;
  /** 1 if the sides have rows of their own, or else 0. */
  private readonly apart: number;

  private readonly firstGuarded: number;
  private readonly firstThreatened: number;
  private readonly firstMobile: number;
  private readonly firstPawn: number;
  private readonly firstPasser: number;
  private readonly firstRing: number;
  private readonly firstPressure: number;

  constructor({ pieces, ranks, hands }: Rules, areAlike: boolean, first: number) {
    const seats = areAlike ? 1 : 2;
    const members = seats * pieces.length;
    this.hasDrops = hands?.captures === true;
    this.types = pieces.length;
    this.ranks = ranks;
    this.apart = seats - 1;
    this.firstGuarded = first;
    this.firstThreatened = this.firstGuarded + 2 * members * GUARD_LEVELS * GUARD_LEVELS;
    this.firstMobile = this.firstThreatened + 2 * members * pieces.length;
    this.firstPawn = this.firstMobile + (this.hasDrops ? 0 : members * MOVE_LEVELS);
    this.firstPasser = this.firstPawn + (this.hasDrops ? 0 : seats * ranks * STANDINGS);
    this.firstRing = this.firstPasser + (this.hasDrops ? 0 : seats * ranks * WAYS);
    this.firstPressure = this.firstRing + seats * RING_PLACES * OCCUPANTS * SIEGE_LEVELS * GUARD_LEVELS;
    this.end = this.firstPressure + (this.hasDrops ? seats * PRESSURE_LEVELS : 0);
  }

  member(side: Side, type: PieceType): number {
    return this.apart * side * this.types + type;
  }

  /** A piece with so many effects of the enemy on it, and of its own side. */
  guarded(member: number, turn: number, attacks: number, guards: number): number {
    const level = Math.min(attacks, GUARD_LEVELS - 1) * GUARD_LEVELS + Math.min(guards, GUARD_LEVELS - 1);
    return this.firstGuarded + (2 * member + turn) * GUARD_LEVELS * GUARD_LEVELS + level;
  }

  threatened(member: number, turn: number, attacker: PieceType): number {
    return this.firstThreatened + (2 * member + turn) * this.types + attacker;
  }

  /** A rider with so many safe moves. */
  mobile(member: number, moves: number): number {
    return this.firstMobile + member * MOVE_LEVELS + Math.min(moves, MOVE_LEVELS - 1);
  }

  /** `advance` counts the ranks from the side's own edge. */
  pawn(side: Side, advance: number, standing: number): number {
    return this.firstPawn + (this.apart * side * this.ranks + advance) * STANDINGS + standing;
  }

  /** A pawn on a file on which its side has a passed one. */
  passer(side: Side, advance: number, way: number): number {
    return this.firstPasser + (this.apart * side * this.ranks + advance) * WAYS + way;
  }

  /** A square beside the royal piece; without drops, only one that is attacked. The `guards` are the other pieces. */
  ring(side: Side, place: number, occupant: number, attacks: number, guards: number): number {
    const square = (this.apart * side * RING_PLACES + place) * OCCUPANTS + occupant;
    const level = Math.min(attacks, SIEGE_LEVELS - 1) * GUARD_LEVELS + Math.min(guards, GUARD_LEVELS - 1);
    return this.firstRing + square * SIEGE_LEVELS * GUARD_LEVELS + level;
  }

  /** On so many squares two steps from the royal piece, the enemy has more effects than the side. */
  pressure(side: Side, squares: number): number {
    return this.firstPressure + this.apart * side * PRESSURE_LEVELS + Math.min(squares, PRESSURE_LEVELS - 1);
  }
}
