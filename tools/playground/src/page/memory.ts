// Carries the game and the settings across a reload, which every change of the spec causes.

import { Game, RULES } from './package.ts';
import type { Session } from './session.ts';

const KEY = `plyforge-1:${location.pathname}`;

interface Memory {
  readonly name: string;
  /** Absent for the usual start, which a new spec may change. */
  readonly start?: string;
  readonly moves: readonly string[];
  readonly tags: Session['tags'];
  readonly settings: Readonly<Record<string, string | boolean>>;
}

const controls = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>('[data-setting]')];

export function remember(session: Session): void {
  const start = session.game.startFen();
  const memory: Memory = {
    name: RULES.name,
    start: start === new Game().fen() ? undefined : start,
    moves: session.moves.map(String),
    tags: session.tags,
    settings: Object.fromEntries(
      controls().map(({ id, type, checked, value }) => [id, type === 'checkbox' ? checked : value]),
    ),
  };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // The browser allows no storage, so a reload starts afresh.
  }
}

/** Replays the moves as far as the present rules allow. */
export function recall(session: Session): void {
  try {
    const memory: Memory | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    if (memory?.name !== RULES.name) return;
    for (const control of controls()) {
      const value = memory.settings[control.id];
      if (typeof value === 'boolean') control.checked = value;
      else if (value !== undefined) control.value = value;
    }
    session.load(memory.start, [], memory.tags);
    for (const move of memory.moves) session.play(move);
  } catch {
    // What was replayed so far stands.
  }
}
