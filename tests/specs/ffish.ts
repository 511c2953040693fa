// Plays seeded random games on the interpreter and on ffish side by side, and says where they part.

import { createRequire } from 'node:module';
import type { Rules, Setup, Verdict } from '@plyforge/contract';
import { writeFen } from '@plyforge/fen';
import { inCheck, legalMoves, type Move, play, setUp, suddenEnd } from '@plyforge/interpreter';
import { Lehmer } from '@plyforge/random';
import type { Board, FairyStockfish } from 'ffish';

export async function loadFfish(): Promise<FairyStockfish> {
  // ffish would use fetch to read its own file.
  const { fetch } = globalThis;
  Object.assign(globalThis, { fetch: undefined });
  const ffish = createRequire(import.meta.url)('ffish');
  await new Promise((resolve) => {
    ffish.onRuntimeInitialized = resolve;
  });
  Object.assign(globalThis, { fetch });
  // The first board sets up the variants.
  new ffish.Board().delete();
  return ffish;
}

const VALUES: Record<Verdict, number> = { win: 1, draw: 0, loss: -1 };

/** The board and hands, the side, the checks left and the clock, in a form that both programs share. */
function essence(fen: string, withClock: boolean): string {
  const [placement, side, ...rest] = fen.replaceAll('~', '').split(' ');
  const sorted = placement.replace(/\[.*\]/, (hand) => [...hand.slice(1, -1)].sort().join(''));
  return [sorted, side, rest.find((field) => field.includes('+')), withClock ? rest.at(-2) : ''].join(' ');
}

const identity = ({ board, hands, side, castling, enPassant, checksLeft }: Setup) =>
  JSON.stringify([board, hands, side, castling, enPassant, checksLeft]);

/** For the side to move, or undefined while the game goes on. */
function gameValue(rules: Rules, line: Setup[], keys: string[], moves: Move[]): number | undefined {
  const setup = line[line.length - 1];
  const { checkmate, stalemate, moveCount, repetition } = rules.endings;
  if (moves.length === 0)
    return suddenEnd(rules, setup)?.value ?? VALUES[inCheck(rules, setup) ? checkmate : stalemate];
  if (moveCount && setup.clock >= moveCount.plies) return 0;
  const occurrences = keys.flatMap((key, ply) => (key === keys.at(-1) ? ply : []));
  if (!repetition || occurrences.length < repetition.count) return undefined;
  const cycle = line.slice(occurrences[0] + 1);
  const [weWereChecked, theyWereChecked] = [true, false].map(
    (ours) =>
      repetition.perpetualCheck && cycle.every((each) => (each.side === setup.side) !== ours || inCheck(rules, each)),
  );
  if (weWereChecked || theyWereChecked) return Number(weWereChecked) - Number(theyWereChecked);
  return VALUES[repetition.verdict] * (repetition.absolute && setup.side === 1 ? -1 : 1);
}

/** ffish lists the pawn drops that mate, which are illegal. */
function withoutDropMates(rules: Rules, board: Board, moves: string[]): string[] {
  const barred = rules.pieces.filter(({ sides }) => sides[0].drop?.mayNotMate).map(({ symbol }) => `${symbol}@`);
  return moves.filter((move) => {
    if (!barred.includes(move.slice(0, 2))) return true;
    board.push(move);
    const mates = board.isCheck() && board.numberLegalMoves() === 0;
    board.pop();
    return !mates;
  });
}

function playGame(rules: Rules, board: Board, random: Lehmer, plies: number, shuffleFrom: number): string | undefined {
  const line = [setUp(rules)];
  const keys = [identity(line[0])];
  const played: Move[] = [];
  for (let ply = 0; ply <= plies; ply++) {
    const setup = line[ply];
    const fen = writeFen(rules, setup);
    const differ = (what: string, ours: unknown, theirs: unknown) =>
      `${what} at ${fen} after ${played.at(-1)?.text}: ours ${ours}, ffish ${theirs}`;

    const [ourFen, theirFen] = [fen, board.fen()].map((each) => essence(each, rules.endings.moveCount !== undefined));
    if (ourFen !== theirFen) return differ('position', fen, board.fen());
    const moves = legalMoves(rules, setup);
    const ours = moves.map(({ text }) => text);
    const theirs = withoutDropMates(rules, board, board.legalMoves().split(' ').filter(Boolean));
    const [extra, missing] = [
      ours.filter((move) => !theirs.includes(move)),
      theirs.filter((move) => !ours.includes(move)),
    ];
    if (extra.length + missing.length > 0) return differ('moves', extra, missing);

    // The interpreter knows neither dead material nor chases.
    if (board.isInsufficientMaterial()) return undefined;
    const value = gameValue(rules, line, keys, moves);
    const result = value === undefined ? '*' : ['0-1', '1/2-1/2', '1-0'][1 + (setup.side === 0 ? value : -value)];
    const mayBeChase = rules.endings.repetition?.perpetualChase && value === 0;
    if (result !== board.result(true) && !mayBeChase) return differ('result', result, board.result(true));
    if (value !== undefined) return undefined;

    const earlier = played.at(-2);
    const back =
      ply >= shuffleFrom ? moves.find(({ from, to }) => from === earlier?.to && to === earlier.from) : undefined;
    const move = back ?? random.pick(moves);
    played.push(move);
    board.push(move.text);
    line.push(play(rules, setup, move));
    keys.push(identity(line[ply + 1]));
  }
  return undefined;
}

/** Every second game ends with both sides taking their moves back, to meet the repetition rule. */
export function disagreement(ffish: FairyStockfish, game: Rules, variant: string, games: number, plies: number) {
  const rules: Rules = { ...game, dialect: 'uci' };
  for (let seed = 1; seed <= games; seed++) {
    const random = new Lehmer(seed);
    const board = new ffish.Board(variant);
    const [ourStart, theirStart] = [writeFen(rules, setUp(rules)), board.fen()];
    if (essence(ourStart, false) !== essence(theirStart, false)) return `start: ours ${ourStart}, ffish ${theirStart}`;
    // ffish misreads the counters of a FEN that lacks some fields.
    board.setFen(board.fen(true).replace(/ \d+ \d+$/, ' 0 1'));
    const found = playGame(rules, board, random, plies, seed % 2 === 0 ? 4 + random.below(plies / 4) : plies);
    board.delete();
    if (found) return `seed ${seed}: ${found}`;
  }
  return undefined;
}
