// Drives an engine over UCI, USI or UCCI.

import type { GameEnd, Limits, MateResult, SearchResult } from '../engine/engine.ts';
import { type EngineOption, findOption, type OptionValue, optionKey } from '../engine/options.ts';
import { type Dialect, dialectOf } from '../game.ts';
import { formatLimits, type GoContext } from '../wire/go.ts';
import { parseInfo } from '../wire/info.ts';
import { EMPTY, parseOption } from '../wire/options.ts';
import { type Flavour, wordsOf } from '../wire/text.ts';
import { ask, type Connection, cannotPlay, type Driver, type Errand, rootMoves, untilReply } from './driver.ts';

/** A USI engine takes this whether or not it declares it. */
const USI_HASH: EngineOption = { name: 'USI_Hash', type: 'spin', default: 16, min: 1, max: 2 ** 20 };

export class UciDriver implements Driver {
  readonly options: readonly EngineOption[];
  readonly dialect: Dialect;
  readonly farewell: readonly string[] = ['quit'];
  readonly solve?: Driver['solve'];
  readonly #connection: Connection;
  readonly #flavour: Flavour;
  readonly #declared: readonly EngineOption[];
  /** Milliseconds in a unit of UCCI's clocks. */
  readonly #unit: number;
  /** The side that the engine last moved for. */
  #side: 0 | 1 = 0;
  #loadsVariants = false;

  constructor(connection: Connection, flavour: Flavour) {
    const { greeting, game, quirks } = connection;
    this.#connection = connection;
    this.#flavour = flavour;
    const declared = greeting.lines.flatMap((line) => (line.startsWith('option ') && parseOption(line.slice(7))) || []);
    if (flavour === 'usi' && !findOption(declared, 'Hash')) declared.push(USI_HASH);
    this.#declared = declared;
    const managed = ['usemillisec', 'batch', 'newgame', ...(game.variants.length > 0 ? ['ucivariant'] : [])];
    this.options = declared.filter(({ name }) => !managed.includes(optionKey(name)));
    this.dialect = dialectOf(game, flavour, findOption(declared, 'UCI_Variant') !== undefined);

    const milliseconds = findOption(declared, 'usemillisec');
    if (milliseconds) this.set(milliseconds, true);
    this.#unit = quirks.ucciUnit ?? (milliseconds ? 1 : 1000);
    if (flavour === 'usi') this.solve = (errand) => this.#solve(errand);
  }

  set({ name, type }: EngineOption, value: OptionValue): void {
    this.#loadsVariants ||= optionKey(name) === 'variantpath';
    const text = type === 'button' ? [] : [value === '' ? EMPTY : value];
    const words = this.#flavour === 'ucci' ? [name, ...text] : ['name', name, ...text.map((each) => `value ${each}`)];
    this.#connection.child.send(['setoption', ...words].join(' '));
  }

