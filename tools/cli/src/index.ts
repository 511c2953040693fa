// The API of the `plyforge` package.

export type { Rules } from '@plyforge/contract';
export { type GenerateSortersOptions, generateSorters } from '@plyforge/sorters';
