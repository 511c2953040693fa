// What is wrong with a spec: each problem has a place, a cause and a fix, and one error carries them all.

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly key: string;
}

export interface Problem extends Place {
  readonly cause: string;
  readonly fix: string;
}

/** Past this many, the file is no spec at all, and placing each would be slow. */
export const MAX_PROBLEMS = 100;

/** The keys that lead to a value of a spec. */
export type Path = readonly (string | number)[];

export type Report = (path: Path, cause: string, fix: string) => void;

/** Thrown by the reader of one value, for its caller to give a place. The message is the cause. */
export class Fault extends Error {
  readonly fix: string;

  constructor(cause: string, fix: string) {
    super(cause);
    this.fix = fix;
  }
}

/** A game could not be loaded. The message has one line for each problem. */
export class SpecError extends Error {
  override readonly name: string = 'SpecError';
  /** Empty if there was no file to read. */
  readonly problems: readonly Problem[];

  constructor(what: string | readonly Problem[]) {
    const problems = typeof what === 'string' ? [] : inReadingOrder(what.slice(0, MAX_PROBLEMS));
    super(typeof what === 'string' ? printable(what) : problems.map(describe).join('\n'));
    this.problems = problems;
  }
}

function inReadingOrder(problems: readonly Problem[]): Problem[] {
  const files = [...new Set(problems.map(({ file }) => file))];
  const distinct = new Map(problems.map((problem) => [describe(problem), problem]));
  return [...distinct.values()].sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
}

const describe = ({ file, line, key, cause, fix }: Problem): string =>
  printable(`${file}:${line}: ${key && `${shortened(key)}: `}${shortened(cause)}; ${fix}`);

const shortened = (text: string): string => (text.length > 400 ? `${text.slice(0, 200)}...${text.slice(-100)}` : text);

/** Messages quote the spec, which must not break the line or steer the terminal. */
const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
