// What a game and its pieces have in common with others.

import type { Movement, PieceType, Rules, Side } from '@plyforge/contract';
import { handLimit, readFen } from '@plyforge/fen';
import { isPawn } from '@plyforge/network/effect-inputs';
import { royalTypeOf } from '@plyforge/network/inputs';
import { MAX_PIECES } from '@plyforge/network/layout';
import { trustsMaterial } from '@plyforge/network/material';
import { MODE_WEIGHTS, type Reach } from '@plyforge/network/reach';

/** The `major` ones have weights for every square. The `minor` ones only add to what holds for a whole line. */
export interface Traits {
  readonly major: readonly string[];
  readonly minor: readonly string[];
}

export interface PieceTraits extends Traits {
  readonly role: 'royal' | 'pawn' | 'soldier' | 'officer';
  readonly value: number;
}

/** An officer has a trait for each of these that its value reaches. */
const WORTHS = [200, 280, 400, 600, 850];
/** A piece with less of a class's directions has only some of it, as a lance has of a rook. */
const MOST_OF_CLASS = 0.6;

const named = (facts: Readonly<Record<string, unknown>>): string[] => Object.keys(facts).filter((name) => facts[name]);

/**
 * Whether the game is like those that the general weights come from: won by mate or by losing one's pieces, with no
 * hands but of captives, and with pieces that keep their faces. In others the derived evaluation plays better.
 */
export function isFamiliar(rules: Rules): boolean {
  const { endings, walls, flips, hands, pieces } = rules;
  const hasAim = !trustsMaterial(rules) || (royalTypeOf(rules) !== undefined && endings.checkmate === 'loss');
  const turnsOver = pieces.some(({ sides }) => sides[0].promotion?.keepsClock);
  const isOdd = walls?.placing || flips || endings.connection || (hands && !hands.captures) || turnsOver;
  return hasAim && !isOdd && handLimit(rules) <= MAX_PIECES;
}

export function traitsOfGame(rules: Rules, reach: Reach, side: Side): Traits {
  const { pieces, files, ranks, endings, hands } = rules;
  if (!trustsMaterial(rules))
    return { major: ['giveaway'], minor: named({ 'giveaway with mate': rules.royal !== undefined }) };
  const royal = royalTypeOf(rules);
  const start = readFen(rules, rules.start);
  const army = start.board.flatMap((piece) => piece ?? []);
  const hasRoyal = (owner: number): boolean => army.some(({ type, side }) => type === royal && side === owner);
  const hasPawns = pieces.some(({ sides }) => isPawn(sides[side], side));
  return {
    major: named({
      any: true,
      drops: hands?.captures,
      'drops without pawns': hands?.captures && !hasPawns,
      palace: royal !== undefined && pieces[royal].sides[side].confinedTo,
    }),
    minor: named({
      checks: endings.checksToWin,
      blast: rules.blast,
      goal: endings.goal,
      race: rules.checksForbidden,
      passing: rules.passing,
      'no royal': !hasRoyal(side),
      'no enemy royal': !hasRoyal(side ^ 1),
      slow: !hands?.captures && army.every((piece) => reach.movingValue(piece.type, piece.side) < 650),
      small: files * ranks < 50,
      large: files * ranks >= 80 && hasPawns,
    }),
  };
}

export function traitsOfPiece(rules: Rules, reach: Reach, type: PieceType, side: Side): PieceTraits {
  const { movements, paths, confinedTo, promotion } = rules.pieces[type].sides[side];
  const value = reach.movingValue(type, side);
  if (type === royalTypeOf(rules)) return { role: 'royal', value, major: ['royal'], minor: [] };

  const gain = Math.max(0, ...(promotion?.options ?? []).map(({ piece }) => reach.movingValue(piece, side) - value));
  const fate = named({
    'promotes well': gain > 400,
    'promotes a little': gain > 0 && gain <= 400,
    promoted: rules.pieces[type].promotedFrom !== undefined,
    vital: rules.endings.extinction?.groups.some((group) => group.length === 1 && group[0] === type),
  });
  const forward = side === 0 ? 1 : -1;
  const onlyAdvances = movements.every(
    ({ dx, dy, range, mode }) =>
      dy * forward >= 0 && range <= 2 && (mode === 'move' || (Math.abs(dx) <= 1 && Math.abs(dx * dy) <= 1)),
  );
  if (onlyAdvances && !paths) {
    const role = movements.some(({ mode }) => mode === 'move') ? 'pawn' : 'soldier';
    return { role, value, major: [role], minor: fate.map((trait) => `${role} ${trait}`) };
  }

  const shares = new Map<string, number>();
  for (const movement of movements) {
    const [name, directions] = classOf(movement);
    shares.set(name, (shares.get(name) ?? 0) + MODE_WEIGHTS[movement.mode] / directions);
  }
  if (paths) shares.set('leap', Math.max(shares.get('leap') ?? 0, 1));
  const classes = (isMost: boolean): string[] =>
    [...shares].filter(([, share]) => share >= MOST_OF_CLASS === isMost).map(([name]) => name);
  return {
    role: 'officer',
    value,
    major: confinedTo ? ['confined'] : ['officer', ...classes(true)],
    minor: [
      ...classes(false).map((name) => `some ${name}`),
      ...WORTHS.filter((worth) => value >= worth).map((worth) => `worth ${worth}`),
      ...fate,
    ],
  };
}

/** With the number of directions that the class has. */
function classOf({ dx, dy, range, hop }: Movement): [name: string, directions: number] {
  if (hop) return ['hop', 4];
  if (dx * dy !== 0 && dx * dx !== dy * dy) return ['leap', 8];
  if (Math.max(Math.abs(dx), Math.abs(dy)) > 1) return ['jump', 4];
  return [`${dx * dy === 0 ? 'straight' : 'diagonal'} ${range > 2 ? 'ride' : 'step'}`, 4];
}
