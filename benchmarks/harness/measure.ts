// Runs a comparison: round after round, with every contender in a new process, taking short turns.

import { geometricMean } from '@plyforge/comparer/statistics';
import { bundleContender } from './bundle.ts';
import type { Comparison, Contender, Timing } from './comparison.ts';
import type { Reading } from './contender-process.ts';
import { describeMachine, type Result } from './results.ts';
import { type Runner, startRunner } from './runner.ts';

export interface MeasureOptions {
  /** One short round, to show that everything runs and agrees. */
  readonly smoke?: boolean;
  readonly rounds?: number;
  onProgress?(done: number, total: number, contender: string): void;
}

/** A contender in one round. */
interface Entrant {
  readonly name: string;
  readonly runner: Runner;
  readonly turns: number;
  readonly answersDiffer?: true;
  /** Its entry's, by workload and then by round. */
  readonly rates: number[][];
}

const DEFAULT_TIMING: Timing = { rounds: 5, warmUpSeconds: 0.15, seconds: 0.15, turns: 4, timer: 'benny' };
const SMOKE_TIMING: Partial<Timing> = { rounds: 1, warmUpSeconds: 0, seconds: 0.001, turns: 1 };

export async function measure(comparison: Comparison, options: MeasureOptions = {}): Promise<Result> {
  const { id, title, unit, baseline } = comparison;
  const usual = { ...DEFAULT_TIMING, ...comparison.timing, ...(options.smoke && SMOKE_TIMING) };
  const timing = { ...usual, rounds: options.rounds ?? usual.rounds };
  const contenders = comparison.contenders.filter(({ missing }) => !missing);
  const timings = contenders.map((contender) => timingOf(contender, timing));
  const input = await comparison.input?.(options.smoke ?? false);
  const bundles: string[] = [];
  for (const contender of contenders) bundles.push(await bundleContender(contender));

  let workloads: readonly string[] = [];
  const entries = contenders.map(({ name, kind }) => ({ name, kind, rates: [] as number[][] }));
  const starts = timings.reduce((sum, { rounds }) => sum + rounds, 0);
  for (let round = 0, started = 0; started < starts; round++) {
    const entrants: Entrant[] = [];
    try {
      for (const [at, { name, variant, target, answersDiffer }] of contenders.entries()) {
        const { rounds, turns, warmUpSeconds } = timings[at];
        if (round >= rounds) continue;
        options.onProgress?.(started, starts, name);
        started++;
        const assignment = { bundle: bundles[at], input, variant, target, warmUpSeconds };
        entrants.push({
          name,
          runner: await startRunner(`${id}: ${name}`, assignment),
          turns,
          answersDiffer,
          rates: entries[at].rates,
        });
      }
      workloads = entrants[0].runner.workloads.map(({ name }) => name);
      for (const column of workloads.keys()) await takeTurns(comparison, entrants, column, round, timing);
    } finally {
      await Promise.all(entrants.map(({ runner }) => runner.close()));
    }
  }
  const date = new Date().toISOString().slice(0, 10);
  const versions = contenders.flatMap(({ version }) => version?.() ?? []);
  return {
    id,
    title,
    unit,
    baseline,
    date,
    machine: describeMachine(),
    ...(versions.length > 0 && { versions }),
    workloads,
    entries,
  };
}

function timingOf({ kind, atMost = {} }: Contender, timing: Timing): Timing {
  const limited = (key: keyof typeof atMost): number => Math.min(timing[key], atMost[key] ?? Infinity);
  const warmUpSeconds = kind === 'native' ? 0 : limited('warmUpSeconds');
  return { ...timing, rounds: limited('rounds'), turns: limited('turns'), warmUpSeconds };
}

/** Spreads an entrant's own turns evenly over all of them. A single one comes in the middle. */
export function takesTurn(turn: number, own: number, all: number): boolean {
  return Math.round(((turn + 1) * own) / all) > Math.round((turn * own) / all);
}

/** Adds this round's rate on one workload to each entrant's. */
async function takeTurns(
  { id, answersDiffer }: Comparison,
  entrants: readonly Entrant[],
  column: number,
  round: number,
  { turns, seconds, timer }: Timing,
): Promise<void> {
  const { name: workload, parts } = entrants[0].runner.workloads[column];
  const readings = new Map(entrants.map((entrant): [Entrant, Reading[]] => [entrant, []]));
  const firstAnswers: { name: string; answer: number }[] = [];
  for (let turn = 0; turn < turns; turn++) {
    const present = entrants.filter((entrant) => takesTurn(turn, entrant.turns, turns));
    for (let part = 0; part < parts; part++) {
      // Every other pass runs backwards, so that a drift in the machine's speed favours no one.
      for (const entrant of (round + turn + part) % 2 === 0 ? present : present.toReversed()) {
        const reading = await entrant.runner.take({ column, part, seconds: seconds / turns / parts, timer });
        const { answer } = reading;
        readings.get(entrant)?.push(reading);
        if (entrant.answersDiffer) continue;
        firstAnswers[part] ??= { name: entrant.name, answer };
        const first = firstAnswers[part];
        if (answersDiffer || answer === first.answer) continue;
        throw new Error(`${id}, ${workload}: ${first.name} answers ${first.answer}, but ${entrant.name} ${answer}`);
      }
    }
  }
  for (const [{ rates }, own] of readings) {
    rates[column] = [...(rates[column] ?? []), Number(geometricMean(ratesByTurn(own, parts)).toPrecision(5))];
  }
}

/** The parts of a turn are added up, so that one which is over at once has no weight. */
function ratesByTurn(readings: readonly Reading[], parts: number): number[] {
  return Array.from({ length: readings.length / parts }, (_, turn) => {
    const own = readings.slice(turn * parts, (turn + 1) * parts);
    const total = (field: 'operations' | 'seconds'): number => own.reduce((sum, reading) => sum + reading[field], 0);
    return total('operations') / total('seconds');
  });
}
