// Where a piece can go from each square, and what that is worth, worked out from the Rules alone.

import type { BoardIndex, Movement, PieceBehaviour, PieceType, Region, Rules, Side } from '@plyforge/contract';
import { readFen } from '@plyforge/fen';
import { type Arrival, arrivalsOf } from './path-reach.ts';

/** A move that can capture counts for more than one that cannot. */
export const MODE_WEIGHTS: Readonly<Record<Movement['mode'], number>> = { any: 1, capture: 0.67, move: 0.33 };
const MAX_VALUE = 2500;

export class Reach {
  readonly board: readonly BoardIndex[];
  readonly #rules: Rules;
  /** The chance that a square is empty in the middle game, when some of the pieces have gone. */
  readonly #open: number;
  readonly #arrivals = new Map<PieceBehaviour, Arrival[][]>();
  readonly #means = new Map<PieceBehaviour, number>();

  constructor(rules: Rules) {
    this.#rules = rules;
    this.board = Array.from({ length: rules.files * rules.ranks }, (_, index) => index);
    this.#open = 1 - (0.6 * readFen(rules, rules.start).board.filter(Boolean).length) / this.board.length;
  }

  /** Visits each move that the piece's `movements` give on an empty board, with how much of a move it can expect that to be. */
  forEachMove(
    { movements, confinedTo }: PieceBehaviour,
    origin: BoardIndex,
    visit: (chance: number, movement: Movement, to: BoardIndex) => void,
  ): void {
    for (const movement of movements) {
      for (const [passed, to] of this.#ray(movement, origin).entries()) {
        if (confinedTo && !confinedTo.includes(to)) continue;
        visit(MODE_WEIGHTS[movement.mode] * this.#chanceToReach(movement, passed), movement, to);
      }
    }
  }

  /** How many moves the piece can expect to have on the square. */
  mobility(piece: PieceBehaviour, origin: BoardIndex): number {
    let sum = 0;
    this.forEachMove(piece, origin, (chance) => {
      sum += chance;
    });
    return sum + this.pathMobility(piece, origin);
  }

  /** What paths add. Several ways to one square make it likelier, and a capture on the way is a move apart. */
  pathMobility(piece: PieceBehaviour, origin: BoardIndex): number {
    const arrivals = this.#pathArrivals(piece, origin);
    if (arrivals.length === 0) return 0;
    const usual = piece.movements.flatMap((movement) => (movement.mode === 'any' ? this.#ray(movement, origin) : []));
    const byTarget = new Map<BoardIndex, number>();
    let captures = 0;
    for (const { to, mode, chance, hasVictim } of arrivals) {
      const known = byTarget.get(to) ?? 0;
      if (hasVictim) captures += chance;
      else if (!usual.includes(to)) byTarget.set(to, known + (1 - known) * chance * MODE_WEIGHTS[mode]);
    }
    return [...byTarget.values()].reduce((sum, share) => sum + share, 2 * Math.sqrt(captures));
  }

  /** The mean of `mobility` over the squares where the piece can stand and move. */
  meanMobility(piece: PieceBehaviour): number {
    const known = this.#means.get(piece);
    if (known !== undefined) return known;
    const live = (piece.confinedTo ?? this.board)
      .map((index) => this.mobility(piece, index))
      .filter((moves) => moves > 0);
    const mean = live.reduce((sum, moves) => sum + moves, 0) / Math.max(live.length, 1);
    this.#means.set(piece, mean);
    return mean;
  }

  /** In centipawns, as the spec says, or else by the piece's moves. What it may promote to does not count. */
  movingValue(type: PieceType, side: Side): number {
    const { pieces, flips, hands } = this.#rules;
    // Where pieces are turned, their number counts, and not their moves.
    if (flips) return 100;
    // Moves in one piece are worth more than their sum; but less with drops, which give any piece reach.
    const moves = this.meanMobility(pieces[type].sides[side]);
    return (
      pieces[type].value ?? Math.min(hands?.captures ? 90 * moves ** 0.8 : 55 * moves + 1.1 * moves * moves, MAX_VALUE)
    );
  }

  /** The squares that the piece reaches without a capture on an empty board. */
  destinations(piece: PieceBehaviour, origin: BoardIndex): BoardIndex[] {
    const { movements, confinedTo } = piece;
    const squares = movements
      .filter(({ mode }) => mode !== 'capture')
      .flatMap((movement) => this.#ray(movement, origin));
    for (const { to, mode, isOpen } of this.#pathArrivals(piece, origin)) {
      if (isOpen && mode !== 'capture' && !squares.includes(to)) squares.push(to);
    }
    return confinedTo ? squares.filter((to) => confinedTo.includes(to)) : squares;
  }

  /** For each square, how many such moves bring the piece into the region: infinitely many if none do. */
  distancesTo(piece: PieceBehaviour, region: Region): number[] {
    const distances = this.board.map((index) => (region.includes(index) ? 0 : Number.POSITIVE_INFINITY));
    const steps = this.board.map((index) => this.destinations(piece, index));
    for (let distance = 0; distances.includes(distance); distance++) {
      for (const index of this.board) {
        if (distances[index] > distance && steps[index].some((to) => distances[to] === distance)) {
          distances[index] = distance + 1;
        }
      }
    }
    return distances;
  }

  #pathArrivals(piece: PieceBehaviour, origin: BoardIndex): Arrival[] {
    const { paths, confinedTo } = piece;
    if (!paths) return [];
    const known = this.#arrivals.get(piece) ?? [];
    this.#arrivals.set(piece, known);
    known[origin] ??= paths
      .flatMap((path) => arrivalsOf(this.#rules, path, origin, this.#open))
      .filter(({ to }) => confinedTo?.includes(to) ?? true);
    return known[origin];
  }

  /** The squares along a movement on an empty board, nearest first. */
  #ray({ dx, dy, range, hop, from }: Movement, origin: BoardIndex): BoardIndex[] {
    const { files, ranks } = this.#rules;
    const squares: BoardIndex[] = [];
    if (from && !from.includes(origin)) return squares;
    let file = (origin % files) + dx;
    let rank = Math.floor(origin / files) + dy;
    for (; file >= 0 && file < files && rank >= 0 && rank < ranks; file += dx, rank += dy) {
      if (squares.push(rank * files + file) >= range && !hop) break;
    }
    return squares;
  }

  /** The chance that nothing bars the way to the square after `passed` others. */
  #chanceToReach({ hop, legs, range }: Movement, passed: number): number {
    const open = this.#open;
    if (hop) return 0.7 * Math.min(passed, range) * (1 - open) * open ** (passed - 1);
    return open ** (passed + 0.6 * (legs?.length ?? 0));
  }
}
