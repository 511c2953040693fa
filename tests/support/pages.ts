// Reads the examples out of the project's Markdown pages.

import { readFileSync } from 'node:fs';

/** The fenced blocks of a page, whose path starts at the root of the repository. */
export function blocksOf(page: string) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
  return Array.from(text.matchAll(/^```(\w+)\n(.*?)^```/gms), ([, language, code]) => ({ language, code }));
}

export function scriptsOf(page: string) {
  return blocksOf(page).flatMap(({ language, code }) => (language === 'js' ? [code] : []));
}
