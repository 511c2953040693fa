import { expect, test } from 'vitest';
import { withConstantBindings } from './constant-bindings.ts';

const MODULE = `import { sep } from 'node:path';
const TABLE = [double(1), double(2)];
let calls = 0;
/** 倍 */
function double(n) { return 2 * n; }
async function* count() { yield ++calls; }
export { TABLE, calls, count, double, double as default, sep };
`;

test('no function declaration is left, and no constant is itself exported', () => {
  const code = withConstantBindings(MODULE);
  expect(code).toContain('/** 倍 */\nconst double = function');
  expect(code).not.toMatch(/^(async )?function/m);
  expect(code).toContain('TABLE$exported as TABLE');
});

test('the module means what it meant', async () => {
  const module = await import(
    `data:text/javascript;base64,${Buffer.from(withConstantBindings(MODULE)).toString('base64')}`
  );
  expect(module.TABLE).toEqual([2, 4]);
  expect(module.default).toBe(module.double);
  await module.count().next();
  expect(module.calls).toBe(1);
});
