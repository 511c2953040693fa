// `npm run bench`: generated code against handwritten code and peers.

import { runCommand } from './harness/command.ts';

await runCommand('bench', []);
