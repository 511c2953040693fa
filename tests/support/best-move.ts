// Asks an engine binary for one move from the start, as a GUI would.

import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export async function bestMove(
  [program, ...args]: readonly string[],
  protocol: 'uci' | 'usi' | 'ucci',
  { setUp = [], ...options }: SpawnOptions & { setUp?: readonly string[] } = {},
): Promise<string> {
  const engine = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(engine, 'exit');
  engine.stdin.write(`${protocol}\n`);
  const heard: string[] = [];
  for await (const line of createInterface(engine.stdout)) {
    heard.push(line);
    if (line === `${protocol}ok`) engine.stdin.write([...setUp, 'isready', ''].join('\n'));
    if (line === 'readyok') engine.stdin.write('position startpos\ngo depth 4\n');
    if (line.startsWith('bestmove ')) engine.stdin.end('quit\n');
  }
  const [code] = await exited;
  const move = heard.find((line) => line.startsWith('bestmove '))?.split(' ')[1];
  if (code !== 0 || !move) throw new Error(`${program} exited with ${code} after:\n${heard.join('\n')}`);
  return move;
}
