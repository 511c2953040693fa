import { expect, test } from 'vitest';
import { jsonSchemaText } from './json-schema.ts';

// After a change to the format: npx vitest run json-schema --update
test('the committed JSON Schema is that of the spec format', async () => {
  await expect(jsonSchemaText()).toMatchFileSnapshot('../spec.schema.json');
});
