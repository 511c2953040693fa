// The options of a UCI, USI or UCCI server: the engine's, and those that only concern the dialogue.

import { checkOptions, type EngineOption, findOption, optionKey } from '../engine/options.ts';
import { type Dialect, dialectOf } from '../game.ts';
import { EMPTY, formatOption } from '../wire/options.ts';
import { type Flavour, quote, splitFirst } from '../wire/text.ts';
import type { Host } from './host.ts';

const check = (name: string): EngineOption => ({ name, type: 'check', default: false });

/** Clients send these whether or not they were declared. */
const UNDECLARED = new Set(['hash', 'ponder', 'ucianalysemode', 'uciopponent']);

export class UciSettings {
  dialect: Dialect;
  /** Milliseconds in a unit of UCCI's clocks. */
  unit = 1000;
  /** UCCI: input waits until a search ends. */
  batch = false;
  /** The game that the client asked for, if it is not this one. */
  wrongVariant?: string;
  readonly #host: Host;
  readonly #flavour: Flavour;
  readonly #own: readonly EngineOption[];

  constructor(host: Host, flavour: Flavour) {
    this.#host = host;
    this.#flavour = flavour;
    this.dialect = dialectOf(host.game, flavour, false);
    const [variant] = host.game.variants;
    const own: Record<Flavour, EngineOption[]> = {
      uci: [{ name: 'UCI_Variant', type: 'combo', default: variant, choices: [variant] }],
      usi: [],
      ucci: [check('usemillisec'), check('batch'), { name: 'newgame', type: 'button' }],
    };
    this.#own = [check('Ponder'), ...own[flavour]];
  }

  declarations(): string[] {
    const hidden = (name: string): boolean =>
      findOption(this.#own, name) !== undefined || (optionKey(name) === 'chess960' && this.#flavour !== 'uci');
    const options = [...this.#host.engine.options.filter(({ name }) => !hidden(name)), ...this.#own];
    return options.map((option) => formatOption(option, this.#flavour));
  }

  /** Takes what follows `setoption`. */
  set(text: string): void {
    const host = this.#host;
    const [name, value] = parseSetting(text, this.#flavour);
    const key = optionKey(name);
    const isOn = (): boolean => checkOptions([check(name)], { [name]: value })[name] === true;
    if (key === 'ucivariant') this.#setVariant(value);
    else if (key === 'chess960' && host.has(key)) host.setChess960(isOn());
    else if (key === 'usemillisec') this.unit = isOn() ? 1 : 1000;
    else if (key === 'batch') this.batch = isOn();
    else if (key === 'newgame') host.track(host.engine.newGame());
    // In UCCI a hash size of 0 leaves the choice to the engine.
    else if (this.#flavour === 'ucci' && key === 'hash' && value === '0') return;
    else if (key === 'hash' && this.#flavour !== 'uci') host.suggest(name, value);
    else if (host.has(name) || !UNDECLARED.has(key)) host.configure(name, value);
  }

  #setVariant(variant: string): void {
    const { game } = this.#host;
    this.wrongVariant = game.variants.includes(variant.toLowerCase()) ? undefined : variant;
    if (this.wrongVariant !== undefined)
      throw new Error(`this engine plays ${game.variants[0]}, not ${quote(variant)}`);
    this.dialect = dialectOf(game, this.#flavour, true);
  }
}

function parseSetting(text: string, flavour: Flavour): [name: string, value: string] {
  const [first, rest] = splitFirst(text);
  if (first === 'name' && rest) {
    const divider = /\svalue(\s+|$)/.exec(rest);
    const value = divider ? rest.slice(divider.index + divider[0].length) : '';
    return [rest.slice(0, divider?.index).trim(), value === EMPTY ? '' : value];
  }
  if (flavour === 'ucci' && first) return [first, rest === EMPTY ? '' : rest];
  throw new Error(`write setoption ${flavour === 'ucci' ? 'NAME VALUE' : 'name NAME value VALUE'}`);
}
