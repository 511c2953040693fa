// Reads spec files into validated Rules.

export { loadIni } from './ini/load.ts';
export { jsonSchemaText } from './json-schema.ts';
export { type Problem, SpecError } from './problems.ts';
export type { Spec } from './spec.ts';
export { suggestion } from './suggestion.ts';
export type { Catalogue } from './yaml/inheritance.ts';
export { type LoadedSpec, loadYaml } from './yaml/load.ts';
