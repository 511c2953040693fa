import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { createProgram } from './program.ts';

const program = createProgram();
const manual = readFileSync(new URL('../../../docs/commands.md', import.meta.url), 'utf8');

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

const wordsOf = (line) => [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c);

test('every command file is in the list', () => {
  const files = readdirSync(new URL('commands', import.meta.url)).filter((name) => /^\w+\.ts$/.test(name));
  expect(program.commands.map((command) => `${command.name()}.ts`).sort()).toEqual(files.sort());
});

describe.each(program.commands.map((command) => [command.name(), command]))('%s', (name, command) => {
  const examplesIn = (text) => text.match(new RegExp(`(?<=^ *(npx )?plyforge )${name}\\b[^|<>\\n]*`, 'gm')) ?? [];

  test('has an example in its help', () => {
    expect(examplesIn(helpOf(command))).not.toEqual([]);
  });

  test('is in the manual, with every option', () => {
    const section = manual.split(/^## /m).find((text) => text.startsWith(`${name}\n`));
    expect(section).toBeDefined();
    for (const { long, hidden } of command.options) if (!hidden) expect(section).toContain(long);
  });

  test.each([...examplesIn(helpOf(command)), ...examplesIn(manual)])('accepts the call %s', async (example) => {
    // A command remembers its options, so each call gets a new one.
    vi.resetModules();
    const fresh = (await import('./program.ts')).createProgram().commands.find((other) => other.name() === name);
    const action = vi.fn();
    await fresh.action(action).parseAsync(wordsOf(example).slice(1), { from: 'user' });
    expect(action).toHaveBeenCalledOnce();
  });
});
