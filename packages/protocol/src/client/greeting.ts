// The handshake, which also finds out what an engine speaks.

import type { Protocol } from '../game.ts';
import type { Child } from '../pipes/child.ts';
import { after } from '../pipes/timer.ts';
import { GNU_SHOGI } from './quirks.ts';

export interface Greeting {
  readonly protocol: Protocol;
  /** All that the engine said. */
  readonly lines: readonly string[];
  /** XBoard's features, in order. */
  readonly features: readonly (readonly [name: string, value: string])[];
  readonly name?: string;
  /** The engine has heard more than one protocol's hello, and may be in any state. */
  readonly confused: boolean;
}

/** How long each hello gets before the next is tried too. A late answer still counts. */
const HELLO_INTERVAL = 500;
/** An XBoard engine that has spoken, but not said `done=0`, has this long to list its features. */
const FEATURE_TIME = 2000;

/** Tries the protocols in order, and resolves with the first that is answered. */
export async function greet(child: Child, protocols: readonly Protocol[], timeout: number): Promise<Greeting> {
  const lines: string[] = [];
  const features: [string, string][] = [];
  const timers = [child.deadline(timeout, protocols.join(' or '))];
  let sent = 0;
  let answering = false;
  for (const [index, protocol] of protocols.entries()) {
    const hello = (): void => {
      if (answering) return;
      sent++;
      child.send(...(protocol === 'xboard' ? ['xboard', 'protover 2'] : [protocol]));
    };
    if (index === 0) hello();
    else timers.push(after(index * HELLO_INTERVAL, hello));
  }

  let giveUpOnDone = (): void => {};
  const withoutDone = new Promise<Protocol>((resolve) => {
    giveUpOnDone = () => {
      if (!features.some(([name]) => name === 'done')) resolve('xboard');
    };
  });
  // GNU Chess loses a `protover` that arrives together with `xboard`.
  const askAgainIn = (protocols.indexOf('xboard') + 1) * HELLO_INTERVAL;
  const askAgain = (): void => child.send(...(answering ? [] : ['protover 2']));
  const onlyXboard = protocols.join() === 'xboard';
  const answered = child.listen((line): Protocol | undefined => {
    lines.push(line);
    const found = parseFeatures(line);
    if (found.length > 0 ? features.length === 0 : onlyXboard && lines.length === 1) {
      timers.push(after(FEATURE_TIME, giveUpOnDone));
    }
    if (lines.length === 1 && protocols.includes('xboard')) timers.push(after(askAgainIn, askAgain));
    features.push(...found);
    answering ||= found.length > 0 || line.startsWith('id ');
    const done = found.some(([name, value]) => name === 'done' && value === '1') || GNU_SHOGI.test(line);
    return protocols.find((protocol) => (protocol === 'xboard' ? done : line === `${protocol}ok`));
  });
  try {
    const protocol = await Promise.race([answered, withoutDone]);
    const name =
      features.find(([feature]) => feature === 'myname')?.[1] ??
      lines.find((line) => line.startsWith('id name '))?.slice('id name '.length) ??
      lines.find((line) => GNU_SHOGI.test(line));
    return { protocol, lines, features, name, confused: sent > 1 || protocol !== protocols[0] };
  } finally {
    for (const cancel of timers) cancel();
  }
}

function parseFeatures(line: string): [string, string][] {
  // A prompt may stand before it.
  const start = line.search(/(^|\s)feature\s/);
  if (start < 0) return [];
  const pairs = line.slice(start).matchAll(/\s(\w+)=(?:"([^"]*)"|(\S*))/g);
  return Array.from(pairs, ([, name, quoted, bare]) => [name, quoted ?? bare]);
}
