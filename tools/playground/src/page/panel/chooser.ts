// Asks the user to choose: a promotion, a game from a file, a format.

import { button, byId } from '../dom.ts';

/** A single choice needs no question. Gives `undefined` if the user backs out. */
export function ask<T>(
  question: string,
  choices: readonly T[],
  show: (choice: T) => (Node | string)[],
): Promise<T | undefined> {
  if (choices.length < 2) return Promise.resolve(choices[0]);
  const dialog = byId<HTMLDialogElement>('chooser');
  return new Promise((resolve) => {
    const finish = (choice?: T): void => {
      dialog.close();
      resolve(choice);
    };
    byId('question').textContent = question;
    byId('choices').replaceChildren(...choices.map((choice) => button({}, () => finish(choice), ...show(choice))));
    dialog.oncancel = () => finish();
    dialog.onpointerdown = ({ target }) => target === dialog && finish();
    dialog.showModal();
  });
}
