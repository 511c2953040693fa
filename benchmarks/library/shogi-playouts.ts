// Random games of shogi. shogiops gives sets of destinations, from which the list of moves is made.

import { Game } from '@plyforge/shogi';
import { initialSfen, parseSfen } from 'shogiops/sfen';
import type { MoveOrDrop } from 'shogiops/types';
import { pieceCanPromote, pieceForcePromote } from 'shogiops/variant/util';
import type { Workload } from '../harness/comparison.ts';
import { type Playable, playoutWorkloads } from './playouts.ts';

const start = parseSfen('standard', initialSfen('standard')).unwrap();
const canPromote = pieceCanPromote('standard');
const mustPromote = pieceForcePromote('standard');

function shogiops(): Playable<MoveOrDrop> {
  const position = start.clone();
  function moves(): MoveOrDrop[] {
    const list: MoveOrDrop[] = [];
    const context = position.ctx();
    for (const [from, targets] of position.allMoveDests(context)) {
      const piece = position.board.get(from);
      if (!piece) continue;
      for (const to of targets) {
        if (canPromote(piece, from, to, undefined)) list.push({ from, to, promotion: true });
        if (!mustPromote(piece, to)) list.push({ from, to });
      }
    }
    for (const [role, count] of position.hands.color(position.turn)) {
      if (count === 0) continue;
      for (const to of position.dropDests({ color: position.turn, role }, context)) list.push({ role, to });
    }
    return list;
  }
  return { moves, play: (move) => position.play(move) };
}

export function prepare(_input: unknown, variant: string): Workload[] {
  return variant === 'Plyforge' ? playoutWorkloads(() => new Game()) : playoutWorkloads(shogiops);
}
