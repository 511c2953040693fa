// `npm run bench:perft`: Plyforge beside its peers.

import { runCommand } from './harness/command.ts';
import { PERFT_COMPARISONS } from './perft/index.ts';

await runCommand('bench:perft', PERFT_COMPARISONS);
