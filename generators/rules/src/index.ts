// Reads spec files into validated Rules.

export { type Problem, SpecError } from './problems.ts';
export { suggestion } from './suggestion.ts';
export { type Catalogue, loadYaml } from './yaml/load.ts';
