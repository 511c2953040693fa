// Serves an engine over XBoard's protocol, CECP version 2.

import { clip, messageOf, splitFirst } from '../wire/text.ts';
import type { Host, Session } from './host.ts';
import { CHESS960, features, parseResult, variantsOf } from './xboard-features.ts';
import { XboardPlayer } from './xboard-player.ts';

/** Commands that ask for nothing which this engine does. */
const IGNORED = new Set([
  ...['xboard', 'accepted', 'rejected', 'random', 'computer', 'name', 'rating', 'ics', 'egtpath'],
  ...['white', 'black', '.', 'lift', 'put', 'hover'],
]);

const LIKE_A_MOVE = /^([a-p]\d+[a-p]\d+\S?|\+?[A-Za-z]@[a-p]\d+|[O0]-[O0](-[O0])?)$/;

export class XboardSession implements Session {
  readonly #host: Host;
  readonly #player: XboardPlayer;
  #wrongVariant = false;

  constructor(host: Host) {
    this.#host = host;
    this.#player = new XboardPlayer(host);
    this.#reset();
  }

  handle(line: string): void {
    const [command, rest] = splitFirst(line);
    const player = this.#player;
    const ply = player.hasGame ? player.game.moves.length : 0;
    if (IGNORED.has(command) || player.clock.obey(command, rest, ply)) return;
    if (this.#obeySetting(command, rest) || this.#obeyPlay(command, rest)) return;
    if (!LIKE_A_MOVE.test(line)) throw new Error('unknown command');
    this.#userMove(line);
  }

  complain(message: string, line?: string): void {
    this.#host.send(line === undefined ? `tellusererror ${message}` : `Error (${message}): ${clip(line)}`);
  }

  lose(head: string): void {
    if (head.startsWith('setboard')) this.#player.forget();
  }

  stop(patient: boolean): void {
    this.#player.pondering = false;
    if (!this.#player.moving) this.#player.abort();
    else if (!patient) this.#player.moveNow();
  }

  #obeySetting(command: string, rest: string): boolean {
    const host = this.#host;
    const player = this.#player;
    switch (command) {
      case 'protover':
        host.send(...features(host));
        break;
      case 'ping':
        host.sendWhenIdle(`pong ${rest}`);
        break;
      case 'post':
      case 'nopost':
        player.posting = command === 'post';
        break;
      case 'hard':
      case 'easy':
        player.pondering = command === 'hard';
        if (!player.pondering) this.#interrupt(() => {});
        break;
      case 'memory':
      case 'cores':
        this.#interrupt(() => host.suggest(command, rest));
        break;
      case 'option': {
        const [name, ...value] = rest.split('=');
        this.#interrupt(() => host.configure(name.trim(), value.join('=')));
        break;
      }
      case 'hint':
        if (player.hint) host.send(`Hint: ${player.game.board.write(player.hint, 'xboard')}`);
        break;
      case 'bk':
        host.send(' no book', '');
        break;
      case 'quit':
        player.abort();
        host.link.quit();
        break;
      default:
        return false;
    }
    return true;
  }

  #obeyPlay(command: string, rest: string): boolean {
    const host = this.#host;
    const player = this.#player;
    switch (command) {
      case 'new':
        player.abort();
        host.track(host.engine.newGame());
        this.#reset();
        break;
      case 'variant':
        this.#setVariant(rest);
        break;
      case 'setboard':
        this.#setBoard(rest);
        break;
      case 'edit':
        player.forget();
        throw new Error('use setboard');
      case 'usermove':
        this.#userMove(rest);
        break;
      case 'go':
        player.side = player.game.board.side;
        player.analysing = false;
        if (!player.moving) player.think();
        break;
      case 'playother':
        player.abort();
        player.side = player.game.board.side === 0 ? 1 : 0;
        break;
      case 'force':
        player.side = undefined;
        if (!player.analysing) player.abort();
        break;
      case 'result':
      case 'exit':
      case 'analyze':
        player.abort();
        player.side = undefined;
        player.analysing = command === 'analyze';
        if (command === 'result') host.track(host.engine.endGame?.(parseResult(rest)));
        player.analyse();
        break;
      case '?':
        player.moveNow();
        break;
      case 'draw':
        player.drawOffered = true;
        break;
      case 'undo':
      case 'remove':
        player.takeBack(command === 'undo' ? 1 : 2);
        break;
      case 'exclude':
      case 'include':
        this.#exclude(rest, command === 'exclude');
        break;
      default:
        return false;
    }
    return true;
  }

  /** The engine would make a change wait for a search that never ends, so that starts again. */
  #interrupt(change: () => void): void {
    if (!this.#player.moving) this.#player.abort();
    change();
    this.#player.analyse();
  }

  #reset(): void {
    const player = this.#player;
    this.#wrongVariant = false;
    this.#host.setChess960(false);
    player.side = 1;
    player.drawOffered = false;
    player.clock.newGame();
    player.setUp();
  }

  #setVariant(variant: string): void {
    const host = this.#host;
    this.#player.forget();
    this.#wrongVariant = ![...variantsOf(host), ...host.game.variants].includes(variant);
    if (this.#wrongVariant) throw new Error('unsupported variant');
    host.setChess960(variant === CHESS960);
    host.send(...host.game.xboard.setup);
    this.#player.setUp();
  }

  #setBoard(fen: string): void {
    if (this.#wrongVariant) throw new Error('unsupported variant');
    try {
      this.#player.setUp(fen);
    } catch (error) {
      this.complain(`Illegal position: ${messageOf(error)}`);
    }
  }

  #userMove(text: string): void {
    const player = this.#player;
    const move = player.hasGame && !player.moving ? player.game.board.read(text, 'xboard') : undefined;
    const why = player.moving ? ' (not your turn)' : player.hasGame ? '' : ' (no legal position)';
    if (move === undefined) this.#host.send(`Illegal move${why}: ${clip(text)}`);
    else player.receive(move);
  }

  #exclude(text: string, excluded: boolean): void {
    const player = this.#player;
    const { board } = player.game;
    for (const move of text === 'all' ? board.moves() : [board.read(text, 'xboard')]) {
      if (move === undefined) throw new Error('illegal move');
      if (excluded) player.excluded.add(move);
      else player.excluded.delete(move);
    }
    player.analyse();
  }
}
