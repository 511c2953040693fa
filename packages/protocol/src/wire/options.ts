// Declarations of options, written and read.

import { type EngineOption, optionKey } from '../engine/options.ts';
import type { Protocol } from '../game.ts';
import { type Flavour, splitFirst } from './text.ts';

/** Stands for the empty string, which would vanish between words. */
export const EMPTY = '<empty>';

const STANDARD_NAMES: Readonly<Record<Protocol, ReadonlyMap<string, string>>> = {
  uci: new Map([
    ['hash', 'Hash'],
    ['threads', 'Threads'],
    ['multipv', 'MultiPV'],
    ['ponder', 'Ponder'],
    ['chess960', 'UCI_Chess960'],
  ]),
  usi: new Map([
    ['hash', 'USI_Hash'],
    ['ponder', 'USI_Ponder'],
  ]),
  ucci: new Map([['hash', 'hashsize']]),
  xboard: new Map(),
};

/** Only UCI can be trusted with spaces in a name, and UCCI wants one small word. */
function spell(name: string, protocol: Protocol): string {
  const standard = STANDARD_NAMES[protocol].get(optionKey(name));
  if (standard || protocol === 'uci') return standard ?? name;
  return protocol === 'ucci' ? optionKey(name) : name.replace(/\s+/g, '_');
}

export function formatOption(option: EngineOption, flavour: Flavour): string {
  const type = option.type !== 'file' ? option.type : flavour === 'usi' ? 'filename' : 'string';
  const initial = option.type === 'button' ? [] : [`default ${option.default === '' ? EMPTY : option.default}`];
  const range = option.type === 'spin' ? [`min ${option.min} max ${option.max}`] : [];
  const choices = option.type === 'combo' ? option.choices.map((choice) => `var ${choice}`) : [];
  const name = spell(option.name, flavour);
  if (flavour === 'ucci') return ['option', name, 'type', type, ...range, ...choices, ...initial].join(' ');
  return ['option name', name, 'type', type, ...initial, ...range, ...choices].join(' ');
}

/** Reads what follows `option`, in any flavour. */
export function parseOption(text: string): EngineOption | undefined {
  const match = /^(?:name\s+)?(.+?)\s+type\s+(\S+)(.*)$/.exec(text);
  if (!match) return undefined;
  const [, name, type, rest] = match;
  if (type === 'string' || type === 'filename') {
    const initial = splitFirst(rest.trim())[1];
    return { name, type: type === 'string' ? type : 'file', default: initial === EMPTY ? '' : initial };
  }
  const fields = rest.split(/\s(?=(?:default|min|max|var)\s)/).map((field) => splitFirst(field.trim()));
  const all = (key: string): string[] => fields.filter(([first]) => first === key).map(([, value]) => value);
  const [initial = ''] = all('default');
  if (type === 'spin') return spin(name, initial, all('min')[0], all('max')[0]);
  if (type === 'combo') return { name, type, default: initial, choices: all('var') };
  if (type === 'check') return { name, type, default: initial === 'true' || initial === 'on' };
  return type === 'button' ? { name, type } : undefined;
}

function spin(name: string, initial: string, min?: string, max?: string): EngineOption {
  const limit = Number.MAX_SAFE_INTEGER;
  return { name, type: 'spin', default: Number(initial) || 0, min: Number(min ?? -limit), max: Number(max ?? limit) };
}

/** The value of an XBoard `option` feature. */
export function formatXboardOption(option: EngineOption): string {
  const head = `${spell(option.name, 'xboard')} -${option.type}`;
  switch (option.type) {
    case 'check':
      return `${head} ${Number(option.default)}`;
    case 'spin':
      return `${head} ${option.default} ${option.min} ${option.max}`;
    case 'combo':
      return `${head} ${option.choices.map((choice) => (choice === option.default ? `*${choice}` : choice)).join(' /// ')}`;
    case 'button':
      return head;
    default:
      return `${head} ${option.default}`;
  }
}

export function parseXboardOption(text: string): EngineOption | undefined {
  const match = /^(.+?) -(check|spin|slider|combo|string|file|path|button|save|reset)\b\s*(.*)$/.exec(text);
  if (!match) return undefined;
  const [, name, type, rest] = match;
  switch (type) {
    case 'check':
      return { name, type, default: rest.trim() === '1' };
    case 'spin':
    case 'slider': {
      const [initial, min, max] = rest.split(/\s+/);
      return spin(name, initial, min, max);
    }
    case 'combo': {
      const marked = rest.split('///').map((choice) => choice.trim());
      const choices = marked.map((choice) => choice.replace(/^\*/, ''));
      const initial = marked.findIndex((choice) => choice.startsWith('*'));
      return { name, type, choices, default: choices[Math.max(0, initial)] };
    }
    case 'string':
      return { name, type, default: rest };
    case 'file':
    case 'path':
      return { name, type: 'file', default: rest };
    default:
      return { name, type: 'button' };
  }
}
