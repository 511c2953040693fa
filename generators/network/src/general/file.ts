// The general weights, as they ship: the length of a header; the header, in JSON; and a row of 16-bit numbers for
// each factor. Only this release reads them.

import { readFileSync } from 'node:fs';
import { LANES } from '@plyforge/network/layout';

/** What is known about one subject, such as `drops/our leap`, in one aspect, such as `rank 3`. */
export interface Factor {
  readonly subject: string;
  readonly aspect: string;
  /** In `UNIT`s. */
  readonly weights: Int16Array;
}

export interface GeneralWeights {
  readonly hidden: number;
  /** By aspect. */
  readonly factors: ReadonlyMap<string, readonly Factor[]>;
}

interface Header {
  readonly hidden: number;
  readonly subjects: readonly string[];
  /** In the order of the rows: each aspect, with the numbers of its subjects. */
  readonly aspects: readonly (readonly [string, readonly number[]])[];
}

export const GENERAL_FILE: URL = new URL('../../networks/general.weights', import.meta.url);

/** The integer that stands for 1. */
export const UNIT = 2048;

export function writeGeneral({ hidden, factors }: GeneralWeights): Buffer {
  const all = [...factors.values()].flat();
  const subjects = [...new Set(all.map(({ subject }) => subject))];
  const aspects: Header['aspects'] = [...factors].map(([aspect, list]) => [
    aspect,
    list.map(({ subject }) => subjects.indexOf(subject)),
  ]);
  const header = Buffer.from(JSON.stringify({ hidden, subjects, aspects }));
  const length = Buffer.alloc(4);
  length.writeUint32LE(header.length);
  return Buffer.concat([length, header, ...all.map(({ weights }) => new Uint8Array(weights.slice().buffer))]);
}

export function shippedGeneral(): GeneralWeights {
  const bytes = readFileSync(GENERAL_FILE);
  const end = 4 + bytes.readUint32LE(0);
  const { hidden, subjects, aspects }: Header = JSON.parse(bytes.toString('utf8', 4, end));
  // A copy, since the rows need not be aligned within the file.
  const rows = new Int16Array(new Uint8Array(bytes.subarray(end)).buffer);
  const width = hidden + LANES;
  let count = 0;
  const factor = (aspect: string, subject: number): Factor => ({
    subject: subjects[subject],
    aspect,
    weights: rows.subarray(width * count++, width * count),
  });
  return { hidden, factors: new Map(aspects.map(([aspect, list]) => [aspect, list.map((n) => factor(aspect, n))])) };
}
