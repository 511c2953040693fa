// Checks a core over seeded random games, against the interpreter or another engine's `go perft`.

export { verifyAgainstEngine } from './against-engine.ts';
export { verifyAgainstInterpreter } from './against-interpreter.ts';
export { PerftEngine } from './perft-engine.ts';
export type { Difference, Verification, VerifyOptions } from './verification.ts';
