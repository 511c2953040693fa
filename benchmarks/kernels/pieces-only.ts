// A game's network without its inputs from the effects, so that the search keeps those only where it must.

import type { Rules } from '@plyforge/contract';
import { readNetwork, writeNetwork } from '@plyforge/network/file';
import { Inputs } from '@plyforge/network/inputs';
import { rowBytes } from '@plyforge/network/layout';
import { chooseNetwork } from '@plyforge/network-generator';

export function piecesOnly(rules: Rules): Uint8Array {
  const { hidden, table } = readNetwork(chooseNetwork(rules, 'shipped') as Uint8Array, rules);
  return writeNetwork({ hidden, table: table.fill(0, new Inputs(rules).firstEffect * rowBytes(hidden)) }, rules);
}
