// Finds the network that goes with a game, and builds the code that fits one.

export {
  BEST_NETWORK,
  chooseNetwork,
  chooseTrainedNetwork,
  defaultTrainingFolder,
  derivedNetwork,
  readNetworkFile,
} from './choice.ts';
export { buildFittingKernel } from './fitting/build.ts';
