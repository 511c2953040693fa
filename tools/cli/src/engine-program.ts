// The flags of the commands that are themselves an engine, as GUIs pass them: with a single dash.

import type { ProgramFlags } from '@plyforge/protocol';
import type { Command } from 'commander';

/** Commander has no single-dash words, so they arrive as arguments after the game. */
export function asEngineProgram(command: Command): Command {
  return command
    .argument('[flags...]', '-uci, -usi, -ucci or -xboard; -info or -plugin for Qianhong')
    .option('--debug <file>', 'log the dialogue, with times')
    .allowUnknownOption();
}

export async function readProgramFlags(command: Command): Promise<ProgramFlags> {
  const { parseFlags } = await import('@plyforge/protocol');
  const [game, ...flags] = command.args;
  if (game.startsWith('-')) command.error(`error: name the game before ${game}`);
  try {
    return { debug: command.opts().debug, ...parseFlags(flags) };
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }
}
