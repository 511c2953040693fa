// `--engine`, and the options that describe the engine named last.

import type { EngineSpec } from '@plyforge/arena';
import { type Command, InvalidArgumentError, Option } from 'commander';

type Draft = { -readonly [Key in keyof EngineSpec]: EngineSpec[Key] };

/** Adds the options, and returns the list that parsing fills. */
export function addEngineOptions(command: Command, description: string): EngineSpec[] {
  const engines: Draft[] = [];
  command.option('--engine <command>', `${description}; "plyforge" is the built-in one`, (line: string) => {
    engines.push({ command: line });
  });
  const add = (option: Option, read: (text: string, engine: Draft) => Partial<Draft>): void =>
    describeEngine(command, engines, option, read);

  add(new Option('--protocol <name>', 'its protocol: uci, usi, ucci or xboard (default: detected)'), (protocol) => {
    if (protocol === 'uci' || protocol === 'usi' || protocol === 'ucci' || protocol === 'xboard') return { protocol };
    throw new InvalidArgumentError('Give uci, usi, ucci or xboard.');
  });
  add(new Option('--option <name=value>', 'one of its options; may be repeated'), (setting, { options }) => {
    const [name, ...value] = setting.split('=');
    return { options: { ...options, [name]: value.join('=') } };
  });
  add(new Option('--variant <name>', 'its name for the game, if that is another'), (variant) => ({ variant }));
  add(new Option('--cwd <folder>', 'the folder that it runs in'), (cwd) => ({ cwd }));
  return engines;
}

/** Adds an option that changes the last of the engines. */
export function describeEngine(
  command: Command,
  engines: readonly EngineSpec[],
  option: Option,
  read: (text: string, engine: EngineSpec) => Partial<EngineSpec>,
): void {
  const apply = (text: string): void => {
    const engine = engines.at(-1);
    if (!engine) throw new InvalidArgumentError('Give it after the --engine that it describes.');
    Object.assign(engine, read(text, engine));
  };
  command.addOption(option.argParser(apply));
}

/** Makes a failure to read an argument a wrong call. */
export function readWith<T>(command: Command, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }
}
