// The process of one contender in one round: prepares its workloads, times them, reports and ends.

import type { Timing, Workload } from './comparison.ts';

export interface Assignment {
  readonly bundle: string;
  readonly input: unknown;
  readonly variant: string | undefined;
  readonly timing: Timing;
}

export interface Reading {
  readonly workload: string;
  readonly answer: number;
  /** Operations a second. */
  readonly rate: number;
}

const MIN_SAMPLES = 3;
const SAMPLES = 6;

async function carryOut({ bundle, input, variant, timing }: Assignment): Promise<Reading[]> {
  const workloads: Workload[] = await (await import(bundle)).prepare(input, variant);
  // All are warmed twice before any is timed: a later one may make V8 compile shared code again.
  for (const workload of timing.warmUpSeconds > 0 ? [...workloads, ...workloads] : []) {
    await repeat({ ...workload, run: workload.warmUp ?? workload.run }, timing.warmUpSeconds / 2);
  }
  const readings: Reading[] = [];
  for (const workload of workloads) {
    const { answer, seconds } = await (timing.timer === 'benny' ? sample : repeat)(workload, timing.seconds);
    readings.push({ workload: workload.name, answer, rate: (workload.operations ?? answer) / seconds });
  }
  return readings;
}

interface Call {
  readonly answer: number;
  readonly seconds: number;
}

/** Runs the workload at least once, until the time is up. Gives the median call. */
async function repeat(workload: Workload, seconds: number): Promise<Call> {
  const calls: Call[] = [];
  const deadline = performance.now() + 1000 * seconds;
  do {
    const start = performance.now();
    const answer = await workload.run();
    calls.push({ answer, seconds: (performance.now() - start) / 1000 });
  } while (performance.now() < deadline);
  return calls.sort((a, b) => a.seconds - b.seconds)[(calls.length - 1) >> 1];
}

/** Lets benny sample the workload. Gives the median call. */
async function sample(workload: Workload, seconds: number): Promise<Call> {
  const { default: benny } = await import('benny');
  let answer: number | Promise<number> = 0;
  const call = (): typeof answer => {
    answer = workload.run();
    return answer;
  };
  const options = { minSamples: MIN_SAMPLES, minTime: seconds / SAMPLES, maxTime: seconds };
  const { results } = await benny.suite(workload.name, benny.add(workload.name, call, options));
  return { answer: await answer, seconds: results[0].details.median };
}

process.once('message', async (assignment: Assignment) => {
  process.send?.(await carryOut(assignment), () => process.exit());
});
