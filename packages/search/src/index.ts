// The engine of one game: what its package's `/engine` entry exports.

export type {
  Clock,
  EngineOption,
  EnginePosition,
  Limits,
  MateOptions,
  OptionValues,
  Score,
  Search,
  SearchInfo,
  SearchOptions,
  SearchResult,
} from '@plyforge/protocol/engine';
export { Engine } from './engine/engine.ts';
export type { MateSolution } from './engine/messages.ts';
export type { PositionLike } from './engine/requests.ts';
export type { EngineOptions } from './engine/settings.ts';
