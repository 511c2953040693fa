// What a benchmark is: contenders that each do the same named pieces of work.

import type { Kernels } from '@plyforge/contract';
import type { Target } from '@plyforge/machine/targets';

/** The name of a contender that runs on several targets. */
export const nameOn = (target: Target, name: string): string => `${name} (${target})`;

/** The fewest rounds that give a useful margin. */
export const FEW_ROUNDS = 3;

/** One timed piece of work. Every call must do the same, so it restores whatever it changes. */
export interface Workload {
  /** The column of the table. */
  readonly name: string;
  /** How many of the comparison's units one call does. By default, the answer. */
  readonly operations?: number;
  /** It is cut into so many parts, such as positions, and the contenders take turns at each. By default 1. */
  readonly parts?: number;
  /** Returns an answer that depends on all the work, so that none of it can be optimised away. */
  run(part: number): number | Promise<number>;
  /** How much of the last call counts, in seconds, if not all. Only the timer `clock` asks. */
  seconds?(): number;
  /** It is not to be warmed up. */
  readonly isCold?: true;
  /** Runs the same code on less input, where `run` takes too long to warm up with. */
  warmUp?(part: number): number | Promise<number>;
}

/** A `peer` is another's JavaScript or WebAssembly. A `native` peer is a program, and needs no warming up. */
export type Kind = 'generated' | 'handwritten' | 'peer' | 'native';

export interface Contender {
  readonly name: string;
  readonly kind: Kind;
  /**
   * A module that exports `prepare(input, variant, target): Workload[]`, which may be async. It is bundled
   * and run in a process of its own. Unless `game` is set, packages stay outside, as they were built.
   */
  readonly module: URL;
  /** Handed to `prepare`, so that one module can serve several contenders. */
  readonly variant?: string;
  /** The game whose core the module imports as `#core`, and any kernels that differ from its spec. */
  readonly game?: string;
  readonly kernels?: Partial<Kernels>;
  /** Files that stand in for imports, by specifier. */
  readonly aliases?: Readonly<Record<string, URL>>;
  /** Handed to `prepare`. Unless it is `js`, the bundle's `#compiled` holds the search, or else the module `lowered`. */
  readonly target?: Target;
  readonly lowered?: URL;
  /** Less than the comparison's timing, for one that is slow, soon warm, or no goal's concern. It sits out the rest. */
  readonly atMost?: Partial<Pick<Timing, 'rounds' | 'turns' | 'warmUpSeconds'>>;
  /** Its answers are not held against the others'. */
  readonly answersDiffer?: true;
  /** Names the program that ran, if it is another's. */
  version?(): string;
  /** Why it cannot run on this machine, if it cannot. */
  readonly missing?: string | false;
}

export interface Timing {
  /** Each round starts every contender in a new process. */
  readonly rounds: number;
  /** For each workload in each round. */
  readonly warmUpSeconds: number;
  readonly seconds: number;
  /** The contenders use up `seconds` in so many turns each, so that all meet the same spells of noise. */
  readonly turns: number;
  /** `clock` is for work so long that it can be run only once in a turn. */
  readonly timer: 'benny' | 'clock';
}

export interface Comparison {
  /** `group/name`. Filters match it, and a page shows the results at the marker of its id or its group. */
  readonly id: string;
  readonly title: string;
  /** What is counted, in the plural: `lists`, `nodes`. */
  readonly unit: string;
  readonly contenders: readonly Contender[];
  /** The name of the contender that the others are divided by. */
  readonly baseline: string;
  /** Makes the data that every contender gets, by structured clone. A smoke pass wants little of it. */
  input?(isSmoke: boolean): unknown;
  /** Unless this is set, the run fails if two contenders give different answers. */
  readonly answersDiffer?: true;
  readonly timing?: Partial<Timing>;
}
