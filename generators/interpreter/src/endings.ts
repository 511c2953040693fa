// The endings that come at once, whatever moves are left: extinction, a goal, counted checks.

import type { PieceType, Rules, Setup, Side, SuddenEnd } from '@plyforge/contract';
import { attackers } from './attacks.ts';
import { opponent, squaresOf } from './board.ts';
import type { Move } from './candidates.ts';

const VALUES = { win: 1, draw: 0, loss: -1 };

/** `moves` lists what would be legal if the game went on. */
export function findSuddenEnd(rules: Rules, setup: Setup, moves: () => readonly Move[]): SuddenEnd | undefined {
  const end = (reason: SuddenEnd['reason'], value: number | undefined): SuddenEnd | undefined =>
    value === undefined ? undefined : { reason, value };
  return (
    end('extinction', byExtinction(rules, setup)) ??
    end('goal', byGoal(rules, setup, moves)) ??
    end('checks', byChecks(setup))
  );
}

// Each of these gives the value for the side to move, if the game is over.

function byExtinction(rules: Rules, setup: Setup): number | undefined {
  const { extinction } = rules.endings;
  if (!extinction) return undefined;
  const count = (side: Side, group: readonly PieceType[]): number =>
    group.reduce((sum, type) => sum + (setup.hands?.[side][type] ?? 0), squaresOf(setup, side, group).length);
  const isExtinct = (side: Side): boolean => {
    const needed = extinction.opponentCount + (extinction.lastChance && side === setup.side ? 1 : 0);
    return extinction.groups.some(
      (group) => count(side, group) <= extinction.count && count(opponent(side), group) >= needed,
    );
  };
  if (isExtinct(opponent(setup.side))) return 0 - VALUES[extinction.verdict];
  return isExtinct(setup.side) ? VALUES[extinction.verdict] : undefined;
}

function byGoal(rules: Rules, setup: Setup, moves: () => readonly Move[]): number | undefined {
  const { goal } = rules.endings;
  if (!goal) return undefined;
  const hasArrived = (side: Side): boolean =>
    squaresOf(setup, side, goal.pieces[side]).some(
      (square) =>
        goal.regions[side].includes(square) && !(goal.safe && attackers(rules, setup, square, opponent(side)).length),
    );
  const otherHasArrived = hasArrived(opponent(setup.side));
  if (hasArrived(setup.side)) return goal.equalise && setup.side === 0 && otherHasArrived ? VALUES.draw : VALUES.win;
  if (!otherHasArrived) return undefined;
  if (!goal.equalise || setup.side === 0) return VALUES.loss;

  const onlyRoyal = goal.pieces[1].length === 1 && goal.pieces[1][0] === rules.royal;
  const arrives = ({ piece, to }: Move): boolean => piece.type === rules.royal && goal.regions[1].includes(to);
  return onlyRoyal && !moves().some(arrives) ? VALUES.loss : undefined;
}

function byChecks({ checksLeft, side }: Setup): number | undefined {
  if (checksLeft?.[opponent(side)] === 0) return VALUES.loss;
  return checksLeft?.[side] === 0 ? VALUES.win : undefined;
}
