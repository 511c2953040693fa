// The state of the game in words: whose turn it is or how it ended, and the moves.

import type { Move, Notation } from '@plyforge/game';
import { button, byId, html } from '../dom.ts';
import type { Opponent } from '../opponent.ts';
import { SIDE_NAMES } from '../package.ts';
import type { Session } from '../session.ts';

export function writeMove(move: Move): string {
  return move.notation(byId<HTMLSelectElement>('notation').value as Notation);
}

export function showStatus(session: Session, opponent: Opponent): void {
  const { game } = session;
  const outcome = game.outcome();
  const turn = `${SIDE_NAMES[game.turn()]} ${opponent.isThinking ? 'is thinking' : 'to move'}`;
  const winner = SIDE_NAMES[outcome?.result === '1-0' ? 0 : 1];
  const verdict = outcome?.result === '1/2-1/2' ? 'Draw' : `${winner} wins`;
  const [headline, detail] = session.isOver
    ? [verdict, outcome?.reason]
    : [turn, outcome ? `may claim: ${outcome.reason}` : game.inCheck() ? 'check' : ''];
  const status = byId('status');
  status.replaceChildren(html('strong', {}, headline), ' ', html('span', {}, detail ?? ''));
  status.dataset.side = session.isOver ? 'none' : String(game.turn());
  byId<HTMLInputElement>('fen').value = game.fen();

  const disabled = { undo: session.ply === 0, first: session.ply === 0, back: session.ply === 0 };
  for (const [id, is] of Object.entries({ ...disabled, forward: session.atEnd, last: session.atEnd })) {
    byId<HTMLButtonElement>(id).disabled = is;
  }
}

export function showMoves(session: Session): void {
  const cells = session.moves.map((move, index) =>
    button(
      { 'aria-current': index + 1 === session.ply ? 'step' : undefined },
      () => session.seek(index + 1),
      writeMove(move),
    ),
  );
  if (session.moves[0]?.side === 1) cells.unshift(html('span', {}, '…'));
  const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
    html('li', {}, ...cells.slice(2 * row, 2 * row + 2)),
  );
  const list = byId('moves');
  list.replaceChildren(...rows);
  // `scrollIntoView` would move the whole page on a phone.
  list.scrollTop = (list.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0) - list.clientHeight / 2;
}
