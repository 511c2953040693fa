// Splits a variants.ini file into sections of `key = value` entries, each with its line.

import type { Place, Problem } from '../problems.ts';

export interface Entry extends Place {
  readonly value: string;
}

export interface Section {
  readonly name: string;
  readonly parent?: string;
  readonly header: Place;
  /** Of a repeated key, the last. */
  readonly entries: Map<string, Entry>;
  /** Lines that cannot be read. They matter only if the section is used. */
  readonly problems: Problem[];
}

export function readSections(file: string, text: string): Section[] {
  const sections: Section[] = [];
  for (const [index, raw] of text.split('\n').entries()) {
    const content = raw.replace(/[#;].*/s, '').trim();
    const place = { file, line: index + 1 };
    if (content.startsWith('[')) sections.push(readHeader({ ...place, key: content }));
    const section = sections.at(-1);
    if (content === '' || content.startsWith('[') || !section) continue;

    const equals = content.indexOf('=');
    const [key, value] = [content.slice(0, equals).trim(), content.slice(equals + 1).trim()];
    if (equals > 0) section.entries.set(key, { ...place, key, value });
    else section.problems.push({ ...place, key: content, cause: 'is no setting', fix: 'write "key = value"' });
  }
  return sections;
}

function readHeader(header: Place): Section {
  const [name, parent] = header.key.slice(1).split(']')[0].split(':');
  const wellFormed = /^\[[^:\]]+(:[^:\]]+)?\]$/.test(header.key);
  const problems = wellFormed ? [] : [{ ...header, cause: 'is no header', fix: 'write [name] or [name:parent]' }];
  return { name: name.trim(), parent: parent?.trim() || undefined, header, entries: new Map(), problems };
}
