// Finds what a source imports. It goes by the syntax tree, since comments hold examples and users' text.

import { type ESTree, parseSync, Visitor } from 'rolldown/utils';

export interface Specifier {
  readonly value: string;
  /** Where it stands, with its quotes. */
  readonly start: number;
  readonly end: number;
}

/** In the order of the text. */
export function specifiersIn(fileName: string, code: string): Specifier[] {
  const found: Specifier[] = [];
  const note = ({ source }: { source: ESTree.Expression | null }): void => {
    if (source?.type === 'Literal' && typeof source.value === 'string') found.push({ ...source, value: source.value });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(parseSync(fileName, code).program);
  return found.sort((a, b) => a.start - b.start);
}
