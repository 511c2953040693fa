// `@plyforge/protocol/engine`: the Engine interface and what helps to implement it. Needs nothing of Node.

export type { Board, BoardOptions, Dialect, Protocol, ProtocolGame } from '../game.ts';
export type * from './engine.ts';
export { checkOptions, type EngineOption, type OptionValue, type OptionValues } from './options.ts';
export { createSearch, type SearchControl } from './search.ts';
