// Draws one piece around the origin, in the manner of its game's family.

import type { PieceRules } from '@plyforge/contract';
import type { Side } from '@plyforge/game';
import { svg } from '../dom.ts';
import { type PieceKind, RULES, rulesOfPiece, SIDE_NAMES } from '../package.ts';
import { FIGURES, figuresOf } from './figures.ts';

export function drawPiece({ name, side }: PieceKind, viewpoint: Side): SVGElement {
  const piece = rulesOfPiece(name);
  const text = piece.glyphs?.[side] ?? piece.symbol;
  const parts = { chess: chessman, shogi: wedge, xiangqi: disc }[RULES.notation](piece, text);
  return svg(
    'g',
    {
      class: `piece side-${side}${piece.promotedFrom === undefined ? '' : ' promoted'}`,
      transform: RULES.notation === 'shogi' && side !== viewpoint ? 'rotate(180)' : undefined,
    },
    svg('title', {}, `${SIDE_NAMES[side]}'s ${name} (${piece.betza})`),
    ...parts,
  );
}

function inscription(text: string, size: number, y = 0): SVGElement {
  return svg('text', { y, 'font-size': size / Math.sqrt([...text].length) }, text);
}

function figure(letter: string, transform = ''): SVGElement {
  const { body, detail } = FIGURES[letter];
  return svg(
    'g',
    { transform: `${transform} translate(-50 -50)` },
    ...body.map((d) => svg('path', { class: 'body', d })),
    svg('path', { class: 'detail', d: detail }),
  );
}

function chessman(piece: PieceRules, text: string): SVGElement[] {
  const [first, second] = figuresOf(piece);
  if (!first)
    return [
      svg('circle', { class: 'body', r: 36 }),
      svg('circle', { class: 'detail thin', r: 29 }),
      inscription(text, 38),
    ];
  if (second) return [figure(first, 'translate(13 4) scale(.88)'), figure(second, 'translate(-15 10) scale(.74)')];
  if (piece.symbol === first) return [figure(first)];
  // The figure alone would pass for another piece.
  const tag = [svg('circle', { class: 'body', r: 15 }), inscription(piece.symbol, 19)];
  return [figure(first), svg('g', { transform: 'translate(30 29)' }, ...tag)];
}

function wedge(_: PieceRules, text: string): SVGElement[] {
  const outline = 'M0-43L28-32L37 41H-37L-28-32Z';
  return [
    svg('path', { class: 'edge', d: outline, transform: 'translate(0 3)' }),
    svg('path', { class: 'body', d: outline }),
    inscription(text, 48, 5),
  ];
}

function disc(_: PieceRules, text: string): SVGElement[] {
  return [
    svg('circle', { class: 'edge', r: 43, cy: 4 }),
    svg('circle', { class: 'body', r: 43 }),
    svg('circle', { class: 'detail thin', r: 35.5 }),
    inscription(text, 46, -1),
  ];
}
