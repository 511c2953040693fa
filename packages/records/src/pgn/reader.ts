// Reads one game of PGN: its tags here, and its moves through `Movetext`.

import type { Move } from '@plyforge/contract';
import { RANKS, RULES } from '#core';
import { addTag, type GameRecord } from '../record.ts';
import { startFrom } from '../replay.ts';
import { namesChess960 } from '../source/detect-game.ts';
import { readTag, skipSpace } from '../source/pgn-syntax.ts';
import { quote } from '../source/types.ts';
import { type Progress, Tree } from '../tree.ts';
import { Movetext, readResult } from './movetext.ts';

const lineAt = (text: string, at: number): number => text.slice(0, at).split('\n').length - 1;

function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

const REMARK_AMONG_TAGS = /(?:[;%](.*)\n|\{([^}]*)\})(?=\s*(?:(?:[;%].*\n|\{[^}]*\})\s*){0,99}\[)/y;

export function readPgn(text: string, progress: Progress): GameRecord {
  const tags: Record<string, string> = {};
  const remarks: string[] = [];
  let fenAt = 0;
  let at = skipSpace(text, 0);
  for (; ; at = skipSpace(text, at)) {
    if (text[at] !== '[') {
      REMARK_AMONG_TAGS.lastIndex = at;
      const remark = REMARK_AMONG_TAGS.exec(text);
      if (!remark) break;
      if (text[at] !== '%') remarks.push((remark[1] ?? remark[2]).trim());
      at = REMARK_AMONG_TAGS.lastIndex;
      continue;
    }
    const tag = readTag(text, at);
    if (!tag) {
      progress.line = lineAt(text, at);
      throw new Error(`cannot read the tag ${quote(text.slice(at, lineEnd(text, at)))}: its form is [Name "value"]`);
    }
    const isFen = tag.name.length === 3 && tag.name.toUpperCase() === 'FEN';
    if (isFen) fenAt = at;
    addTag(tags, isFen ? 'FEN' : tag.name, tag.value, '; ');
    at = tag.end;
  }

  if (fenAt > 0) progress.line = lineAt(text, fenAt);
  const record = readMoves(text, at, tags, progress);
  if (remarks.length > 0) record.comments = [...remarks, ...(record.comments ?? [])];
  return record;
}

/** Reads the movetext that begins at `at`, as the tags direct. */
export function readMoves(text: string, at: number, tags: Record<string, string>, progress: Progress): GameRecord {
  const start = startFrom(tags.FEN?.trim() || undefined, namesChess960(tags.Variant ?? ''));
  let furthest: Movetext | undefined;
  for (const firstRank of listFirstRanks(tags)) {
    const attempt: Attempt = (choices) => {
      const movetext = new Movetext(text, at, new Tree(tags, start), firstRank, choices);
      try {
        movetext.read();
      } catch (error) {
        movetext.error = error;
      }
      return movetext;
    };
    const plain = attempt([]);
    if (!plain.error) return conclude(plain, text, progress);
    const resolved = resolveTandems(plain, attempt);
    if (resolved) {
      progress.line = lineAt(text, plain.at);
      progress.warn(
        'a move does not say which of two like pieces on a file it means: only one fits the rest of the game',
      );
      return conclude(resolved, text, progress);
    }
    if (!furthest || plain.at > furthest.at) furthest = plain;
  }
  progress.line = lineAt(text, furthest?.at ?? 0);
  throw furthest?.error;
}

type Attempt = (choices: readonly Move[]) => Movetext;

const MAX_ATTEMPTS = 64;

/** Some xiangqi programs leave out "front" and "rear". Gives the reading that makes every move legal, if just one does. */
function resolveTandems(stopped: Movetext, attempt: Attempt): Movetext | undefined {
  const untried = stopped.candidates.map((move) => [move]);
  const complete: Movetext[] = [];
  for (const [count, choices] of untried.entries()) {
    if (count === MAX_ATTEMPTS) return undefined;
    const movetext = attempt(choices);
    if (!movetext.error) complete.push(movetext);
    untried.push(...movetext.candidates.map((move) => [...choices, move]));
  }
  return complete.length === 1 ? complete[0] : undefined;
}

/**
 * On a board of ten ranks, XBoard and UCCI count from 0 and other programs from 1. The likelier is
 * tried first; a game that is legal both ways can only be a move or two long.
 */
function listFirstRanks(tags: Record<string, string>): number[] {
  if (RANKS !== 10) return [1];
  const fromOne = RULES.dialect !== 'ucci' || tags.Format === 'SAN' || (!tags.Format && tags.Variant === 'Xiangqi');
  return fromOne ? [1, 0] : [0, 1];
}

/** The marker after the moves gives the result; where it is missing or `*`, the tag does. */
function conclude({ tree: { record }, marker, at }: Movetext, text: string, progress: Progress): GameRecord {
  const tagged = readResult(record.tags.Result ?? '*') ?? '*';
  record.result = marker === '*' ? tagged : marker;
  if (record.result !== tagged && tagged !== '*') {
    progress.line = lineAt(text, at);
    progress.warn(`the Result tag says ${tagged}, but the moves end in ${marker}, which is taken`);
  }
  if (record.tags.Termination) record.ending = { reason: record.tags.Termination };
  return record;
}
