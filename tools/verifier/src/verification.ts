// What a verification is asked for, and what it finds.

export interface VerifyOptions {
  readonly games: number;
  /** No game is longer. */
  readonly plies: number;
  readonly seed: number;
  /** Where every game starts. */
  readonly fen?: string;
  readonly chess960?: boolean;
}

export interface Difference {
  readonly start: string;
  /** From `start` to the position. */
  readonly moves: readonly string[];
  readonly fen: string;
  readonly problem: string;
}

export interface Verification {
  readonly positions: number;
  /** Of all that were met, the one that is fewest moves from its start. */
  readonly difference?: Difference;
}

/** Says how two lists differ, if they do as multisets. `owners` names who gave each. */
export function describeDifference(
  one: readonly string[],
  other: readonly string[],
  owners: readonly [string, string],
): string | undefined {
  const surplus = (list: readonly string[], against: readonly string[]): string[] => {
    const counts = new Map<string, number>();
    for (const item of against) counts.set(item, (counts.get(item) ?? 0) + 1);
    return list.filter((item) => (counts.set(item, (counts.get(item) ?? 0) - 1).get(item) ?? 0) < 0).sort();
  };
  const parts = [surplus(one, other), surplus(other, one)].flatMap((items, index) =>
    items.length > 0 ? `only ${owners[index]} has ${items.join(' ')}` : [],
  );
  return parts.join('; ') || undefined;
}
