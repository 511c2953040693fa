// Wires the page together: every change of the session or of a setting redraws all that shows it.

import { Analysis } from './analysis.ts';
import { Board } from './board/board.ts';
import { byId, notify } from './dom.ts';
import { recall, remember } from './memory.ts';
import { Opponent } from './opponent.ts';
import { RULES } from './package.ts';
import { showAnalysis } from './panel/analysis-view.ts';
import { bindControls } from './panel/controls.ts';
import { showMoves, showStatus } from './panel/game-view.ts';
import { bindRecords } from './panel/records.ts';
import { Session } from './session.ts';

const session = new Session();
const opponent = new Opponent(session);
const board = new Board(session, () => !session.isOver && !opponent.isThinking);
const analysis = new Analysis(session, showAnalysisNews);

function showAnalysisNews(): void {
  showAnalysis(session, analysis);
  board.suggest(analysis.lines[0]?.pv?.[0]);
}

document.title = `${RULES.name} · Plyforge`;
document.body.dataset.family = RULES.notation;
byId('name').textContent = RULES.name;
bindControls(session, opponent);
bindRecords(session, opponent);
recall(session);

session.onChange(() => {
  notify();
  opponent.update();
  analysis.update();
  board.draw();
  showStatus(session, opponent);
  showAnalysisNews();
  showMoves(session);
  remember(session);
});
byId('table').hidden = false;
session.refresh();
