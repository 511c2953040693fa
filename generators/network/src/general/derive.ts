// Works out a network for a game that nobody has trained. Each of its rows is a count of material, plus the general
// weights of the row's terms.

import type { Rules } from '@plyforge/contract';
import { writeNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { LANES } from '@plyforge/network/layout';
import { trustsMaterial } from '@plyforge/network/material';
import { materialTable } from '../material.ts';
import { quantise } from '../quantise.ts';
import { type GeneralWeights, shippedGeneral, UNIT } from './file.ts';
import { type Term, termsOfRows } from './terms.ts';

/** The score that is worth one logit, as self-play finds it in games of the kind. */
export function usualScale(rules: Rules): number {
  return !trustsMaterial(rules) ? 150 : rules.hands?.captures ? 500 : 240;
}

export function deriveNetwork(rules: Rules, { hidden, factors }: GeneralWeights = shippedGeneral()): Uint8Array {
  const inputs = new Inputs(rules);
  const width = hidden + LANES;
  const scale = usualScale(rules);
  const table = materialTable(rules, inputs, hidden, scale);
  const sums = new Map<Term['subjects'], Map<string, Float32Array>>();

  /** What no game has shown adds nothing. */
  function sumOf({ subjects, aspect }: Term): Float32Array {
    const known = sums.get(subjects) ?? new Map<string, Float32Array>();
    let sum = known.get(aspect);
    if (sum) return sum;
    sum = new Float32Array(width);
    for (const { subject, weights } of factors.get(aspect) ?? []) {
      if (subjects.has(subject)) for (let i = 0; i < width; i++) sum[i] += weights[i] / UNIT;
    }
    sums.set(subjects, known.set(aspect, sum));
    return sum;
  }

  termsOfRows(rules, inputs).forEach((terms, row) => {
    for (const sum of terms.map(sumOf)) for (let i = 0; i < width; i++) table[row * width + i] += sum[i];
  });
  return writeNetwork(quantise(table, hidden, scale), rules);
}
