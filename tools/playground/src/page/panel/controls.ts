// The buttons, keys and settings that steer the game.

import { byId, html, notify } from '../dom.ts';
import type { Opponent } from '../opponent.ts';
import { NOTATIONS } from '../package.ts';
import type { Session } from '../session.ts';

export function bindControls(session: Session, opponent: Opponent): void {
  const seeks: [id: string, key: string, ply: () => number][] = [
    ['first', 'Home', () => 0],
    ['back', 'ArrowLeft', () => session.ply - 1],
    ['forward', 'ArrowRight', () => session.ply + 1],
    ['last', 'End', () => session.moves.length],
  ];
  for (const [id, , ply] of seeks) byId(id).addEventListener('click', () => session.seek(ply()));
  addEventListener('keydown', (event) => {
    const seek = seeks.find(([, key]) => key === event.key);
    const isTaken = (event.target as Element).closest('input:not([type=checkbox]), select, dialog');
    if (!seek || isTaken || event.altKey || event.metaKey) return;
    event.preventDefault();
    session.seek(seek[2]());
  });

  byId('new').addEventListener('click', () => session.load());
  byId('undo').addEventListener('click', () => {
    // Taking back the engine's move alone would only make it move again.
    const last = session.game.lastMove();
    const isReply = last && opponent.plays(last.side) && !opponent.plays(session.game.turn());
    session.truncate(session.ply - (isReply ? 2 : 1));
  });

  byId('notation').append(...NOTATIONS.map((notation) => html('option', {}, notation)));
  for (const control of document.querySelectorAll('[data-setting]')) {
    control.addEventListener('input', () => session.refresh());
  }

  const entry = byId<HTMLInputElement>('entry');
  entry.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      const text = entry.value.trim();
      if (text.includes('/')) session.load(text);
      else session.play(text);
      entry.value = '';
    } catch (error) {
      notify((error as Error).message);
    }
  });
}
