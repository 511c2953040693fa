import { expect, test } from 'vitest';
import type { Observation } from './engine.ts';
import { createSearch } from './search.ts';

const untilStopped = (options: Observation = {}) =>
  createSearch(options, async ({ stopped, report }) => {
    report({ depth: 1 });
    report({ depth: 2 });
    if (!stopped.aborted) await new Promise((resolve) => stopped.addEventListener('abort', resolve));
    return 'best so far';
  });

test('leaving the loop over its reports stops a search', async () => {
  const search = untilStopped();
  for await (const { depth } of search) if (depth === 2) break;
  expect(await search).toBe('best so far');
});

test('an aborted signal stops a search, which still resolves', async () => {
  expect(await untilStopped({ signal: AbortSignal.abort() })).toBe('best so far');
});

test('a failure is thrown from the loop, after the reports before it', async () => {
  const depths: unknown[] = [];
  const search = createSearch({}, async ({ report }) => {
    report({ depth: 1 });
    throw new Error('broken');
  });
  const read = async () => {
    for await (const { depth } of search) depths.push(depth);
  };
  await expect(read()).rejects.toThrow('broken');
  expect(depths).toEqual([1]);
});
