// `plyforge engine`: any game's engine, behind whichever protocol the client speaks.

import type { Program } from '@plyforge/protocol';
import type { Command } from 'commander';
import { command, gameArgument, networkOption } from '../command.ts';
import { asEngineProgram, readProgramFlags } from '../engine-program.ts';

export const engine: Command = asEngineProgram(
  command('engine', 'run the engine, in the protocol that its first line of input names', [
    'plyforge engine shogi',
    'plyforge engine my.yaml -xboard --debug engine.log',
  ])
    .addArgument(gameArgument())
    .addOption(networkOption()),
).action(async (name: string, _flags: string[], { network }: { network?: string }, self: Command) => {
  const { runProgram } = await import('@plyforge/protocol');
  const open = async (): Promise<Program> => {
    const { loadGame } = await import('@plyforge/package-generator');
    const built = await loadGame(name, { network });
    const [{ game }, { Engine }] = await Promise.all([built.protocol(), built.engine()]);
    return { engine: new Engine(), game };
  };
  await runProgram(open, await readProgramFlags(self));
});
