// An engine as a program: its command-line flags, and what they start.

import type { Engine } from '../engine/engine.ts';
import { PROTOCOLS } from '../game.ts';
import { DialogueLog, type Tap } from '../pipes/dialogue.ts';
import { quote } from '../wire/text.ts';
import { describePlugin } from './qianhong.ts';
import { type ServeOptions, serve } from './serve.ts';

export interface ProgramFlags extends Pick<ServeOptions, 'protocol'> {
  /** Print the description of a Qianhong plug-in, and end. */
  readonly info?: boolean;
  /** The file that logs the dialogue. */
  readonly debug?: string;
}

/** Reads `-uci`, `-usi`, `-ucci`, `-xboard`, `-plugin [debug]`, `-info` and `--debug FILE`. Throws on any other. */
export function parseFlags(args: readonly string[]): ProgramFlags {
  let flags: ProgramFlags = {};
  for (let at = 0; at < args.length; at++) {
    const [, name, value] = /^--?([a-z]+)(?:=(.*))?$/s.exec(args[at]) ?? [];
    const protocol = PROTOCOLS.find((each) => each === name);
    if (protocol) flags = { ...flags, protocol };
    else if (name === 'info' || name === 'plugin') {
      flags = { ...flags, protocol: 'qianhong', info: name === 'info' };
      if (args[at + 1] === 'debug') at++;
    } else if (name === 'debug') {
      flags = { ...flags, debug: value ?? args[++at] };
      if (!flags.debug) throw new Error('--debug needs a file name');
    } else throw new Error(`unknown argument ${quote(args[at])}`);
  }
  return flags;
}

/** Serves the engine that `open` gives, on standard input and output. `open` may log its own dialogue to the tap. */
export async function runProgram(
  open: (tap?: Tap) => Engine | Promise<Engine>,
  { info, debug, ...options }: ProgramFlags & Pick<ServeOptions, 'game' | 'levels'>,
): Promise<void> {
  if (info && !options.game.protocols.includes('ucci')) {
    throw new Error(`qianhong cannot express ${options.game.variants[0]}`);
  }
  const log = debug === undefined ? undefined : new DialogueLog(debug);
  try {
    const engine = await open(log?.tap('engine '));
    if (!info) return await serve(engine, { ...options, tap: log?.tap() });
    process.stdout.write(`${describePlugin(engine, options.levels).join('\n')}\n`);
    await engine.close();
  } finally {
    log?.close();
  }
}
