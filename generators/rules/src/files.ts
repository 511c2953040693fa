// Reads a spec file as text, within the size limit, in the encodings that editors save.

import { readFileSync, statSync } from 'node:fs';
import { SpecError } from './problems.ts';

const MAX_BYTES = 1024 * 1024;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission denied',
};

export function readSpecFile(file: string): string {
  const bytes = readBytes(file);
  const mark = bytes.length >= 2 ? bytes.readUInt16BE(0) : 0;
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

function readBytes(file: string): Buffer {
  const refusal = (reason: string): SpecError => new SpecError(`cannot read ${file}: ${reason}`);
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw refusal('it is not a file');
    if (stats.size > MAX_BYTES) throw refusal('it is larger than the limit of 1 MB for a spec');
    return readFileSync(file);
  } catch (error) {
    if (error instanceof SpecError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw refusal(REASONS[code] ?? message);
  }
}
