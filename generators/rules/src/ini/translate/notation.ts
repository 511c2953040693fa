// Checks a piece's Betza notation for the forms to which Fairy-Stockfish gives a meaning of its own.

import { directionsOf, readBetza, readTerms, UNLIMITED } from '../../betza.ts';
import { Fault } from '../../problems.ts';
import { MAX_BETZA } from '../../spec.ts';

const PAIR = /^([fbv][lrsh]|[lrs][fbvh])$/;

/** Throws a `Fault`. */
export function checkNotation(betza: string): void {
  if (betza.length > MAX_BETZA) throw new Fault('the notation is too long', `keep to ${MAX_BETZA} characters`);
  readBetza(betza);
  for (const { text, modifiers, atom, range } of readTerms(betza)) {
    if ('KQ'.includes(atom) && directionsOf(modifiers).some((direction) => PAIR.test(direction))) {
      throw new Fault(`the pair of directions in "${text}" is ambiguous`, 'write its W and F parts apart');
    }
    if (modifiers.includes('i') && (modifiers.includes('c') || !modifiers.includes('m'))) {
      throw new Fault(`"${text}" captures, and an initial move cannot`, 'mark it with m');
    }
    if (modifiers.includes('p') && range < UNLIMITED) {
      throw new Fault(`"${text}" counts its range from before the hop, which is not supported`, 'drop the range');
    }
  }
}
