// The bytes that `plyforge convert` reads, and how far it has come.

import { fstatSync } from 'node:fs';
import { open, stat } from 'node:fs/promises';

export interface Input {
  /** For messages. */
  readonly name: string;
  /** Unknown for a pipe. */
  readonly size: number | undefined;
  readonly chunks: AsyncIterable<Uint8Array>;
  bytesRead(): number;
}

const REASONS: Record<string, string> = { ENOENT: 'there is no such file', EACCES: 'permission is denied' };

export function fileError(verb: string, file: string, cause: unknown): Error {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new Error(`cannot ${verb} ${file}: ${REASONS[code] ?? message}`, { cause });
}

/** Refuses to read the file that is to be written, since its bad games would be lost. */
export async function openInput(file: string | undefined, out: string | undefined): Promise<Input> {
  const name = file ?? 'standard input';
  const handle =
    file === undefined ? undefined : await open(file).catch((cause) => Promise.reject(fileError('read', file, cause)));
  const stats = fstatSync(handle?.fd ?? 0);
  const target = out === undefined ? undefined : await stat(out).catch(() => undefined);
  const isTarget = stats.isFile() && target?.ino === stats.ino && target.dev === stats.dev;
  if (stats.isDirectory() || isTarget) {
    await handle?.close();
    throw new Error(
      isTarget ? `--out names the input, ${name}: write to another file` : `${name} is a folder, not a file`,
    );
  }

  let bytesRead = 0;
  async function* count(): AsyncGenerator<Uint8Array> {
    for await (const chunk of handle?.createReadStream() ?? process.stdin) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }
  return { name, size: stats.isFile() ? stats.size : undefined, chunks: count(), bytesRead: () => bytesRead };
}
