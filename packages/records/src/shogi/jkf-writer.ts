// Writes JKF, one game to a line, with every field that a normalised record has.

import type { Move, PerSide } from '@plyforge/contract';
import { declinesPromotion, promotes } from '@plyforge/game/notation/candidates';
import { writeJapanese } from '@plyforge/game/notation/japanese';
import { capturedPiece, EMPTY, movedPiece, moveFrom, moveTo, NO_SQUARE, RULES, typeOf } from '#core';
import type { JsonObject } from '../json/values.ts';
import { addTag, type GameRecord, type Line } from '../record.ts';
import { Replay, type Start, startFrom } from '../replay.ts';
import { splitDuration } from '../times.ts';
import { CODES, placeOf } from './codes.ts';
import { csaWord } from './endings.ts';
import { listHeaders } from './headers.ts';
import { RELATIVES } from './jkf-reader.ts';
import { FILE_NUMBERS, Layout, presetOf, RANK_NUMBERS } from './layout.ts';
import { lastSide, type Step, walk } from './walk.ts';

export function writeJkf(record: GameRecord): string {
  const start = startFrom(record.start);
  const header: Record<string, string> = {};
  for (const [name, value] of listHeaders(record, lastSide(record), 'jkf')) addTag(header, name, value, '\n');
  const moves = [{ comments: record.comments }, ...writeLine(record, new Replay(start), [0, 0])];
  return `${JSON.stringify({ header, initial: writeInitial(start), moves })}\n`;
}

function writeInitial(start: Start): JsonObject {
  const preset = presetOf(start)?.[1];
  if (preset) return { preset };
  const layout = Layout.of(start);
  const board = FILE_NUMBERS.toReversed().map((file) =>
    RANK_NUMBERS.map((rank) => layout.at(file, rank)).map((piece) =>
      piece ? { color: piece.side, kind: CODES[piece.type] } : {},
    ),
  );
  const hands = ([0, 1] as const).map((side) => {
    const held = new Map(layout.held(side));
    return Object.fromEntries((RULES.hands?.pieces ?? []).map((type) => [CODES[type], held.get(type) ?? 0]));
  });
  return { preset: 'OTHER', data: { color: layout.side, board, hands } };
}

function writeLine(line: Line, replay: Replay, spentAtStart: PerSide<number>): JsonObject[] {
  const { depth } = replay;
  const entries = Array.from(walk(line, replay, spentAtStart), (step) => ({
    ...(step.ending ? { special: csaWord(step.ending, replay.side) } : { move: writeMove(step.move, replay) }),
    time: writeTime(step),
    comments: step.notes.comments,
    forks: step.notes.variations?.map((variation) => writeFork(variation, replay, step.spent)),
  }));
  replay.rewindTo(depth);
  return entries;
}

/** A fork has no place for comments before its first move, so they go after it. */
function writeFork(line: Line, replay: Replay, spent: PerSide<number>): JsonObject[] {
  const [first = {}, ...rest] = writeLine(line, replay, spent);
  if (line.comments) first.comments = [...line.comments, ...((first.comments as string[] | undefined) ?? [])];
  return [first, ...rest];
}

function writeTime({ notes, total }: Step): JsonObject | undefined {
  if (notes.elapsed === undefined) return undefined;
  const { h, m, s } = splitDuration(notes.elapsed);
  return { now: { m: 60 * h + m, s }, total: splitDuration(total) };
}

function writeMove(move: Move, { position, previous, side }: Replay): JsonObject {
  const captured = capturedPiece(position, move);
  const words = writeJapanese(position, move, previous);
  const relative = Object.keys(RELATIVES).filter((letter) => words.includes(RELATIVES[letter]));
  return {
    color: side,
    from: moveFrom(move) === NO_SQUARE ? undefined : placeOf(moveFrom(move)),
    to: placeOf(moveTo(move)),
    piece: CODES[typeOf(movedPiece(position, move))],
    same: moveTo(move) === previous || undefined,
    promote: promotes(position, move) || (declinesPromotion(position, move) ? false : undefined),
    capture: captured === EMPTY ? undefined : CODES[typeOf(captured)],
    relative: relative.join('') || undefined,
  };
}
