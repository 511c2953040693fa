// The figures that have been measured: kept in figures.json, and shown in docs/strength.md.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Measure } from './measure.ts';

interface Figure {
  readonly text: string;
  readonly machine: string;
}

const FILE = new URL('figures.json', import.meta.url);
const PAGE = new URL('../../docs/strength.md', import.meta.url);
const MARKED = /(<!-- strength -->)[\s\S]*?(<!-- \/strength -->)/;

export function recordFigure(id: string, text: string, measures: readonly Measure[]): void {
  const figures: Record<string, Figure> = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : {};
  figures[id] = {
    text,
    machine: `${cpus().length} cores of ${cpus()[0].model.trim()} with Node ${process.versions.node}`,
  };
  writeFileSync(FILE, `${JSON.stringify(figures, null, 2)}\n`);

  const measured = measures.filter((measure) => measure.id in figures);
  const machines = new Set(measured.map((measure) => figures[measure.id].machine));
  const table = [
    '| measure | result | filter |',
    '|---|---|---|',
    ...measured.map((measure) => `| ${measure.title} | ${figures[measure.id].text} | \`${measure.id}\` |`),
    '',
    `Measured on ${[...machines].join(', and on ')}.`,
  ].join('\n');
  const page = readFileSync(PAGE, 'utf8');
  writeFileSync(
    PAGE,
    page.replace(MARKED, (_, open, close) => `${open}\n\n${table}\n\n${close}`),
  );
}
