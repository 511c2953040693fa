// The data of the staged move picker.

import type { Move, Position } from './position.ts';

/** The caller's knowledge of which moves to try first. Higher scores come earlier. */
export interface MoveScorer {
  /** Scores a capture or, when in check, a capturing evasion. */
  capture(position: Position, move: Move): number;
  /** Scores any other move. Capturing evasions come before quiet ones whatever the scores. */
  quiet(position: Position, move: Move): number;
  /** Asked only when the capture's turn comes. Those that fail wait until after the quiet moves. */
  isGoodCapture(position: Position, move: Move): boolean;
}

/** The buffers and progress of one ply's pick. Its contents are opaque. */
export interface Picker {
  readonly moves: Int32Array;
  readonly keys: Int32Array;
  readonly state: Int32Array;
}
