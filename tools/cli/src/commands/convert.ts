// `plyforge convert`: reads game records in one format and writes them in another.

import { type Command, Option } from 'commander';
import { command } from '../command.ts';
import type { ConvertOptions } from '../convert/run.ts';

const WRITABLE = ['pgn', 'kif', 'ki2', 'csa', 'jkf', 'usi', 'json'];

function formatOption(flags: string, description: string, formats: string[]): Option {
  const option = new Option(flags, description).choices(formats);
  const choose = option.parseArg as NonNullable<Option['parseArg']>;
  // `.kifu` and `.ki2u` are the same formats in UTF-8.
  return option.argParser((text, previous: string) =>
    choose(text.toLowerCase().replace(/(?<=^ki[f2])u$/, ''), previous),
  );
}

export const convert: Command = command('convert', 'read game records and write them in another format', [
  'plyforge convert game.kif --to csa',
  'plyforge convert database.pgn --to json --out games.jsonl',
  'cat red.pgn | plyforge convert --to pgn --notation chinese',
])
  .argument('[file]', 'the records; "-" or nothing reads standard input')
  .addOption(formatOption('--to <format>', 'the format to write', WRITABLE).makeOptionMandatory())
  .addOption(formatOption('--from <format>', 'the format to read (default: detected)', [...WRITABLE, 'wxf']))
  .option('--game <game>', 'a shipped game, a spec file or an ini section (default: detected for each record)')
  .option('--encoding <name>', 'the encoding to read (default: detected)')
  .option(
    '--notation <name>',
    "the notation of PGN's moves; for xiangqi: iccs, wxf, chinese, chinese-traditional or san",
  )
  .option('--out <file>', 'write to this file, not to standard output')
  .option('--out-encoding <name>', 'the encoding to write (default: Shift_JIS for a .kif or .ki2 file, else UTF-8)')
  .option('--progress', 'show the progress bar even if standard error is not a terminal')
  .option('--no-progress', 'never show it')
  .action(async (file: string | undefined, options: ConvertOptions) => {
    if (file === undefined && process.stdin.isTTY)
      convert.error('error: name a file, or pipe records to standard input');
    const { checkEncodings, convertRecords } = await import('../convert/run.ts');
    try {
      checkEncodings(options);
    } catch (error) {
      convert.error(`error: ${(error as Error).message}`);
    }
    if (!(await convertRecords(file === '-' ? undefined : file, options))) process.exitCode = 1;
  });
