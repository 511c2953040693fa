// The network file. Numbers are little-endian.
//
//   0   "PLYN"
//   4   the format version
//   8   the CRC-32 of all that follows it
//   12  the length of the header
//   16  the header, in JSON: the game, the identity of its rules, and the architecture
//       the table of weights, as layout.ts describes it

import type { Rules } from '@plyforge/contract';
import { crc32 } from './checksum.ts';
import { identityOf } from './identity.ts';
import { Inputs } from './inputs.ts';
import {
  ARCHITECTURE,
  COUNTING_ARCHITECTURE,
  HIDDEN_STEP,
  MAX_HIDDEN,
  PIECES_ARCHITECTURE,
  rowBytes,
} from './layout.ts';

export interface Network {
  readonly hidden: number;
  readonly table: Uint8Array;
}

export interface NetworkHeader {
  /** Only for messages. */
  readonly game: string;
  readonly rules: string;
  readonly architecture: { readonly name: string; readonly rows: number; readonly hidden: number };
}

const MAGIC = 0x4e594c50;
const VERSION = 1;
const VERSION_AT = 4;
const CHECKSUM_AT = 8;
const LENGTH_AT = 12;
const HEADER_AT = 16;

export function writeNetwork({ hidden, table }: Network, rules: Rules): Uint8Array {
  const architecture = { name: ARCHITECTURE, rows: table.length / rowBytes(hidden), hidden };
  const header: NetworkHeader = { game: rules.name, rules: identityOf(rules), architecture };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const bytes = new Uint8Array(HEADER_AT + text.length + table.length);
  bytes.set(text, HEADER_AT);
  bytes.set(table, HEADER_AT + text.length);
  const words = new DataView(bytes.buffer);
  words.setUint32(0, MAGIC, true);
  words.setUint32(VERSION_AT, VERSION, true);
  words.setUint32(LENGTH_AT, text.length, true);
  words.setUint32(CHECKSUM_AT, crc32(bytes.subarray(LENGTH_AT)), true);
  return bytes;
}

/** Throws an `Error` that names the file and the cause, unless it is sound and made for these rules. */
export function readNetwork(bytes: Uint8Array, rules: Rules, name = 'the network'): Network {
  const { header, table } = openNetwork(bytes, name);
  const identity = identityOf(rules);
  if (header.rules !== identity) {
    const [theirs, ours] = [header.game, rules.name].map((game) => JSON.stringify(game));
    throw new Error(`${name} was trained for other rules: ${theirs} (${header.rules}), not ${ours} (${identity})`);
  }
  const { name: shape, rows, hidden } = header.architecture;
  const { rowCount, firstCounted, firstEffect } = new Inputs(rules);
  const sizes = new Map([
    [ARCHITECTURE, rowCount],
    [COUNTING_ARCHITECTURE, firstEffect],
    [PIECES_ARCHITECTURE, firstCounted],
  ]);
  if (!sizes.has(shape)) {
    throw new Error(`${name} has the architecture ${JSON.stringify(shape)}; this Plyforge runs "${ARCHITECTURE}"`);
  }
  if (!isHiddenSize(hidden) || rows !== sizes.get(shape) || table.length !== rows * rowBytes(hidden)) {
    throw new Error(`${name} is damaged: its weights do not have the size that its architecture needs`);
  }
  if (shape === ARCHITECTURE) return { hidden, table };
  // With zeros for the inputs that it lacks, it plays as it did.
  const padded = new Uint8Array(rowCount * rowBytes(hidden));
  padded.set(table);
  return { hidden, table: padded };
}

/** Splits a sound file of any game into its parts. */
export function openNetwork(bytes: Uint8Array, name: string): { header: NetworkHeader; table: Uint8Array } {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < HEADER_AT || words.getUint32(0, true) !== MAGIC) {
    throw new Error(`${name} is not a Plyforge network; \`plyforge train\` makes one`);
  }
  const version = words.getUint32(VERSION_AT, true);
  if (version !== VERSION) {
    throw new Error(`${name} has format version ${version}; this Plyforge reads version ${VERSION}`);
  }
  if (words.getUint32(CHECKSUM_AT, true) !== crc32(bytes.subarray(LENGTH_AT))) {
    throw new Error(`${name} is damaged or cut short: its checksum does not match`);
  }
  const tableAt = HEADER_AT + words.getUint32(LENGTH_AT, true);
  const header = parseHeader(bytes.subarray(HEADER_AT, tableAt));
  if (!header) throw new Error(`${name} is damaged: its header cannot be read`);
  return { header, table: bytes.subarray(tableAt) };
}

export function isHiddenSize(hidden: number): boolean {
  return Number.isInteger(hidden) && hidden > 0 && hidden <= MAX_HIDDEN && hidden % HIDDEN_STEP === 0;
}

function parseHeader(bytes: Uint8Array): NetworkHeader | undefined {
  try {
    // A copy, since browsers decode no shared memory.
    const header: NetworkHeader = JSON.parse(new TextDecoder().decode(bytes.slice()));
    return /^[0-9a-f]{16}$/.test(header.rules) && header.architecture.name ? header : undefined;
  } catch {
    return undefined;
  }
}
