// Puts an engine behind whichever protocol the client speaks.

import type { Engine } from '../engine/engine.ts';
import { PROTOCOLS, type Protocol, type ProtocolGame } from '../game.ts';
import type { Tap } from '../pipes/dialogue.ts';
import { LineSplitter } from '../pipes/lines.ts';
import { settlesWithin } from '../pipes/timer.ts';
import { messageOf, oneLine, splitFirst } from '../wire/text.ts';
import { Host, type Link, type Session } from './host.ts';
import { type PluginLevel, QianhongSession } from './qianhong.ts';
import { UciSession } from './uci.ts';
import { XboardSession } from './xboard.ts';

export interface ServeOptions {
  readonly game: ProtocolGame;
  /** What to speak until the client names a protocol: by default, the game's own. Qianhong is never named. */
  readonly protocol?: Protocol | 'qianhong';
  /** The strengths that Qianhong offers. */
  readonly levels?: readonly PluginLevel[];
  /** By default, the process's standard input. */
  readonly input?: AsyncIterable<string | Uint8Array>;
  /** By default, the process's standard output. */
  readonly output?: { write(text: string): unknown };
  readonly tap?: Tap;
}

/** When the input closes, a search that has a limit gets this long to finish, so that a piped script gets its answer. */
const LAST_SEARCH_GRACE = 1000;
/** How long the reply to a stopped search may take before the engine is closed without it. */
const STOP_GRACE = 1000;

/** The engine is made ready only after these: it must not hold up the handshake, and may need its options first. */
const PRELIMINARY = /^(uci|usi|ucci|xboard|protover|accepted|rejected|setoption|option|memory|cores|quit)\b/;

/**
 * Resolves when the client quits or its input closes, and rejects if the engine dies. Either way the
 * engine has then been closed.
 */
export async function serve(engine: Engine, options: ServeOptions): Promise<void> {
  // A client that has gone also closes the input, which ends the dialogue.
  const ignore = (): void => {};
  if (!options.output) process.stdout.on('error', ignore);
  try {
    await new Server(engine, options).run();
  } finally {
    if (!options.input) process.stdin.destroy();
    await engine.close();
  }
}

class Server implements Link {
  readonly #options: ServeOptions;
  readonly #host: Host;
  #session: Session;
  /** Whether the client has named its protocol. */
  #greeted: boolean;
  #warm = false;
  #quitting = false;
  #failure?: unknown;
  #onQuit = (): void => {};

  constructor(engine: Engine, options: ServeOptions) {
    const { game, protocol = game.protocols[0] } = options;
    this.#options = options;
    this.#host = new Host(engine, game, this);
    this.#session = this.#open(protocol);
    this.#greeted = protocol === 'qianhong';
  }

  async run(): Promise<void> {
    const quit = new Promise<void>((resolve) => {
      this.#onQuit = resolve;
    });
    await Promise.race([quit, this.#read()]);
    if (!this.#quitting) await settlesWithin(this.#finishInput(), LAST_SEARCH_GRACE);
    this.#quitting = true;
    this.#session.stop(false);
    await settlesWithin(this.#host.idle, STOP_GRACE);
    if (this.#failure) throw this.#failure;
  }

  receive(line: string): void {
    if (this.#quitting) return;
    if (!this.#warm && !PRELIMINARY.test(line)) {
      this.#warm = true;
      this.#host.track(this.#host.engine.newGame());
    }
    try {
      if (!this.#greeted) this.#choose(line);
      this.#session.handle(line);
    } catch (error) {
      this.#session.complain(messageOf(error), line);
    }
  }

  send(line: string): void {
    const text = oneLine(line);
    this.#options.tap?.('<', text);
    (this.#options.output ?? process.stdout).write(`${text}\n`);
  }

  complain(message: string): void {
    this.#session.complain(message);
  }

  quit(error?: unknown): void {
    this.#failure ??= error;
    this.#quitting = true;
    this.#onQuit();
  }

  async #read(): Promise<void> {
    const { input = process.stdin, tap } = this.#options;
    const lines = new LineSplitter({
      line: (text) => {
        tap?.('>', text);
        this.receive(text);
      },
      overflow: (head) => {
        this.#session.lose(head);
        this.#session.complain('a line may be at most 1 MB long', head);
      },
    });
    try {
      for await (const chunk of input) {
        lines.push(chunk);
        if (this.#quitting) return;
      }
    } catch {
      // An input that breaks has closed.
    }
    lines.flush();
  }

  /** Waits for the work that the input asked for, and for any that follows from it. */
  async #finishInput(): Promise<void> {
    let idle: Promise<unknown>;
    do {
      this.#session.stop(true);
      idle = this.#host.idle;
      await idle;
    } while (idle !== this.#host.idle);
  }

  #choose(line: string): void {
    const [word] = splitFirst(line);
    const protocol = word === 'protover' ? 'xboard' : PROTOCOLS.find((name) => name === word);
    if (!protocol) return;
    const session = this.#open(protocol);
    this.#session.stop(false);
    this.#session = session;
    this.#greeted = true;
  }

  #open(protocol: Protocol | 'qianhong'): Session {
    const { game, levels } = this.#options;
    if (!game.protocols.includes(protocol === 'qianhong' ? 'ucci' : protocol)) {
      throw new Error(`${protocol} cannot express ${game.variants[0]}: use ${game.protocols.join(' or ')}`);
    }
    if (protocol === 'qianhong') return new QianhongSession(this.#host, levels);
    return protocol === 'xboard' ? new XboardSession(this.#host) : new UciSession(this.#host, protocol);
  }
}
