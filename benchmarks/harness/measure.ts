// Runs a comparison: round after round, every contender in turn, each time in a new process.

import { fork } from 'node:child_process';
import { bundle, bundleContender } from './bundle.ts';
import type { Comparison, Contender, Timing } from './comparison.ts';
import type { Assignment, Reading } from './contender-process.ts';
import { describeMachine, type Result } from './results.ts';

export interface MeasureOptions {
  /** One short round, to show that everything runs and agrees. */
  readonly smoke?: boolean;
  readonly rounds?: number;
  onProgress?(done: number, total: number, contender: string): void;
}

const DEFAULT_TIMING: Timing = { rounds: 5, warmUpSeconds: 0.15, seconds: 0.15, timer: 'benny' };
const SMOKE_TIMING: Partial<Timing> = { rounds: 1, warmUpSeconds: 0, seconds: 0.001 };

export async function measure(comparison: Comparison, options: MeasureOptions = {}): Promise<Result> {
  const { id, title, unit, baseline } = comparison;
  const timing = { ...DEFAULT_TIMING, ...comparison.timing, ...(options.smoke && SMOKE_TIMING) };
  const rounds = options.rounds ?? timing.rounds;
  const contenders = comparison.contenders.filter(({ missing }) => !missing);
  const input = await comparison.input?.(options.smoke ?? false);
  const bundles: string[] = [];
  for (const contender of contenders) bundles.push(await bundleContender(contender));

  const readings = contenders.map((): Reading[][] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      // Odd rounds run backwards, so that a drift in the machine's speed favours no one.
      const at = round % 2 === 0 ? turn : contenders.length - 1 - turn;
      const { name, variant, kind } = contenders[at];
      const own = kind === 'native' ? { ...timing, warmUpSeconds: 0 } : timing;
      options.onProgress?.(round * contenders.length + turn, rounds * contenders.length, name);
      readings[at].push(await runProcess(`${id}: ${name}`, { bundle: bundles[at], input, variant, timing: own }));
    }
    if (!comparison.answersDiffer)
      checkAnswers(
        id,
        contenders,
        readings.map((own) => own[round]),
      );
  }

  const workloads = readings[0][0].map(({ workload }) => workload);
  const entries = contenders.map(({ name, kind }, at) => ({
    name,
    kind,
    rates: workloads.map((_, column) => readings[at].map((round) => Number(round[column].rate.toPrecision(5)))),
  }));
  const date = new Date().toISOString().slice(0, 10);
  return { id, title, unit, baseline, date, machine: describeMachine(), workloads, entries };
}

async function runProcess(label: string, assignment: Assignment): Promise<Reading[]> {
  const entry = await bundle(new URL('contender-process.ts', import.meta.url));
  // No flags are passed on: they would bring the TypeScript loader with them.
  const child = fork(entry, { execArgv: [], serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  return new Promise((resolve, reject) => {
    let readings: Reading[] | undefined;
    child.once('message', (message: Reading[]) => {
      readings = message;
    });
    child.once('error', reject);
    child.once('close', (code, signal) => {
      if (readings) resolve(readings);
      else reject(new Error(`${label} ended with ${signal ?? `code ${code}`} before it reported`));
    });
    child.send(assignment);
  });
}

function checkAnswers(id: string, contenders: readonly Contender[], round: readonly Reading[][]): void {
  for (const [at, readings] of round.entries()) {
    for (const [column, { workload, answer }] of round[0].entries()) {
      const own = readings[column]?.answer;
      if (own === answer) continue;
      throw new Error(`${id}, ${workload}: ${contenders[0].name} answers ${answer}, but ${contenders[at].name} ${own}`);
    }
  }
}