  chooseVariant(): void {
    const { game, variant } = this.#connection;
    const option = findOption(this.#declared, 'UCI_Variant');
    if (option?.type !== 'combo' || (variant === undefined && game.variants.length === 0)) return;
    const listed = game.variants.find((name) => option.choices.includes(name));
    // An engine that loads variants from a file did not know them when it made its list.
    const chosen = variant ?? listed ?? (this.#loadsVariants ? game.variants[0] : undefined);
    if (chosen === undefined) throw cannotPlay(game);
    this.set(option, chosen);
  }

  ready(): Promise<void> {
    return ask(this.#connection, 'isready', 'readyok');
  }

  async newGame(): Promise<void> {
    const { child } = this.#connection;
    if (this.#flavour === 'usi') await this.ready();
    child.send(this.#flavour === 'ucci' ? 'setoption newgame' : `${this.#flavour}newgame`);
    await this.ready();
  }

  async search(errand: Errand): Promise<SearchResult> {
    const { child } = this.#connection;
    const { options, position } = errand;
    const ucci = this.#flavour === 'ucci';
    this.#side = position.board.side;
    const limits = this.#limits(options);
    const roots = rootMoves(errand, ucci ? 'banned' : 'allowed');
    const go = [
      'go',
      ...(options.ponder ? ['ponder'] : options.drawOffered && ucci ? ['draw'] : []),
      ...(limits.length > 0 || (options.ponder && !ucci) ? limits : ['infinite']),
      ...(roots.length > 0 && !ucci ? ['searchmoves', ...roots] : []),
    ];
    const bans = roots.length > 0 && ucci ? [`banmoves ${roots.join(' ')}`] : [];
    child.send(this.#position(errand), ...bans, go.join(' '));

    let running = true;
    void errand.hit.then((later) => {
      // Only USI can give the clocks with the hit.
      const clocks = later && this.#flavour === 'usi' && limits.length === 0 ? this.#limits(later) : [];
      if (running && options.ponder && !errand.stopped.aborted) child.send(['ponderhit', ...clocks].join(' '));
    });
    try {
      return await untilReply(this.#connection, errand.stopped, 'stop', (line) => this.#hear(wordsOf(line), errand));
    } finally {
      running = false;
    }
  }

  endGame({ result }: GameEnd): void {
    if (this.#flavour !== 'usi') return;
    const decisive = result === '1-0' || result === '0-1';
    const verdict = !decisive ? 'draw' : (result === '1-0') === (this.#side === 0) ? 'win' : 'lose';
    this.#connection.child.send(`gameover ${verdict}`);
  }

  #solve(errand: Errand): Promise<MateResult | SearchResult> {
    const { time } = errand.options;
    this.#connection.child.send(this.#position(errand), `go mate ${time === undefined ? 'infinite' : Math.ceil(time)}`);
    return untilReply(this.#connection, errand.stopped, 'stop', (line): MateResult | SearchResult | undefined => {
      const words = wordsOf(line);
      // Engines that follow USI's first draft answer with `bestmove`.
      if (words[0] !== 'checkmate') return this.#hear(words, errand);
      if (words[1] === 'nomate') return { status: 'none' };
      if (words[1] === 'notimplemented') return { status: 'unsupported' };
      return words[1] === 'timeout' ? { status: 'timeout' } : { status: 'mate', moves: words.slice(1) };
    });
  }

  #position({ position: { start, moves } }: Errand): string {
    const root = start === undefined ? 'startpos' : `${this.#flavour === 'usi' ? 'sfen' : 'fen'} ${start}`;
    const { dropMark } = this.#connection.quirks;
    const list = dropMark ? moves.join(' ').replaceAll('*', dropMark) : moves.join(' ');
    return `position ${root}${list && ` moves ${list}`}`;
  }

  #limits(limits: Limits): string[] {
    const swapped = this.#flavour === 'usi' && this.#connection.quirks.swapsClocks;
    const side = swapped ? (this.#side === 0 ? 1 : 0) : this.#side;
    const context: GoContext = { flavour: this.#flavour, side, unit: this.#unit };
    const words = formatLimits(limits, context);
    if (this.#flavour !== 'ucci' || !this.#connection.quirks.bareUcciClock) return words;
    return words.filter((_, at) => ['time', 'depth', 'nodes'].includes(words[at - (at % 2)]));
  }

  #hear([first, ...words]: readonly string[], errand: Errand): SearchResult | undefined {
    if (first === 'info') errand.report(parseInfo(words, this.#flavour));
    if (first === 'nobestmove') return {};
    return first === 'bestmove' ? parseBestMove(words) : undefined;
  }
}

function parseBestMove([move, ...rest]: readonly string[]): SearchResult {
  if (move === 'resign') return { resign: true };
  if (move === 'win') return { declareWin: true };
  if (move === undefined || ['(none)', 'none', '0000'].includes(move)) return {};
  return {
    move,
    ...(rest[0] === 'ponder' && { ponder: rest[1] }),
    ...(rest.includes('resign') && { resign: true }),
    ...(rest.includes('draw') && { draw: true }),
  };
}
