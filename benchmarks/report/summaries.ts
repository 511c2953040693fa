// The parts of the manual that are drawn from several comparisons, by the names of their markers.

import type { Result } from '../harness/results.ts';

export const SUMMARIES: ReadonlyMap<string, (results: readonly Result[]) => string> = new Map([['machine', machines]]);

function machines(results: readonly Result[]): string {
  const runs = [...new Set(results.map(({ machine }) => machine))].map((machine) => {
    const own = results.filter((result) => result.machine === machine);
    const dates = [...new Set(own.map(({ date }) => date))].sort().join(', ');
    const which = own.length < results.length ? ` (${own.map(({ id }) => `\`${id}\``).join(', ')})` : '';
    return `Measured on ${dates}: ${machine}${which}.`;
  });
  return runs.join('\n');
}
