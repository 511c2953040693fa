// Works out a network for a game that nobody has trained. Each of its rows is a count of material, plus the general
// weights of the row's names.

import type { Rules } from '@plyforge/contract';
import { writeNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { LANES } from '@plyforge/network/layout';
import { distrustsMaterial, materialTable } from '../material.ts';
import { quantise } from '../quantise.ts';
import type { GeneralWeights } from './file.ts';
import { nameRows } from './names.ts';

/** The score that is worth one logit, as self-play finds it in games of the kind. With drops, material is quickly won back. */
export function usualScale(rules: Rules): number {
  return distrustsMaterial(rules) ? 150 : rules.hands?.captures ? 500 : 240;
}

export function deriveNetwork(rules: Rules, { hidden, names, factors }: GeneralWeights): Uint8Array {
  const inputs = new Inputs(rules);
  const width = hidden + LANES;
  const places = new Map(names.map((name, place) => [name, place * width]));
  const table = materialTable(rules, inputs, hidden, usualScale(rules));
  nameRows(rules, inputs).forEach((rowNames, row) => {
    for (const name of rowNames) {
      // What no game has shown adds nothing.
      const place = places.get(name);
      for (let i = 0; place !== undefined && i < width; i++) table[row * width + i] += factors[place + i];
    }
  });
  return writeNetwork(quantise(table, hidden, usualScale(rules)), rules);
}
