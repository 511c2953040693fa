// Runs a program to its end.

import { type ExecFileOptions, execFile } from 'node:child_process';

export function run(
  [program, ...args]: readonly string[],
  { input = '', ...options }: ExecFileOptions & { input?: string } = {},
) {
  return new Promise<{ code: number | string | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(program, args, { ...options, encoding: 'utf8' }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? null) : 0, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
