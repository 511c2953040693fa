// The error for a malformed or impossible position, and the words its messages share.

import type { Rules, Side } from '@plyforge/contract';

/** A position is malformed or impossible. The message is one line, and names the cause. */
export class PositionError extends Error {
  override name = 'PositionError';
}

/** Users' text, made fit for a one-line message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

const SIDE_NAMES = { chess: ['White', 'Black'], shogi: ['sente', 'gote'], xiangqi: ['Red', 'Black'] };

export function sideName(rules: Rules, side: Side): string {
  return SIDE_NAMES[rules.notation][side];
}
