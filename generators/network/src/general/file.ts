// The general weights, as they ship: the length of a header; the header, in JSON; and for each of its names a row of
// 16-bit numbers. Only this release reads them.

import { LANES } from '@plyforge/network/layout';

export interface GeneralWeights {
  readonly hidden: number;
  readonly names: readonly string[];
  /** A row for each name. */
  readonly factors: Float32Array;
}

export const GENERAL_FILE: URL = new URL('../../networks/general.weights', import.meta.url);

/** The integer that stands for 1. */
const UNIT = 2048;

export function writeGeneral({ hidden, names, factors }: GeneralWeights): Buffer {
  const header = Buffer.from(JSON.stringify({ hidden, names }));
  const length = Buffer.alloc(4);
  length.writeUint32LE(header.length);
  return Buffer.concat([length, header, new Uint8Array(Int16Array.from(factors, (x) => Math.round(x * UNIT)).buffer)]);
}

export function readGeneral(bytes: Buffer): GeneralWeights {
  const end = 4 + bytes.readUint32LE(0);
  const { hidden, names }: GeneralWeights = JSON.parse(bytes.toString('utf8', 4, end));
  const integers = new Int16Array(new Uint8Array(bytes.subarray(end)).buffer, 0, names.length * (hidden + LANES));
  return { hidden, names, factors: new Float32Array(integers).map((x) => x / UNIT) };
}
