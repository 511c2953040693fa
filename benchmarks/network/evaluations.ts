// Evaluates every move from the positions of a random game, as a search would: by an update of the
// accumulators, with make and unmake counted in.

import type { Position } from '@plyforge/contract';
import { Lehmer } from '@plyforge/random';
import { evaluate, loadNetwork, push, refresh } from '@plyforge/search/network';
import { generateMoves, hasLegalMove, MAX_MOVES, make, parseFen, UNDO_SIZE, unmake } from '#core';
import type { Workload } from '../harness/comparison.ts';

interface Node {
  readonly position: Position;
  readonly moves: Int32Array;
}

const PLIES = 80;
const trail = new Int32Array(UNDO_SIZE);

export function prepare(network: Uint8Array, kind: 'simd' | 'plain'): Workload[] {
  if (loadNetwork(network, kind) !== kind) throw new Error(`the ${kind} kernel does not run here`);
  const nodes = randomGame();
  const operations = nodes.reduce((sum, { moves }) => sum + moves.length, 0);
  return [{ name: 'move and evaluate', operations, run: () => nodes.reduce((sum, node) => sum + sumScores(node), 0) }];
}

function sumScores({ position, moves }: Node): number {
  let sum = 0;
  refresh(position);
  for (let i = 0; i < moves.length; i++) {
    push(position, moves[i], 0);
    make(position, moves[i], trail, 0);
    sum += evaluate(position, 1);
    unmake(position, moves[i], trail, 0);
  }
  return sum;
}

function randomGame(): Node[] {
  const random = new Lehmer(1);
  const position = parseFen();
  const buffer = new Int32Array(MAX_MOVES);
  const nodes: Node[] = [];
  while (nodes.length < PLIES && hasLegalMove(position)) {
    const moves = buffer.slice(0, generateMoves(position, buffer, 0));
    nodes.push({ position: position.slice(), moves });
    make(position, random.pick(moves), trail, 0);
  }
  return nodes;
}
