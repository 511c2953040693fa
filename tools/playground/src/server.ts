// Serves a site from memory, on loopback only, and tells open pages when it changes.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Site } from './site.ts';

/** What a live page is told, when it connects and at every change. */
export interface SiteStatus {
  /** Changes whenever the files do. */
  readonly version: string;
  readonly building?: boolean;
  /** Why the spec as it now stands gives no game. */
  readonly error?: string;
}

const LOOPBACK = '127.0.0.1';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
  // Isolation lets the engine's threads share memory.
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
  'cross-origin-resource-policy': 'same-origin',
};

export class SiteServer {
  readonly #server: Server = createServer((request, response) => this.#answer(request, response));
  readonly #listeners: Set<ServerResponse> = new Set();
  #site: Site = new Map();
  #status: SiteStatus = { version: '' };

  /** Port 0 takes any that is free. Gives the address of the page. */
  async listen(port: number): Promise<string> {
    await once(this.#server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is in use; choose another with --port`) : error;
    });
    return `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}/`;
  }

  publish(site: Site): void {
    this.#site = site;
    this.#status = { version: crypto.randomUUID() };
    this.announce({});
  }

  announce(news: Omit<SiteStatus, 'version'>): void {
    this.#status = { version: this.#status.version, ...news };
    for (const listener of this.#listeners) this.#tell(listener);
  }

  async close(): Promise<void> {
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }

  #tell(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify(this.#status)}\n\n`);
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const reply = (status: number, type: string, body: string): void => {
      response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
    };
    const path = (request.url ?? '').split('?')[0].slice(1) || 'index.html';
    const file = this.#site.get(path);
    // Another site can point its own name at this address, but cannot hide that name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) reply(403, 'text/plain', 'Wrong host');
    else if (request.method !== 'GET' && request.method !== 'HEAD') reply(405, 'text/plain', 'Only GET and HEAD');
    else if (path === 'events') {
      response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
      this.#listeners.add(response.on('close', () => this.#listeners.delete(response)));
      this.#tell(response);
    } else if (file === undefined) reply(404, 'text/plain', 'Not found');
    else reply(200, TYPES[extname(path)] ?? 'text/plain', file);
  }
}
