// The network's inputs, as they follow from a game's Rules. Each input selects one row of weights.
//
// Each side looks at the position from its own seat, and in a mirror if that brings its royal piece
// to the left half. A piece on the board is two inputs: where it stands, and where it stands as
// seen from that royal piece. A piece in hand is one: the first of its kind, the second, and so on.
// Where checks are counted, so is the number that each side has still to give. The inputs of effect-inputs.ts come last.

import type { BoardIndex, PieceType, Rules, Side } from '@plyforge/contract';
import { EffectInputs } from './effect-inputs.ts';
import { BIAS_ROW } from './layout.ts';
import { isMirrorSymmetric, reflect, reflectionBetweenSides, UNTURNED } from './symmetry.ts';

/** A piece further from the royal one counts as this many files or ranks away. */
export const REACH = 4;
export const NEAR_WIDTH: number = 2 * REACH + 1;
export const NEAR_AREA: number = NEAR_WIDTH * NEAR_WIDTH;
/** Further pieces of a kind in hand repeat the input of the last. */
export const HAND_DEPTH = 8;
/** More checks to give count as this many. */
export const CHECK_DEPTH = 8;
/** Stands for the royal piece's square when the side has none. */
export const NO_ROYAL = -1;

/** `2 * type + side`. Unlike a core's pieces, it is the same in every version. */
export type Man = number;
/** `2 * side`, plus 1 in the mirror. */
export type View = number;

export function manOf(type: PieceType, side: Side): Man {
  return 2 * type + side;
}

/** The type from which a side looks at the board: the royal one, or else the only one that is crowned. */
export function royalTypeOf({ royal, royals }: Rules): PieceType | undefined {
  const crowned = royals?.groups.flat() ?? [];
  return royal ?? (crowned.length === 1 ? crowned[0] : undefined);
}

const MEN = 128;
const SQUARES = 256;
/** Coordinates are `rank * LINE + file`, so that the difference of two tells both distances. */
const LINE = 32;
const DIFFERENCES = LINE * LINE;

export class Inputs {
  /**
   * A kind is a man as one side sees it: `2 * type` for its own, plus 1 for the enemy's. Sides
   * with unlike rules share no weights, so Black's kinds then follow White's.
   */
  readonly kinds: number;
  readonly mirrors: boolean;
  /** Where each group of rows starts. Within a group, each kind's rows lie together. */
  readonly firstPlaced: number = BIAS_ROW + 1;
  readonly firstNear: number;
  readonly firstHeld: number;
  readonly firstCounted: number;
  readonly firstEffect: number;
  readonly effects: EffectInputs;
  readonly rowCount: number;

  private readonly area: number;
  private readonly files: number;
  private readonly kindOf = new Uint8Array(2 * MEN);
  private readonly squareOf = new Uint8Array(4 * SQUARES);
  private readonly viewFrom = new Uint8Array(2 * SQUARES);
  private readonly coordinates = new Int16Array(SQUARES);
  private readonly cellOf = new Uint8Array(4 * DIFFERENCES);

  constructor(rules: Rules) {
    const { files, ranks } = rules;
    const men = 2 * rules.pieces.length;
    const turn = reflectionBetweenSides(rules);
    this.area = files * ranks;
    this.kinds = turn ? men : 2 * men;
    this.mirrors = isMirrorSymmetric(rules);
    this.firstNear = this.firstPlaced + this.kinds * this.area;
    this.firstHeld = this.firstNear + (royalTypeOf(rules) === undefined ? 0 : this.kinds * NEAR_AREA);
    this.firstCounted = this.firstHeld + (rules.hands ? this.kinds * HAND_DEPTH : 0);
    this.firstEffect = this.firstCounted + (rules.endings.checksToWin === undefined ? 0 : 2 * CHECK_DEPTH);
    this.effects = new EffectInputs(rules, turn !== undefined, this.firstEffect);
    this.rowCount = this.effects.end;
    this.files = files;

    for (let man = 0; man < men; man++) {
      this.kindOf[man] = man;
      this.kindOf[MEN + man] = (man ^ 1) + this.kinds - men;
    }
    for (let view = 0; view < 4; view++) {
      const seat = (view >= 2 && turn) || UNTURNED;
      const x = view & 1 ? (-seat.x as 1 | -1) : seat.x;
      for (let index = 0; index < this.area; index++) {
        this.squareOf[view * SQUARES + index] = reflect(rules, index, { x, y: seat.y });
      }
      for (let dy = 1 - ranks; dy < ranks; dy++) {
        for (let dx = 1 - files; dx < files; dx++) {
          const cell = withinReach(dy * seat.y) * NEAR_WIDTH + withinReach(dx * x);
          this.cellOf[view * DIFFERENCES + DIFFERENCES / 2 + dy * LINE + dx] = cell;
        }
      }
    }
    for (let index = 0; index < this.area; index++) {
      this.coordinates[index] = Math.floor(index / files) * LINE + (index % files);
      for (const side of [0, 1]) {
        const isOnRight = 2 * (this.squareOf[2 * side * SQUARES + index] % files) >= files;
        this.viewFrom[side * SQUARES + index] = 2 * side + (this.mirrors && isOnRight ? 1 : 0);
      }
    }
  }

  /** How a side looks at the board while its royal piece stands on `royal`. */
  view(side: Side, royal: BoardIndex): View {
    return royal === NO_ROYAL ? 2 * side : this.viewFrom[side * SQUARES + royal];
  }

  /** Whether the view in the mirror would do as well. */
  isAmbivalent(royal: BoardIndex): boolean {
    return this.mirrors && (royal === NO_ROYAL || 2 * (royal % this.files) === this.files - 1);
  }

  placed(view: View, man: Man, index: BoardIndex): number {
    return this.firstPlaced + this.kindOf[(view >> 1) * MEN + man] * this.area + this.squareOf[view * SQUARES + index];
  }

  near(view: View, man: Man, index: BoardIndex, royal: BoardIndex): number {
    const difference = DIFFERENCES / 2 + this.coordinates[index] - this.coordinates[royal];
    const cell = this.cellOf[view * DIFFERENCES + difference];
    return this.firstNear + this.kindOf[(view >> 1) * MEN + man] * NEAR_AREA + cell;
  }

  /** The row of a piece in hand that has `before` of its kind before it. */
  held(view: View, man: Man, before: number): number {
    return this.firstHeld + this.kindOf[(view >> 1) * MEN + man] * HAND_DEPTH + Math.min(before, HAND_DEPTH - 1);
  }

  /** The row of a side that wins with `left` more checks. */
  counted(view: View, side: Side, left: number): number {
    return this.firstCounted + ((view >> 1) ^ side) * CHECK_DEPTH + Math.max(1, Math.min(left, CHECK_DEPTH)) - 1;
  }
}

function withinReach(distance: number): number {
  return REACH + Math.max(-REACH, Math.min(REACH, distance));
}
