// Draws the course of a training as SVG.

import { type Generation, gainOf } from './history.ts';

interface Point {
  readonly generation: number;
  readonly value: number;
  readonly margin?: number;
}

interface Series {
  readonly label: string;
  readonly points: readonly Point[];
  readonly joined: boolean;
}

const [WIDTH, HEIGHT] = [640, 360];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, WIDTH - 24, 56, HEIGHT - 48];
const COLOURS = ['#1f6fb2', '#c8571b'];

export function plotLoss(generations: readonly Generation[]): string {
  const series = (label: string, key: 'trainingLoss' | 'heldOutLoss'): Series => ({
    label,
    points: generations.flatMap(({ [key]: value }, i) => (value === undefined ? [] : { generation: i + 1, value })),
    joined: true,
  });
  return plot('Loss', [series('training games', 'trainingLoss'), series('held-out games', 'heldOutLoss')]);
}

export function plotElo(generations: readonly Generation[]): string {
  const gainBefore = (index: number): number => gainOf(generations.slice(0, index));
  const best = [0, ...generations.map((_, i) => i + 1)].map((generation) => ({
    generation,
    value: gainBefore(generation),
  }));
  const candidates = generations.map(({ match }, i) => ({
    generation: i + 1,
    value: gainBefore(i) + match.elo,
    margin: match.margin,
  }));
  return plot('Elo over the first evaluation, summed over the matches', [
    { label: 'best so far', points: best, joined: true },
    { label: 'candidate, with its 95% interval', points: candidates, joined: false },
  ]);
}

function plot(title: string, allSeries: readonly Series[]): string {
  const points = allSeries.flatMap((series) => series.points);
  const rows = ticks(points.flatMap(({ value, margin = 0 }) => [value - margin, value + margin]));
  const columns = ticks([0, ...points.map(({ generation }) => generation)], 1);
  const x = scale(columns, LEFT, RIGHT);
  const y = scale(rows, BOTTOM, TOP);

  const axes = [
    ...rows.map(
      (row) => `<path d="M${LEFT} ${y(row)}H${RIGHT}" stroke="#ddd"/>${text(LEFT - 8, y(row) + 4, row, 'end')}`,
    ),
    ...columns.map((column) => text(x(column), BOTTOM + 18, column, 'middle')),
    text((LEFT + RIGHT) / 2, HEIGHT - 10, 'generation', 'middle'),
  ];
  const drawn = allSeries.map(({ label, points, joined }, i) => {
    const line = points.map(({ generation, value }) => `${x(generation)},${y(value)}`).join(' ');
    const marks = points.map(({ generation, value, margin = 0 }) => {
      const bar = `<path d="M${x(generation)} ${y(value - margin)}V${y(value + margin)}"/>`;
      return `${bar}<circle cx="${x(generation)}" cy="${y(value)}" r="2.5"/>`;
    });
    const shapes = [joined ? `<polyline points="${line}" fill="none" stroke-width="2"/>` : '', ...marks].join('');
    return `<g fill="${COLOURS[i]}">${text(LEFT + 140 * i, 42, label)}<g stroke="${COLOURS[i]}">${shapes}</g></g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<g font-size="15" font-weight="bold">${text(LEFT, 22, title)}</g>`,
    ...axes,
    ...drawn,
    '</svg>\n',
  ].join('\n');
}

function text(x: number, y: number, content: string | number, anchor = 'start'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;
}

/** About six round numbers, and at least two, that span the values. */
function ticks(values: readonly number[], leastStep = 0): number[] {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const rough = Math.max((most - least || Math.abs(most) || 1) / 6, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(10)));
}

function scale(marks: readonly number[], from: number, to: number): (value: number) => number {
  return (value) => Math.round(from + ((to - from) * (value - marks[0])) / (marks[marks.length - 1] - marks[0]));
}
