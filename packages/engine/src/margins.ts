// The search's margins as an Engine's options. Only a package that carries margins has the kernel to set them.

import type { EngineOption, OptionValues } from '@plyforge/protocol/engine';
import { MARGIN_NAMES, MARGIN_RANGES, type MarginName } from '@plyforge/search/margin-ranges';
import { margins } from '@plyforge/search/margins';
import { MUST_CAPTURE, TESTS_FOR_MATE, TRUSTS_MATERIAL } from '@plyforge/search/traits';
import { CARRIED } from '#margins';

/** Whether the game's search ever reads it. */
function applies(name: MarginName): boolean {
  if (name === 'lateMoves' && MUST_CAPTURE) return true;
  if (!TRUSTS_MATERIAL) return name.endsWith('Relief') || name === 'singularMargin';
  return TESTS_FOR_MATE || !name.startsWith('razor');
}

export const MARGIN_OPTIONS: readonly EngineOption[] = CARRIED
  ? [
      { name: 'Use Tuning', type: 'check', default: true },
      ...MARGIN_NAMES.filter(applies).map((name): EngineOption => {
        const [min, max] = MARGIN_RANGES[name];
        return { name, type: 'spin', default: CARRIED?.[name] ?? margins[name], min, max };
      }),
    ]
  : [];

/** What the kernel is to search with under these settings, or `undefined` if its margins are constants. */
export function marginsOf(settings: OptionValues = {}): number[] | undefined {
  const chosen = settings['Use Tuning'] === false ? margins : { ...margins, ...CARRIED, ...settings };
  return CARRIED && MARGIN_NAMES.map((name) => chosen[name]);
}
