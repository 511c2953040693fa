// Emits the endings that come at once: extinction, a goal, and counted checks.

import type { Extinction, Goal, PerSide, PieceType, Side, SuddenEnd } from '@plyforge/contract';
import { allOf, type Code, Module, when } from '@plyforge/emit';
import { opponent, SIDES } from '../plan/names.ts';
import { type Plan, pieceFor } from '../plan/plan.ts';
import type { Zone } from '../plan/zones.ts';
import { withBuffer } from './buffers.ts';
import { at, bySide, forEachMove, forEachSquareOf, inZone, POSITION } from './syntax.ts';

const ENEMY = 'opponentOf(side)';
const VALUES = { win: 1, draw: 0, loss: -1 };

export function emitEndings(plan: Plan): Module {
  const module = new Module('endings', 'The endings that leave no legal move, whatever the pieces could do.');
  const { extinction, goal, checksToWin } = plan.rules.endings;
  /** Returns a constant, so that asking allocates nothing. */
  const end = (reason: SuddenEnd['reason'], value: number): string => {
    const name = `${['LOSS', 'DRAW', 'WIN'][value + 1]}_BY_${reason.toUpperCase()}`;
    if (!module.has(name)) module.constant(name, `{ reason: '${reason}', value: ${value} }`, { type: 'SuddenEnd' });
    return `return ${name};`;
  };
  const tests = [
    extinction && byExtinction(module, plan, extinction, (value) => end('extinction', value)),
    goal && plan.goalZones && byGoal(module, plan, goal, plan.goalZones, (value) => end('goal', value)),
    checksToWin !== undefined && [
      when(`${at('CHECKS_LEFT', ENEMY)} === 0`, end('checks', -1)),
      when(`${at('CHECKS_LEFT', 'side')} === 0`, end('checks', 1)),
    ],
  ];
  module.function(
    { name: 'suddenEnd', params: [POSITION], returns: 'SuddenEnd | undefined' },
    plan.hasSuddenEnd && 'const side = sideToMove(pos);',
    tests,
    'return undefined;',
  );
  return module;
}

function byExtinction(module: Module, plan: Plan, extinction: Extinction, end: (value: number) => Code): Code {
  const { groups, count, opponentCount, lastChance, verdict } = extinction;
  const total = (group: readonly PieceType[], side: Side): string =>
    group
      .flatMap((type) => {
        const { constant } = pieceFor(plan, type, side);
        return [at('COUNTS', constant), ...(plan.rules.hands?.pieces.includes(type) ? [at('HANDS', constant)] : [])];
      })
      .join(' + ') || '0';
  for (const names of SIDES) {
    module.function(
      { name: `is${names.title}Extinct`, params: [POSITION, 'opposition: number'], returns: 'boolean' },
      groups.map((group) =>
        when(
          allOf(
            `${total(group, names.side)} <= ${count}`,
            (opponentCount > 0 || lastChance) && `${total(group, opponent(names).side)} >= opposition`,
          ),
          'return true;',
        ),
      ),
      'return false;',
    );
  }
  const isExtinct = (side: string, opposition: number): string =>
    bySide(side, ({ title }) => `is${title}Extinct(pos, ${opposition})`);
  return [
    when(isExtinct(ENEMY, opponentCount), end(0 - VALUES[verdict])),
    when(isExtinct('side', opponentCount + (lastChance ? 1 : 0)), end(VALUES[verdict])),
  ];
}

function byGoal(module: Module, plan: Plan, goal: Goal, zones: PerSide<Zone>, end: (value: number) => Code): Code {
  for (const names of SIDES) {
    const isSafe = goal.safe && `!isAttackedBy${opponent(names).title}(pos, square)`;
    const arrival = when(allOf(inZone(zones[names.side], 'square'), isSafe), 'return true;');
    const types = zones[names.side].kind === 'none' ? [] : goal.pieces[names.side];
    module.function(
      { name: `has${names.title}Arrived`, params: [POSITION], returns: 'boolean' },
      types.map((type) => forEachSquareOf(pieceFor(plan, type, names.side).constant, arrival)),
      'return false;',
    );
  }
  const hasArrived = (side: string): string => bySide(side, ({ title }) => `has${title}Arrived(pos)`);
  if (!goal.equalise) return [when(hasArrived('side'), end(1)), when(hasArrived(ENEMY), end(-1))];

  const onlyRoyal = goal.pieces[1].length === 1 && goal.pieces[1][0] === plan.rules.royal;
  module.function(
    { name: 'canBlackEqualise', params: [POSITION], returns: 'boolean' },
    withBuffer(
      'moves',
      'found',
      'const start = 0;',
      'const end = movesIfPlayGoesOn(pos, moves, start);',
      'let found = false;',
      forEachMove(
        when(
          allOf('moveFrom(move) === royalSquare(pos, BLACK)', inZone(zones[1], 'landingSquare(pos, move)')),
          'found = true;',
        ),
      ),
    ),
  );
  return [
    when(hasArrived('side'), when('side === WHITE && hasBlackArrived(pos)', end(0)), end(1)),
    when('side === WHITE && hasBlackArrived(pos)', end(-1)),
    onlyRoyal && when('side === BLACK && hasWhiteArrived(pos) && !canBlackEqualise(pos)', end(-1)),
  ];
}
