// Serves the playground for one test, and works its page as a player would.

import { servePlayground } from '@plyforge/playground';
import { expect, onTestFinished } from 'vitest';

export const PATIENCE = { timeout: 60_000 };

export async function serve(game: string) {
  const playground = await servePlayground(game);
  onTestFinished(() => playground.close());
  return playground.url;
}

export async function visitWith(browser, url: string, options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  await page.waitForSelector('#table:visible, #spec-errors:visible', PATIENCE);
  const centre = async (selector: string) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [man, hint] = [(place) => `[data-place="${place}"]`, (square) => `.hint[data-square="${square}"]`];
  return {
    page,
    moves: () => page.locator('#moves button').allTextContents(),
    fen: () => page.inputValue('#fen'),
    alone: () => page.selectOption('#engine-side', ''),
    async type(...texts: string[]) {
      for (const text of texts) {
        await page.fill('#entry', text);
        await page.press('#entry', 'Enter');
      }
    },
    async click(from: string, to?: string) {
      await page.mouse.click(...(await centre(man(from))));
      if (to) await page.mouse.click(...(await centre(hint(to))));
    },
    async tap(from: string, to: string) {
      await page.touchscreen.tap(...(await centre(man(from))));
      await page.touchscreen.tap(...(await centre(hint(to))));
    },
    async drag(from: string, to: string) {
      await page.mouse.move(...(await centre(man(from))));
      await page.mouse.down();
      await page.mouse.move(...(await centre(hint(to))), { steps: 3 });
      await page.mouse.up();
    },
    centreOf: (place: string) => centre(man(place)),
  };
}
