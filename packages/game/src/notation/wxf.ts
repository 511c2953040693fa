// WXF notation for xiangqi: `C2.5`, `H8+7`, `R+-1` for the front chariot of two, and `17+1` for
// the first soldier on file 7 where `+` and `-` would not do.

import type { Move, Position } from '@plyforge/contract';
import { type Reading, UNREADABLE } from './candidates.ts';
import { type Direction, describe, findDescribed, typeWritten, WXF_LETTERS } from './xiangqi-moves.ts';

const FORM = /^(?:([A-Za-z])(\d\d?)|([A-Za-z])([-+.=a-e])|([-+.=1-9])([A-Za-z])?(\d\d?)?)([-+.=])(\d\d?)$/;

const signOf = (mark: string): Direction => (mark === '+' ? 1 : mark === '-' ? -1 : 0);

export function writeWxf(position: Position, move: Move): string {
  const { type, file, place, tandem, severalTandems, direction, target } = describe(position, move);
  const motion = '-.+'[direction + 1] + target;
  if (tandem === 1) return WXF_LETTERS[type] + file + motion;
  if (tandem === 2 && !severalTandems) return WXF_LETTERS[type] + (place === 1 ? '+' : '-') + motion;
  return `${place}${file}${motion}`;
}

export function readWxf(position: Position, text: string): Reading {
  const match = FORM.exec(text);
  if (!match) return UNREADABLE;
  const letter = match[1] ?? match[3] ?? match[6];
  const file = match[2] ?? match[7];
  const mark = match[4] ?? match[5];
  const type = letter ? typeWritten(letter.toUpperCase()) : undefined;
  if (type === -1 || !(letter || file)) return UNREADABLE;
  const lettered = /[a-e]/.test(mark ?? '');
  return findDescribed(position, {
    type,
    file: file ? Number(file) : undefined,
    place: mark && !lettered ? Number(mark) || signOf(mark) : undefined,
    serial: lettered ? mark.charCodeAt(0) - 96 : undefined,
    direction: signOf(match[8]),
    target: Number(match[9]),
  });
}
