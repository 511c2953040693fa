// The board on the page: draws the session's position, and turns clicks and drags into moves.

import type { Move } from '@plyforge/game';
import { byId, html, svg } from '../dom.ts';
import { type PieceKind, RULES } from '../package.ts';
import { ask } from '../panel/chooser.ts';
import type { Session } from '../session.ts';
import { CELL, Layout, type Place, type Point, SLOT, VIEW_BOX } from './layout.ts';
import { drawArrow, drawEffects, drawHints, drawMark, targetOf } from './overlays.ts';
import { drawPiece } from './pieces.ts';
import { drawSurface } from './surface.ts';

const SLIDE_MS = 160;
const translation = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

export class Board {
  readonly #session: Session;
  readonly #mayMove: () => boolean;
  readonly #picture: SVGSVGElement = byId('board');
  readonly #arrow: SVGElement = svg('g');
  #layout: Layout = new Layout(0);
  #men: Map<Place, SVGElement> = new Map();
  #selected: Place | undefined;
  /** While the pointer is down on a piece. A click on the piece that was selected lets it go. */
  #grip: { readonly wasSelected: boolean } | undefined;
  /** The position last drawn, and the one into which no piece needs to slide. */
  #shown: string = '';
  #reachedByDrag: string | undefined;

  constructor(session: Session, mayMove: () => boolean) {
    this.#session = session;
    this.#mayMove = mayMove;
    this.#picture.setAttribute('viewBox', VIEW_BOX.join(' '));
    document.body.style.setProperty('--aspect', String(VIEW_BOX[2] / VIEW_BOX[3]));
    this.#picture.addEventListener('pointerdown', (event) => this.#press(event));
    this.#picture.addEventListener('pointermove', (event) => this.#drag(event));
    this.#picture.addEventListener('pointerup', (event) => this.#release(event));
    this.#picture.addEventListener('pointercancel', () => this.#select(undefined));
  }

  draw(): void {
    const { game } = this.#session;
    const viewpoint = byId<HTMLInputElement>('flip').checked ? 1 : 0;
    const [before, fen, last] = [this.#shown, game.fen(), game.lastMove()];
    if (fen !== before || viewpoint !== this.#layout.viewpoint) {
      [this.#shown, this.#layout, this.#selected, this.#grip] = [fen, new Layout(viewpoint), undefined, undefined];
    }
    const layout = this.#layout;
    const royal = RULES.pieces[RULES.royal ?? -1]?.name;
    const checked = layout.squares.filter(({ square }) => {
      const piece = game.pieceAt(square);
      return game.inCheck() && piece?.name === royal && piece?.side === game.turn();
    });
    this.#men = this.#drawMen();
    this.#picture.replaceChildren(
      ...drawSurface(layout),
      ...[last?.from, last?.to].flatMap((square) => (square ? drawMark(layout.square(square), 'last') : [])),
      ...checked.map((place) => drawMark(place, 'check')),
      ...(this.#selected ? [drawMark(this.#selected, 'selected')] : []),
      ...this.#men.values(),
      ...(byId<HTMLInputElement>('effects').checked ? drawEffects(game, layout) : []),
      ...drawHints(game, layout, this.#movesFrom(this.#selected)),
      this.#arrow,
    );
    if (last?.before === before && fen !== this.#reachedByDrag) this.#slide(last);
  }

  /** Points out a move, given in coordinates. */
  suggest(text: string | undefined): void {
    const move = text === undefined ? undefined : this.#session.game.findMove(text);
    const layout = this.#layout;
    this.#arrow.replaceChildren(...(move ? [drawArrow(layout.origin(move), layout.square(targetOf(move)))] : []));
  }

  #drawMen(): Map<Place, SVGElement> {
    const { game } = this.#session;
    const { squares, slots, viewpoint } = this.#layout;
    const men = new Map<Place, SVGElement>();
    const put = (place: Place, piece: PieceKind, count = 1): void => {
      const scale = place.held ? (0.9 * SLOT) / CELL : 1;
      const man = svg(
        'g',
        { class: count ? 'man' : 'man absent', 'data-place': place.square ?? `${piece.side} ${piece.name}` },
        svg(
          'g',
          { transform: `scale(${scale})` },
          drawPiece(piece, viewpoint),
          ...(count > 1 ? [drawCount(count)] : []),
        ),
      );
      man.style.transform = translation(place);
      men.set(place, man);
    };
    for (const place of squares) {
      const piece = game.pieceAt(place.square);
      if (piece) put(place, piece);
    }
    for (const slot of slots) put(slot, slot.held, game.hand(slot.held.side)[slot.held.name] ?? 0);
    return men;
  }

  #slide(move: Move): void {
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    const path = [this.#layout.origin(move), this.#layout.square(move.to)];
    this.#men.get(path[1])?.animate({ transform: path.map(translation) }, { duration: SLIDE_MS, easing: 'ease-out' });
  }

  #movesFrom(place: Place | undefined): Move[] {
    if (!place || !this.#mayMove()) return [];
    return this.#session.game.moves(place.square).filter((move) => this.#layout.origin(move) === place);
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#picture.getScreenCTM()?.inverse());
  }

  #select(place: Place | undefined): void {
    [this.#selected, this.#grip] = [place, undefined];
    this.draw();
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const place = this.#layout.at(this.#pointOf(event));
    if (this.#moveTo(place, false)) return;
    const wasSelected = place === this.#selected;
    this.#select(this.#movesFrom(place).length > 0 ? place : undefined);
    if (!this.#selected) return;
    this.#grip = { wasSelected };
    this.#picture.setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    const man = this.#grip && this.#selected && this.#men.get(this.#selected);
    if (!man) return;
    if (man !== this.#picture.lastChild) this.#picture.append(man);
    man.style.transform = translation(this.#pointOf(event));
  }

  #release(event: PointerEvent): void {
    if (!this.#grip) return;
    const place = this.#layout.at(this.#pointOf(event));
    const stays = place === this.#selected && !this.#grip.wasSelected;
    if (!this.#moveTo(place, true)) this.#select(stays ? place : undefined);
  }

  /** Plays the selected piece to the place, if it can go there, after asking about promotion. */
  #moveTo(place: Place | undefined, dragged: boolean): boolean {
    const moves = this.#movesFrom(this.#selected).filter((move) => targetOf(move) === place?.square);
    if (moves.length === 0) return false;
    this.#select(undefined);
    void ask('Promote?', moves, (move) => this.#drawChoice(move)).then((move) => {
      if (move?.before !== this.#session.game.fen()) return;
      this.#reachedByDrag = dragged ? move.after : undefined;
      this.#session.play(move);
    });
    return true;
  }

  #drawChoice({ piece, promotion, side }: Move): Node[] {
    const name = promotion ?? piece;
    return [
      svg('svg', { viewBox: '-50 -50 100 100', 'aria-hidden': 'true' }, drawPiece({ name, side }, side)),
      html('small', {}, name),
    ];
  }
}

function drawCount(count: number): SVGElement {
  return svg(
    'g',
    { class: 'count', transform: 'translate(34 -30)' },
    svg('circle', { r: 17 }),
    svg('text', {}, String(count)),
  );
}
