// Shows the analysis: the score, the best lines, and a graph of the whole game.

import type { SearchInfo } from '@plyforge/protocol';
import { type Analysis, type Evaluation, forSide0 } from '../analysis.ts';
import { byId, html, svg } from '../dom.ts';
import type { Session } from '../session.ts';
import { writeMove } from './game-view.ts';

const SHOWN_PLIES = 10;
/** The graph's `viewBox` runs from 0 to this across, and from -1 to 1 down. */
const WIDTH = 100;
/** A lead of this many centipawns takes the graph three quarters of the way to its edge. */
const SCALE = 400;

export function showAnalysis(session: Session, analysis: Analysis): void {
  byId('analysis').hidden = !analysis.isOn;
  if (!analysis.isOn) return;
  const evaluation = analysis.evaluationAt(session.ply);
  const depth = analysis.lines[0]?.depth;
  byId('score').textContent = evaluation ? writeEvaluation(evaluation) : '…';
  byId('depth').textContent = depth ? `depth ${depth}` : '';
  byId('lines').replaceChildren(...analysis.lines.flatMap((line) => drawLine(session, line)));
  drawGraph(session, analysis);
}

function writeEvaluation(evaluation: Evaluation): string {
  if ('result' in evaluation) return evaluation.result.replaceAll('1/2', '½');
  const { cp, mate } = evaluation;
  const sign = (mate ?? cp) < 0 ? '−' : '+';
  return mate === undefined ? sign + (Math.abs(cp) / 100).toFixed(2) : `${sign}M${Math.abs(mate)}`;
}

function drawLine(session: Session, { score = { cp: 0 }, pv = [] }: SearchInfo): HTMLElement {
  const game = session.game.clone();
  const value = writeEvaluation(forSide0(score, game.turn()));
  const moves = pv.slice(0, SHOWN_PLIES).map((move) => writeMove(game.play(move)));
  return html('li', {}, html('b', {}, value), moves.join(' '));
}

/** From -1, won for side 1, to 1. */
function leadOf(evaluation: Evaluation): number {
  if ('result' in evaluation) return { '1-0': 1, '0-1': -1 }[evaluation.result] ?? 0;
  return evaluation.mate === undefined ? Math.tanh(evaluation.cp / SCALE) : Math.sign(evaluation.mate);
}

function drawGraph(session: Session, analysis: Analysis): void {
  const plies = session.moves.length;
  const x = (ply: number): number => (ply * WIDTH) / Math.max(plies, 1);
  const points = Array.from({ length: plies + 1 }, (_, ply) => {
    const evaluation = analysis.evaluationAt(ply);
    return evaluation ? [[x(ply), -leadOf(evaluation)]] : [];
  }).flat();
  const curve = points.length > 0 ? `M0,${points[0][1]}L${points.join('L')}H${WIDTH}` : `M0,0H${WIDTH}`;
  const graph = byId<SVGSVGElement>('graph');
  graph.replaceChildren(
    svg('path', { class: 'area', d: `${curve}V1H0Z` }),
    svg('path', { class: 'axis', d: `M0,0H${WIDTH}` }),
    svg('path', { class: 'curve', d: curve, 'data-points': points.length }),
    svg('path', { class: 'cursor', d: `M${x(session.ply)},-1V1` }),
  );
  graph.onpointerdown = ({ clientX }: PointerEvent): void => {
    const { left, width } = graph.getBoundingClientRect();
    session.seek(Math.round(((clientX - left) / width) * plies));
  };
}
