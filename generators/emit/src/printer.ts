// Links modules to each other and prints them through ts-morph.

import { IndentationText, Project, QuoteKind, type StatementStructures, StructureKind } from 'ts-morph';
import type { Declaration, Module } from './module.ts';

/** Source text by file name. */
export type SourceFiles = ReadonlyMap<string, string>;

export interface PrintOptions {
  /** The comment line that heads every file. */
  readonly header: string;
  /** The names to export. Declarations that these never reach are left out. */
  readonly exports: readonly string[];
  /** Names that come from packages, by specifier. Write a type as `type Name`. */
  readonly externals?: Readonly<Record<string, readonly string[]>>;
  /** If given, an `index.ts` with this first comment re-exports the public names. */
  readonly index?: string;
}

interface Origin {
  readonly specifier: string;
  readonly isType: boolean;
  readonly declaration?: Declaration;
}

const LINE_WIDTH = 110;

export function printModules(modules: readonly Module[], options: PrintOptions): SourceFiles {
  const origins = findOrigins(modules, options);
  const reached = reach(options.exports, origins);
  const kept = modules
    .map((module) => ({ module, declarations: module.declarations.filter(({ name }) => reached.has(name)) }))
    .filter(({ declarations }) => declarations.length > 0)
    .map(({ module, declarations }) => {
      const used = new Set(declarations.flatMap(({ uses }) => [...uses]));
      const imports = [...used].filter((name) => origins.has(name) && !module.has(name));
      return { module, declarations, imports };
    });
  const exported = new Set([...options.exports, ...kept.flatMap(({ imports }) => imports)]);

  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces, quoteKind: QuoteKind.Single },
  });
  const files = new Map<string, string>();
  const print = (name: string, purpose: string, statements: StatementStructures[]): void => {
    const comment = [options.header, ...purpose.split('\n')].map((line) => `// ${line}`.trimEnd()).join('\n');
    const body = project.createSourceFile(`${name}.ts`, { statements }).getFullText();
    files.set(`${name}.ts`, `${comment}\n\n${body}`);
  };
  for (const { module, declarations, imports } of kept) {
    print(module.name, module.purpose, [
      ...link(StructureKind.ImportDeclaration, imports, origins),
      ...declarations.map(({ name, structure }) => structure(exported.has(name))),
    ]);
  }
  if (options.index) print('index', options.index, link(StructureKind.ExportDeclaration, options.exports, origins));
  return files;
}

function findOrigins(modules: readonly Module[], { externals = {} }: PrintOptions): Map<string, Origin> {
  const origins = new Map<string, Origin>();
  const add = (name: string, origin: Origin): void => {
    if (origins.has(name)) throw new Error(`${name} is declared twice, the second time in ${origin.specifier}`);
    origins.set(name, origin);
  };
  for (const [specifier, names] of Object.entries(externals)) {
    for (const name of names) add(name.replace(/^type /, ''), { specifier, isType: name.startsWith('type ') });
  }
  for (const module of modules) {
    for (const declaration of module.declarations) {
      add(declaration.name, { specifier: `./${module.name}.ts`, isType: declaration.isType ?? false, declaration });
    }
  }
  return origins;
}

function reach(roots: readonly string[], origins: ReadonlyMap<string, Origin>): Set<string> {
  const missing = roots.filter((name) => !origins.has(name));
  if (missing.length > 0) throw new Error(`no module declares ${missing.join(', ')}`);
  // A Set's iterator also visits what is added on the way.
  const reached = new Set(roots);
  for (const name of reached) {
    for (const used of origins.get(name)?.declaration?.uses ?? []) reached.add(used);
  }
  return reached;
}

/** One import or re-export for each file that the names come from. */
function link(
  kind: StructureKind.ImportDeclaration | StructureKind.ExportDeclaration,
  names: readonly string[],
  origins: ReadonlyMap<string, Origin>,
): StatementStructures[] {
  const specifiers = new Set(names.map((name) => origins.get(name)?.specifier ?? ''));
  const sortKey = (specifier: string): string => specifier.replace(/^\./, '~');
  return [...specifiers]
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .map((moduleSpecifier) => {
      const own = names.filter((name) => origins.get(name)?.specifier === moduleSpecifier).sort();
      const isTypeOnly = own.every((name) => origins.get(name)?.isType);
      const labels = own.map((name) => (!isTypeOnly && origins.get(name)?.isType ? `type ${name}` : name));
      const list = wrap(labels, moduleSpecifier.length);
      return kind === StructureKind.ImportDeclaration
        ? { kind, moduleSpecifier, isTypeOnly, namedImports: (writer) => void writer.write(list) }
        : { kind, moduleSpecifier, isTypeOnly, namedExports: (writer) => void writer.write(list) };
    });
}

function wrap(labels: readonly string[], reserved: number): string {
  const lines = [''];
  for (const label of labels) {
    if (lines[lines.length - 1].length + label.length + reserved > LINE_WIDTH - 20) lines.push('');
    lines[lines.length - 1] += `${label}, `;
  }
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .slice(0, -1);
}
