// What a visitor downloads, in bytes of brotli at its highest setting.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { serve } from '../../web/tools/serve.ts';
import { launch, root } from '../browser/harness.mjs';

const dist = join(root, 'build/dist');
const compressedSize = (name) => brotliCompressSync(readFileSync(join(dist, name))).length;

/** Every file that has reached Chromium when the page first draws its stage and calculation. The core's second part is withheld. */
export async function filesBeforeFirstPicture() {
  const { server, url } = await serve(dist, 0);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.route('**/parts/core-*.wasm', () => {});
    await page.addInitScript(() => new MutationObserver(() => window.drawnAt ??= performance.now()).observe(document, { subtree: true, attributeFilter: ['data-redraws'] }));
    await page.goto(url);
    await page.locator('canvas[data-redraws]').waitFor();
    await page.getByRole('img', { name: /^Stage/ }).waitFor({ state: 'attached' });
    await page.getByRole('region', { name: 'Calculation' }).filter({ hasText: 'game frame' }).waitFor({ state: 'attached' });
    const addresses = await page.evaluate(() => performance.getEntriesByType('resource').filter(({ responseEnd }) => responseEnd <= window.drawnAt).map(({ name }) => name));
    const names = ['index.html', ...addresses.map((address) => address.slice(url.length))];
    if (!names.includes('core.wasm')) throw new Error(`the browser listed only ${names.join(', ')}`);
    return names;
  } finally {
    await browser.close();
    server.close();
  }
}

export async function downloadSizes() {
  const sizes = (await filesBeforeFirstPicture()).map(compressedSize);
  return { firstPicture: sizes.reduce((sum, size) => sum + size), singleFile: compressedSize('tickscope.html') };
}
