// Reads one game of PGN: its tags here, and its moves through `Movetext`.

import { RANKS, RULES } from '#core';
import { addTag, type GameRecord } from '../record.ts';
import { type Start, startFrom } from '../replay.ts';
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

const REMARK_AMONG_TAGS = /(?:[;%](.*)|\{([^}]*)\})(?=\s*(?:[;%].*\s*)*\[)/y;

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
  const attempts: Movetext[] = [];
  for (const firstRank of listFirstRanks(tags)) {
    const attempt = attemptMoves(text, at, tags, start, firstRank);
    if (!attempt.error) return conclude(attempt, text, progress);
    attempts.push(attempt);
  }
  const furthest = attempts.reduce((best, attempt) => (attempt.at > best.at ? attempt : best));
  progress.line = lineAt(text, furthest.at);
  throw furthest.error;
}

function attemptMoves(
  text: string,
  at: number,
  tags: Record<string, string>,
  start: Start,
  firstRank: number,
): Movetext {
  const movetext = new Movetext(text, at, new Tree(tags, start), firstRank);
  try {
    movetext.read();
  } catch (error) {
    movetext.error = error;
  }
  return movetext;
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
