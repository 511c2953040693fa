// Rewrites a bundled ES module so that V8 can treat its functions and tables as constants.
//
// At a module's top level V8 assumes that a function declaration may be assigned to, and it keeps every
// export in a cell, even for the module's own use. Either costs a load and a check at each call. So
// functions become `const`, and what is exported is a second name for each constant.

import { type ESTree, parseSync } from 'rolldown/utils';

/** The module must be in no import cycle, since its functions are no longer hoisted for other modules. */
export function withConstantBindings(code: string): string {
  const { body } = parseSync('chunk.js', code).program;
  const constants = new Set(body.flatMap(constantsOf));
  const imports: string[] = [];
  const functions: string[] = [];
  const rest: string[] = [];
  let end = 0;
  for (const statement of body) {
    const comments = code.slice(end, statement.start);
    const text = code.slice(statement.start, statement.end);
    end = statement.end;
    if (statement.type === 'ImportDeclaration') imports.push(comments + text);
    else if (statement.type === 'FunctionDeclaration')
      functions.push(`${comments}const ${statement.id?.name} = ${text};`);
    else if (statement.type === 'ExportNamedDeclaration' && !statement.source && !statement.declaration) {
      rest.push(comments + exportSecondNames(statement.specifiers, constants));
    } else rest.push(comments + text);
  }
  // Functions go first, as hoisting had them: the statements that fill tables call them.
  return [...imports, ...functions, ...rest].map((part) => `${part.trim()}\n`).join('');
}

function constantsOf(statement: ESTree.Statement | ESTree.Directive): string[] {
  if (statement.type === 'FunctionDeclaration' && statement.id) return [statement.id.name];
  if (statement.type !== 'VariableDeclaration' || statement.kind !== 'const') return [];
  return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
}

function exportSecondNames(specifiers: readonly ESTree.ExportSpecifier[], constants: ReadonlySet<string>): string {
  const nameOf = (node: ESTree.ModuleExportName): string => ('name' in node ? node.name : JSON.stringify(node.value));
  const second = (name: string): string => (constants.has(name) ? `${name}$exported` : name);
  const locals = new Set(specifiers.map(({ local }) => nameOf(local)).filter((name) => constants.has(name)));
  const list = specifiers.map(({ local, exported }) => `${second(nameOf(local))} as ${nameOf(exported)}`);
  return [...[...locals].map((name) => `const ${second(name)} = ${name};`), `export { ${list.join(', ')} };`].join(
    '\n',
  );
}
