// A board in the browser for any game: served on loopback, or written out as a static site.

export { type Playground, type PlaygroundOptions, servePlayground, writePlayground } from './playground.ts';
