// Generates the learned evaluation's WebAssembly, and finds the network that goes with a game.

export { BEST_NETWORK, chooseNetwork, defaultTrainingFolder, readNetworkFile } from './choice.ts';
export { generateNetworkModule } from './embed.ts';
export { generateEvaluationKernel } from './evaluation-kernel.ts';
export { type FittingKernel, generateFittingKernel } from './fitting-kernel.ts';
