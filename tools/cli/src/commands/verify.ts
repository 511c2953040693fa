// `plyforge verify`: checks a game's core against the interpreter or another engine.

import type { Core } from '@plyforge/package-generator';
import type { PerftEngine, Verification, VerifyOptions } from '@plyforge/verifier';
import type { Command } from 'commander';
import { command, gameArgument, wholeNumber } from '../command.ts';

interface Options extends VerifyOptions {
  readonly against?: string;
  readonly variant?: string;
  readonly depth: number;
  readonly json?: boolean;
}

export const verify: Command = command('verify', 'check the core against the interpreter or another engine', [
  'plyforge verify my.yaml',
  'plyforge verify shogi --against fairy-stockfish --games 5',
])
  .addArgument(gameArgument())
  .option('--against <command>', 'a UCI engine that answers "go perft"')
  .option('--variant <name>', "that engine's name for the game (default: the game's own)")
  .option('--depth <plies>', 'how deep to count with that engine at each position', wholeNumber(1, 8), 2)
  .option('--games <number>', 'how many random games to play', wholeNumber(1), 20)
  .option('--plies <number>', 'the most plies in a game', wholeNumber(0), 100)
  .option('--seed <number>', 'the same seed gives the same games', wholeNumber(1, 2 ** 31 - 2), 1)
  .option('--fen <position>', 'start every game here')
  .option('--chess960', 'write castling as the king taking its own rook')
  .option('--json', 'print {positions}, and on failure {difference: {start, moves, fen, problem}}')
  .action(async (game: string, options: Options) => {
    const { loadCore } = await import('@plyforge/package-generator');
    const core = await loadCore(game);
    const [reference, { positions, difference }] = await run(game, core, options);
    if (difference) process.exitCode = 1;

    if (options.json) return console.log(JSON.stringify({ positions, difference }));
    if (!difference) return console.log(`${core.RULES.name} agrees with ${reference} in ${positions} positions`);
    console.log(`${core.RULES.name} differs from ${reference}: ${difference.problem}`);
    console.log(`position  ${difference.fen}`);
    if (difference.moves.length > 0)
      console.log(`from      ${difference.start}\nby        ${difference.moves.join(' ')}`);
  });

async function run(game: string, core: Core, options: Options): Promise<[reference: string, Verification]> {
  const { PerftEngine, verifyAgainstEngine, verifyAgainstInterpreter } = await import('@plyforge/verifier');
  if (options.against === undefined) return ['the interpreter', verifyAgainstInterpreter(core, options)];

  const { splitCommand } = await import('@plyforge/protocol');
  const engine = await PerftEngine.start(splitCommand(options.against));
  try {
    chooseVariant(engine, options.variant ?? core.RULES.name, /^(.+\.ini):/i.exec(game)?.[1]);
    return [engine.name, await verifyAgainstEngine(core, engine, options)];
  } finally {
    engine.close();
  }
}

/** An engine with no choice of variants is taken to play the game. */
function chooseVariant(engine: PerftEngine, variant: string, iniFile: string | undefined): void {
  const known = engine.options.get('UCI_Variant');
  if (!known) return;
  if (iniFile && engine.options.has('VariantPath')) engine.setOption('VariantPath', iniFile);
  else if (!known.includes(variant)) {
    throw new Error(`${engine.name} has no variant "${variant}"; give its name for the game with --variant`);
  }
  engine.setOption('UCI_Variant', variant);
}
