// Shares what is learned among inputs that are alike. While it is fitted, each row of the network is
// a sum of factors: its own, its piece's, its piece's on that rank, and so on. A square that few
// games reach then starts from what its neighbours know. The finished network holds only the sums.

import type { Rules } from '@plyforge/contract';
import { HAND_DEPTH, Inputs, NEAR_AREA, NEAR_WIDTH, REACH } from '@plyforge/network/inputs';
import { BIAS_ROW } from '@plyforge/network/layout';
import { describeEffects, seatsOf } from '@plyforge/network-generator/aspects';

/** How many rows share a factor. The fewer, the less evidence it has and the more it is held back. */
export type Breadth = 'row' | 'line' | 'piece' | 'output';

export interface Factors {
  /** By factor. */
  readonly breadths: readonly Breadth[];
  /** By row of the network. */
  readonly ofRow: readonly (readonly number[])[];
}

/** A stored fit holds the factors in this order, so those of new rows come last. */
export function factorise(rules: Rules): Factors {
  const { files, ranks } = rules;
  const inputs = new Inputs(rules);
  const breadths: Breadth[] = [];
  const numbers = new Map<string, number>();
  const factor = (breadth: Breadth, name: string): number => {
    if (!numbers.has(name)) numbers.set(name, breadths.push(breadth) - 1);
    return numbers.get(name) as number;
  };
  const fold = (file: number, width: number): number => (inputs.mirrors ? Math.min(file, width - 1 - file) : file);

  const placed = (offset: number): number[] => {
    const [kind, index] = divide(offset, files * ranks);
    const [rank, file] = divide(index, files);
    return [
      factor('piece', `${kind} on the board`),
      factor('line', `${kind} on rank ${rank}`),
      factor('line', `${kind} on file ${fold(file, files)}`),
      factor('row', `${kind} on ${fold(file, files)},${rank} of either wing`),
    ];
  };
  const near = (offset: number): number[] => {
    const [kind, cell] = divide(offset, NEAR_AREA);
    const [rank, file] = divide(cell, NEAR_WIDTH);
    return [
      factor('line', `${kind} at distance ${Math.max(Math.abs(rank - REACH), Math.abs(file - REACH))}`),
      factor('line', `${kind % 2 === 0 ? 'friend' : 'enemy'} at ${cell}`),
      factor('row', `${kind} at ${fold(file, NEAR_WIDTH)},${rank} on either hand`),
    ];
  };
  const held = (offset: number): number[] => [factor('piece', `${divide(offset, HAND_DEPTH)[0]} in hand`)];

  const ofRow = Array.from({ length: inputs.firstEffect }, (_, row) => {
    if (row < BIAS_ROW) return [factor('output', `row ${row}`)];
    if (row < inputs.firstPlaced || row >= inputs.firstCounted) return [factor('piece', `row ${row}`)];
    const own = factor('row', `row ${row}`);
    if (row < inputs.firstNear) return [own, ...placed(row - inputs.firstPlaced)];
    return [own, ...(row < inputs.firstHeld ? near(row - inputs.firstNear) : held(row - inputs.firstHeld))];
  });
  for (const side of seatsOf(rules, inputs)) {
    for (const { row, aspects, piece, attacker } of describeEffects(rules, inputs, side)) {
      const kinds = [
        '',
        ...(piece === undefined ? [] : [`of ${piece}`]),
        ...(attacker === undefined ? [] : [`by ${attacker}`]),
      ];
      const shared = kinds.flatMap((kind) => aspects.map((aspect) => factor('line', `${side} ${aspect} ${kind}`)));
      ofRow[row] = [factor('row', `row ${row}`), ...shared];
    }
  }
  return { breadths, ofRow };
}

function divide(value: number, by: number): [quotient: number, remainder: number] {
  return [Math.floor(value / by), value % by];
}
