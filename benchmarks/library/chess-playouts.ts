// Random games of chess. chess.js runs as its own example does, on moves in SAN.

import { Game } from '@plyforge/chess';
import { Chess } from 'chess.js';
import type { Workload } from '../harness/comparison.ts';
import { type Playable, playoutWorkloads } from './playouts.ts';

function chessJs(): Playable<string> {
  const chess = new Chess();
  return { moves: () => chess.moves(), play: (move) => chess.move(move) };
}

export function prepare(_input: unknown, variant: string): Workload[] {
  return variant === 'Plyforge' ? playoutWorkloads(() => new Game()) : playoutWorkloads(chessJs);
}
