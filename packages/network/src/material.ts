// Whether counting pieces says anything about a game.

import type { Rules } from '@plyforge/contract';

/** Material tells little where a capture can be forced on the opponent, or is a favour. */
export function trustsMaterial({ mustCapture, endings }: Rules): boolean {
  return !mustCapture && endings.extinction?.verdict !== 'win';
}
