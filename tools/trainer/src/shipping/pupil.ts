// The entry that is bound to each game's core: all that plays, replays and lists its games.

export * from '../worker/player.ts';
export { replayFile } from '../worker/replay.ts';
export { chooseOpening, playGame } from '../worker/self-play.ts';
