// Chinese notation for xiangqi: `炮二平五`, `马８进７`, `前车退一`. Red counts in kanji and Black in digits.

import type { Move, Position } from '@plyforge/contract';
import { sideToMove } from '#core';
import { type Reading, UNREADABLE } from './candidates.ts';
import { fullWidth, kanjiNumeral, readNumeral } from './numerals.ts';
import { type Direction, describe, findDescribed, typeWritten, WXF_LETTERS } from './xiangqi-moves.ts';

/** By WXF letter: Red's and Black's simplified names, their traditional ones, then other spellings. */
const NAMES: Record<string, string> = {
  K: '帅将帥將',
  A: '仕士仕士',
  E: '相象相象',
  H: '马马馬馬傌㐷',
  R: '车车車車俥伡硨',
  C: '炮炮炮炮砲包',
  P: '兵卒兵卒',
};

const PIECE = `[A-Z${Object.values(NAMES).join('')}]`;
const NUMBER = '[一二三四五六七八九十]{1,2}|\\d\\d?';
const FORM = new RegExp(
  `^(?:([前中后後])|(${NUMBER})(?=${PIECE}))?(${PIECE})?(${NUMBER})?([进進上平退下])(${NUMBER})$`,
);
const SIGNS: Record<string, Direction> = { 前: 1, 中: 0, 后: -1, 後: -1, 进: 1, 進: 1, 上: 1, 平: 0, 退: -1, 下: -1 };

export function writeChinese(position: Position, move: Move, traditional: boolean): string {
  const { type, file, place, serial, tandem, severalTandems, direction, target } = describe(position, move);
  const side = sideToMove(position);
  const numeral = side === 0 ? kanjiNumeral : fullWidth;
  const name = NAMES[WXF_LETTERS[type]]?.[side + (traditional ? 2 : 0)] ?? WXF_LETTERS[type];
  const motion = (traditional ? '退平進' : '退平进')[direction + 1] + numeral(target);
  if (tandem === 1) return name + numeral(file) + motion;
  if (tandem > 3 || severalTandems) return kanjiNumeral(serial) + name + motion;
  const rear = traditional ? '後' : '后';
  return (place === 1 ? '前' : place === tandem ? rear : '中') + name + motion;
}

export function readChinese(position: Position, text: string): Reading {
  const match = FORM.exec(text.normalize('NFKC'));
  if (!match) return UNREADABLE;
  const [, place, serial, name, file, direction, target] = match;
  const type = name
    ? typeWritten(Object.keys(NAMES).find((letter) => NAMES[letter].includes(name)) ?? name)
    : undefined;
  if (type === -1 || !(name || (place && file))) return UNREADABLE;
  return findDescribed(position, {
    type,
    file: file ? readNumeral(file) : undefined,
    place: place ? SIGNS[place] : undefined,
    serial: serial ? readNumeral(serial) : undefined,
    direction: SIGNS[direction],
    target: readNumeral(target),
  });
}
