// A UCI chess engine that plays the first legal move in the alphabet, or misbehaves as its argument says.
// Usage: node mock-engine.js HABIT [NAME] [FILE to which it appends its process id]

import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [habit, name = habit, pidFile] = process.argv.slice(2);
const say = (line) => process.stdout.write(`${line}\n`);
const notePid = (pid) => pidFile && appendFileSync(pidFile, `${pid}\n`);
notePid(process.pid);

if (habit === 'stubborn') {
  // It outlasts its input and any polite signal, and so does a process that it starts.
  process.on('SIGTERM', () => {});
  setInterval(() => {}, 1000);
  notePid(spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'ignore' }).pid);
}

let position = 'position startpos';

async function move() {
  const { Game } = await import('@plyforge/chess');
  const [root, moves] = position.split(' moves ');
  const game = new Game(root.split(' fen ')[1]);
  for (const each of moves?.split(' ') ?? []) game.play(each);
  say(`info depth 1 score cp 7\nbestmove ${game.moves().map(String).sort()[0]}`);
}

function flood(text) {
  const write = () => process.stdout.write(text.repeat(2000), write);
  write();
}

const onGo = {
  crash() {
    process.stderr.write('out of cheese\n', () => process.exit(3));
  },
  silent() {},
  stubborn() {},
  slow: () => setTimeout(() => say('bestmove e2e4'), 400),
  illegal: () => say('bestmove e2e5'),
  empty: () => say('bestmove (none)'),
  boastful: () => say('bestmove win'),
  chatter: () => flood(`info string ${'x'.repeat(500)}\n`),
  endless: () => flood('x'.repeat(500)),
};

for await (const line of createInterface(process.stdin)) {
  if (line === 'uci' && habit !== 'mute')
    say(`id name ${name}\noption name Hash type spin default 1 min 1 max 8\nuciok`);
  else if (line === 'isready' && habit !== 'unready') say('readyok');
  else if (line.startsWith('position')) position = line;
  else if (line.startsWith('go')) (onGo[habit] ?? move)();
  else if (line === 'quit' && habit !== 'stubborn') process.exit();
}
