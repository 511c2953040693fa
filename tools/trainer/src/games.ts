// Self-play games as they are kept: one line of JSON each, appended as they end. They hold moves
// and scores, not inputs, so that they outlive any one architecture.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';

export interface PlayedGame {
  /** Coordinate moves from the start, with spaces between. The first few were random. */
  readonly moves: string;
  /** White's score by the search that chose each of the other moves. */
  readonly scores: readonly number[];
  /** White's points: 1, 0.5 or 0. */
  readonly result: number;
}

/** Each write starts a new line, so a line that a kill has cut short spoils no other. */
export function appendGames(file: string, games: readonly PlayedGame[]): void {
  appendFileSync(file, games.map((game) => `\n${JSON.stringify(game)}`).join(''));
}

/** Passes over lines that are not whole. */
export function readGames(file: string): PlayedGame[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.flatMap((line) => parseGame(line) ?? []);
}

export function countPositions(games: readonly PlayedGame[]): number {
  return games.reduce((sum, { scores }) => sum + scores.length, 0);
}

function parseGame(line: string): PlayedGame | undefined {
  try {
    const game: PlayedGame = JSON.parse(line);
    const isWhole = typeof game.moves === 'string' && game.scores.every(Number.isFinite);
    return isWhole && [0, 0.5, 1].includes(game.result) ? game : undefined;
  } catch {
    return undefined;
  }
}
