// Checks the shape of parsed JSON, with errors that say where it is wrong.

import type { Progress } from '../tree.ts';

export type JsonObject = Record<string, unknown>;

export function parseJson(text: string, progress: Progress): JsonObject {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const at = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    progress.line = text.slice(0, at).split('\n').length - 1;
    throw new Error(`the JSON is broken: ${message.replace(/\s+/g, ' ')}`);
  }
}

function wrong(path: string, wanted: string): Error {
  return new Error(`${path} must be ${wanted}`);
}

export function asObject(value: unknown, path: string): JsonObject {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw wrong(path, 'an object');
  return value as JsonObject;
}

export function asArray(value: unknown, path: string): unknown[] {
  if (!Array.isArray(value)) throw wrong(path, 'an array');
  return value;
}

export function asString(value: unknown, path: string): string {
  if (typeof value !== 'string') throw wrong(path, 'a string');
  return value;
}

export function asNumber(value: unknown, path: string): number {
  if (typeof value !== 'number' || !(value >= 0 && value < 1e9)) throw wrong(path, 'a number that is not negative');
  return value;
}

export function asStrings(value: unknown, path: string): string[] {
  return asArray(value, path).map((item) => asString(item, `each of ${path}`));
}
