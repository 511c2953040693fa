// The plain data that generators, cores and the code bound to them agree on.

export type * from './ordering.ts';
export type * from './position.ts';
export type * from './rules.ts';
