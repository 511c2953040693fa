// What is drawn over the squares: marks, hints, effect counts and the suggested move.

import type { Move } from '@plyforge/game';
import { svg } from '../dom.ts';
import { type Game, RULES } from '../package.ts';
import type { Layout, Point } from './layout.ts';
import { cellPath } from './surface.ts';

/** Where a player puts the piece down. As in the move's text, an ambiguous castling goes onto the rook. */
export function targetOf(move: Move): string {
  return move.castling ? String(move).slice(move.from?.length) : move.to;
}

export function drawMark(place: Point, kind: string): SVGElement {
  if (RULES.notation !== 'xiangqi') return svg('path', { class: kind, d: cellPath(place) });
  return svg('circle', { class: kind, cx: place.x, cy: place.y, r: 50 });
}

export function drawHints(game: Game, layout: Layout, moves: readonly Move[]): SVGElement[] {
  return [...new Set(moves.map(targetOf))].map((square) => {
    const { x, y } = layout.square(square);
    const [kind, r] = game.pieceAt(square) ? ['hint occupied', 45] : ['hint', 14];
    return svg('circle', { class: kind, cx: x, cy: y, r, 'data-square': square });
  });
}

/** Each side's count lies in the corner nearest to that side. */
export function drawEffects(game: Game, layout: Layout): SVGElement[] {
  return layout.squares.flatMap(({ square, x, y }) =>
    ([0, 1] as const).flatMap((side) => {
      const count = game.effects(square, side);
      const offset = side === layout.viewpoint ? 34 : -34;
      if (count === 0) return [];
      return svg(
        'g',
        { class: `effect side-${side}`, transform: `translate(${x - offset} ${y + offset})`, 'data-square': square },
        svg('circle', { r: 14 }),
        svg('text', {}, String(count)),
      );
    }),
  );
}

export function drawArrow(from: Point, to: Point): SVGElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg('path', {
    class: 'arrow',
    d: `M22-8H${length - 44}v-16l38 24l-38 24v-16H22z`,
    transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
  });
}
