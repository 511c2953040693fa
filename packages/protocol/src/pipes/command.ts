// Splits a command line into words, with no shell.

import { statSync } from 'node:fs';

/** A program and its arguments: as words, or as one line in which quotes keep spaces. */
export type Command = string | readonly string[];

/** Nothing but quotes is special: a backslash is a Windows path's, and `$`, `;` and `*` are plain text. */
export function splitCommand(command: Command): string[] {
  const words = typeof command === 'string' ? splitLine(command) : [...command];
  if (!words[0]) throw new Error('the engine command is empty');
  return words;
}

function splitLine(line: string): string[] {
  if (isFile(line)) return [line];
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(line.replace(quoted, ''))) throw new Error(`a quote is not closed in the command: ${line}`);
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(quoted, '$1$2'));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
