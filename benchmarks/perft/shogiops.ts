// Perft on shogiops. Its own function makes the moves of the last ply, so this one counts them instead.

import { initialSfen, parseSfen } from 'shogiops/sfen';
import type { MoveOrDrop, Piece } from 'shogiops/types';
import { parsePieceName } from 'shogiops/util';
import type { Position } from 'shogiops/variant/position';
import { pieceCanPromote, pieceForcePromote, promotionZone } from 'shogiops/variant/util';
import type { Workload } from '../harness/comparison.ts';
import { libraryWorkloads } from './core-workloads.ts';
import type { PerftCases } from './positions.ts';

const canPromote = pieceCanPromote('standard');
const mustPromote = pieceForcePromote('standard');
const ZONES = { sente: promotionZone('standard')('sente'), gote: promotionZone('standard')('gote') };

function countMoves(position: Position): number {
  const context = position.ctx();
  const zone = ZONES[position.turn];
  let count = 0;
  for (const [from, targets] of position.allMoveDests(context)) {
    count += targets.size();
    const piece = position.board.get(from) as Piece;
    for (const to of zone.has(from) ? targets : targets.intersect(zone)) {
      if (canPromote(piece, from, to, undefined) && !mustPromote(piece, to)) count++;
    }
  }
  for (const targets of position.allDropDests(context).values()) count += targets.size();
  return count;
}

function perft(position: Position, depth: number): number {
  if (depth === 1) return countMoves(position);
  const after = (move: MoveOrDrop): number => {
    const child = position.clone();
    child.play(move);
    return perft(child, depth - 1);
  };
  const context = position.ctx();
  let nodes = 0;
  for (const [from, targets] of position.allMoveDests(context)) {
    const piece = position.board.get(from) as Piece;
    for (const to of targets) {
      if (canPromote(piece, from, to, undefined)) nodes += after({ from, to, promotion: true });
      if (!mustPromote(piece, to)) nodes += after({ from, to, promotion: false });
    }
  }
  for (const [name, targets] of position.allDropDests(context)) {
    const { role } = parsePieceName(name);
    for (const to of targets) nodes += after({ role, to });
  }
  return nodes;
}

export function prepare(cases: PerftCases): Workload[] {
  const parseFen = (sfen = initialSfen('standard')): Position => parseSfen('standard', sfen).unwrap();
  return libraryWorkloads({ parseFen, perft }, cases.shogi);
}
