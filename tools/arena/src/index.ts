// Matches and leagues between engines, for any game.

export type { EngineSpec } from './engines.ts';
export { type League, type RunOptions, runLeague } from './league.ts';
export { checkPlan, type Plan, readPlan } from './plan.ts';
export { formatProgress, formatResults } from './report/text.ts';
export type { Fault, GameResult } from './result.ts';
export { type Performance, performanceOf } from './statistics/elo.ts';
export { type MatchSummary, type Summary, summarise, summariseMatch } from './statistics/summary.ts';
