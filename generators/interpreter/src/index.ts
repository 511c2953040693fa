// The reference interpreter: what each field of `Rules` means, said as plainly as possible.
// It shares no move logic with the generator, so that each can be tested against the other.

export { attackers, attackingMovements, inCheck } from './attacks.ts';
export type { Move } from './candidates.ts';
export { legalMoves, perft, play, setUp, suddenEnd } from './game.ts';
