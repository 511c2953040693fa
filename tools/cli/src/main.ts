// Runs the `plyforge` command: exit 0 on success, 1 on bad input or a failed check, 2 on a wrong call.

import { CommanderError } from 'commander';
import { createProgram } from './program.ts';

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  if (process.env.PLYFORGE_DEBUG) console.error(error);
  else console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

/** A reader such as `head` may leave early, which is no failure of ours. */
function leaveQuietly(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') report(error);
  process.exit();
}

process.on('uncaughtException', (error) => {
  report(error);
  process.exit();
});
process.stdout.on('error', leaveQuietly);
process.stderr.on('error', () => {});
createProgram().parseAsync().catch(report);
