// Each side's piece of each type, with everything that the emitters print about it.

import type { PieceBehaviour, PieceType, Region, Rules, Side } from '@plyforge/contract';
import { allSquares, type Geometry, travel } from './geometry.ts';
import { type PieceNames, pieceNames, pieceWords, SIDES } from './names.ts';
import { endings, isBareLeap, isBareRide, planRays, type Ray, raysOverlap, UNLIMITED } from './rays.ts';
import type { Zone, ZonePlanner } from './zones.ts';

export interface PromotionPlan {
  readonly zone: Zone;
  readonly when: 'ends' | 'touches';
  readonly mandatory: boolean;
  readonly options: readonly {
    readonly piece: string;
    readonly limit?: { readonly pieces: readonly string[]; readonly count: number };
  }[];
}

/** What may stop a move from landing as it is. */
export interface LandingPlan {
  /** The origins from which any of this can matter. */
  readonly near: Zone;
  /**
   * For a rider, which is near from almost anywhere: the ranks at one end of the board that hold all these squares.
   * Nothing can matter unless it starts there, or one of its rays ends there.
   */
  readonly endRanks?: Zone & { readonly kind: 'span' };
  readonly promotion?: PromotionPlan;
  readonly dead: Zone;
}

export interface DropPlan {
  readonly zone: Zone;
  readonly fileLimit?: number;
  readonly mayNotMate: boolean;
}

export interface PiecePlan extends PieceNames {
  readonly type: PieceType;
  readonly side: Side;
  readonly code: number;
  readonly isRoyal: boolean;
  readonly rays: readonly Ray[];
  /** The stem of the first piece that moves just as this one does. They share its functions. */
  readonly movesAs: string;
  /** Whether two rays can give the same move. */
  readonly overlaps: boolean;
  readonly home: Zone;
  readonly landing?: LandingPlan;
  readonly drop?: DropPlan;
  /** The leaps with which it captures en passant. */
  readonly enPassant: readonly Ray[];
  /** Whether one of those leaps can also be a quiet move, which the capture then replaces. */
  readonly enPassantShadows: boolean;
  readonly resetsClock: boolean;
  /** The piece that its captor receives. */
  readonly capturedAs: string;
}

export function planPieces(rules: Rules, geometry: Geometry, zones: ZonePlanner): PiecePlan[] {
  const words = pieceWords(rules);
  const pieces = rules.pieces.flatMap(({ sides, promotedFrom }, type) =>
    SIDES.map(({ side }): Omit<PiecePlan, 'movesAs'> => {
      const behaviour = sides[side];
      const { movements, confinedTo, drop } = behaviour;
      const names = pieceNames(words[type], SIDES[side]);
      const zone = (region: Region | undefined, use: string): Zone => zones.zone(region, `${use}_OF_${names.constant}`);
      const raysOf = (some: typeof movements): Ray[] => planRays(geometry, some, ({ from }) => zone(from, 'ORIGINS'));
      const own = (other: PieceType): string => pieceNames(words[other], SIDES[side]).constant;
      const rays = raysOf(movements);
      const enPassant = raysOf(movements.filter((movement) => movement.enPassant === 'takes'));
      const quietEndings = rays.flatMap((ray) => endings(geometry, ray, ray.moveRange));
      return {
        ...names,
        type,
        side,
        code: (type << 2) | (1 << side),
        isRoyal: type === rules.royal,
        rays,
        overlaps: raysOverlap(geometry, rays),
        home: zone(confinedTo, 'HOME'),
        landing: planLanding(geometry, behaviour, rays, zone, own),
        drop: drop && { zone: zone(drop.region, 'DROPS'), fileLimit: drop.fileLimit, mayNotMate: !!drop.mayNotMate },
        enPassant,
        enPassantShadows: enPassant.some((ray) => quietEndings.includes(endings(geometry, ray, 1)[0])),
        resetsClock: behaviour.resetsClock ?? false,
        capturedAs: pieceNames(words[promotedFrom ?? type], SIDES[1 - side]).constant,
      };
    }),
  );
  const manners = pieces.map(({ side, rays, home, landing, enPassant }) =>
    JSON.stringify([side, rays, home, landing, enPassant]),
  );
  return pieces.map((piece, index) => ({ ...piece, movesAs: pieces[manners.indexOf(manners[index])].stem }));
}

function planLanding(
  geometry: Geometry,
  { promotion, deadSquares = [] }: PieceBehaviour,
  rays: readonly Ray[],
  zone: (region: Region, use: string) => Zone,
  own: (type: PieceType) => string,
): LandingPlan | undefined {
  const promotes = promotion && promotion.zone.length > 0 && (promotion.mandatory || promotion.options.length > 0);
  const promotionZone = promotes ? promotion.zone : [];
  const special = new Set([...promotionZone, ...deadSquares]);
  const near = allSquares(geometry).filter(
    (from) =>
      (promotion?.when === 'touches' && promotionZone.includes(from)) ||
      rays.some((ray) => targets(geometry, from, ray).some((to) => special.has(to))),
  );
  if (near.length === 0) return undefined;
  const isSimple = (ray: Ray): boolean => isBareLeap(ray) || isBareRide(ray);
  const span =
    rays.some(isBareRide) &&
    rays.every(isSimple) &&
    zone(
      [...special].sort((a, b) => a - b),
      'LANDINGS',
    );
  return {
    near: zone(near, 'APPROACH'),
    endRanks: span && span.kind === 'span' && !(span.first && span.last) ? span : undefined,
    dead: zone(deadSquares, 'DEAD_SQUARES'),
    promotion: promotes
      ? {
          zone: zone(promotion.zone, 'PROMOTION_ZONE'),
          when: promotion.when,
          mandatory: promotion.mandatory,
          options: promotion.options.map(({ piece, limit }) => ({
            piece: own(piece),
            limit: limit && { pieces: limit.pieces.map(own), count: limit.count },
          })),
        }
      : undefined,
  };
}

/** The squares on which the ray can end, on some board. */
export function targets(geometry: Geometry, from: number, ray: Ray): number[] {
  const range = ray.hop ? UNLIMITED : Math.max(ray.moveRange, ray.captureRange);
  const found: number[] = [];
  for (let times = 1; times <= range; times++) {
    const to = travel(geometry, from, ray.direction, times);
    if (to === undefined) break;
    found.push(to);
  }
  return found;
}
