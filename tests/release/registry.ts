// A Verdaccio on loopback. It has no uplink, so nothing that is sent to it goes any further.

import { once } from 'node:events';
import { runServer } from 'verdaccio';
import type { Project } from './project.ts';

export interface Registry {
  readonly url: string;
  /** Sends npm here, whatever the user's own configuration says. */
  readonly env: NodeJS.ProcessEnv;
  close(): void;
}

/** Keeps its files in `home`. */
export async function startRegistry(home: Project): Promise<Registry> {
  const server = await runServer({
    self_path: home.folder,
    storage: home.path('storage'),
    max_body_size: '100mb',
    web: { enable: false },
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'fatal' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `//127.0.0.1:${server.address().port}/`;
  const url = `http:${address}`;
  // npm will not publish without a token, and this registry takes any.
  home.write('npmrc', `registry=${url}\n@plyforge:registry=${url}\n${address}:_authToken=none\n`);
  return {
    url,
    env: { npm_config_registry: url, npm_config_userconfig: home.path('npmrc'), npm_config_cache: home.path('cache') },
    close: () => server.close().closeAllConnections(),
  };
}
