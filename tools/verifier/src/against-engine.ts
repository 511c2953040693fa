// Plays random games on a core, and compares its move counts with another engine's `go perft`.

import type { Position, Rules } from '@plyforge/contract';
import { formatCoordinates, parseCoordinates, writeFen } from '@plyforge/fen';
import { legalMoves } from '@plyforge/interpreter';
import type { Core } from '@plyforge/package-generator';
import { Lehmer } from '@plyforge/random';
import { listOf } from './checks/probe.ts';
import type { PerftEngine } from './perft-engine.ts';
import { type Difference, describeDifference, type Verification, type VerifyOptions } from './verification.ts';

/** A position, and the moves that led to it in the game's dialect. */
interface Line {
  readonly position: Position;
  readonly moves: readonly string[];
}

/** Each position of each game is compared to `depth` plies. */
export async function verifyAgainstEngine(
  core: Core,
  engine: PerftEngine,
  options: VerifyOptions & { readonly depth: number },
): Promise<Verification> {
  const rules = core.RULES;
  const random = new Lehmer(options.seed);
  const root = core.parseFen(options.fen, options);
  const rootSetup = core.toSetup(root);
  const rootFen = writeFen(rules, rootSetup, 'uci');
  const lenient = allowingDropMates(rules);
  if (rootSetup.chess960) engine.setOption('UCI_Chess960', 'true');

  const toUci = (text: string): string => {
    const move = parseCoordinates(rules, text);
    return move ? formatCoordinates(rules, move, 'uci') : text;
  };
  const children = ({ position, moves }: Line): Line[] =>
    listOf(core, (list, start) => core.generateMoves(position, list, start)).map((move) => {
      const next = position.slice();
      core.make(next, move, new Int32Array(core.UNDO_SIZE), 0);
      return { position: next, moves: [...moves, core.formatMove(position, move)] };
    });

  /** Follows unequal counts down to a position whose move lists differ. */
  const compare = async (line: Line, depth: number): Promise<Difference | undefined> => {
    const theirs = await engine.divide(rootFen, line.moves.map(toUci), depth);
    const ours = new Map(children(line).map((child) => [toUci(child.moves[line.moves.length]), child]));
    let listed = [...theirs.keys()];
    if (listed.some((move) => !ours.has(move))) {
      // Fairy-Stockfish lists a pawn drop that mates, and scores it as a loss.
      const setup = core.toSetup(line.position);
      const [strict, loose] = [rules, lenient].map((each) => legalMoves(each, setup).map(({ text }) => toUci(text)));
      listed = listed.filter((move) => strict.includes(move) || !loose.includes(move));
    }
    const problem = describeDifference([...ours.keys()], listed, ['Plyforge', engine.name]);
    if (problem) return { start: core.formatFen(root), moves: line.moves, fen: core.formatFen(line.position), problem };
    for (const [move, child] of depth > 1 ? ours : []) {
      if (core.perft(child.position, depth - 1) === theirs.get(move)) continue;
      const found = await compare(child, depth - 1);
      if (found) return found;
    }
    return undefined;
  };

  let positions = 0;
  let difference: Difference | undefined;
  for (let game = 0; game < options.games; game++) {
    let line: Line | undefined = { position: root, moves: [] };
    // Once a difference is known, only a shallower one is of interest.
    const room = ({ moves }: Line): number => (difference?.moves.length ?? Number.POSITIVE_INFINITY) - moves.length;
    while (line && line.moves.length <= options.plies && room(line) > 0) {
      positions++;
      for (let depth = 1; depth <= Math.min(options.depth, room(line)); depth++) {
        difference = (await compare(line, depth)) ?? difference;
      }
      const next = children(line);
      line = next.length > 0 ? random.pick(next) : undefined;
    }
  }
  return { positions, difference };
}

function allowingDropMates(rules: Rules): Rules {
  return JSON.parse(JSON.stringify(rules, (key, value) => (key === 'mayNotMate' ? undefined : value)));
}
