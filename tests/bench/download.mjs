// What a visitor downloads, in bytes of brotli at its highest setting.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { serve } from '../../web/tools/serve.ts';
import { launch, root } from '../browser/harness.mjs';

const dist = join(root, 'build/dist');
const compressedSize = (name) => brotliCompressSync(readFileSync(join(dist, name))).length;

/** Every file that Chromium is given until the page shows its stage and calculation. The core's second part is withheld. */
export async function filesBeforeFirstPicture() {
  const { server, url } = await serve(dist, 0);
  const browser = await launch();
  try {
    const names = new Set();
    server.on('request', (request) => names.add(request.url.slice(1) || 'index.html'));
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.route('**/parts/core-*.wasm', () => {});
    await page.goto(url);
    await page.locator('canvas[data-redraws]').waitFor();
    await page.getByRole('img', { name: /^Stage/ }).waitFor({ state: 'attached' });
    await page.getByRole('region', { name: 'Calculation' }).filter({ hasText: 'game frame' }).waitFor({ state: 'attached' });
    return [...names];
  } finally {
    await browser.close();
    server.close();
  }
}

export async function downloadSizes() {
  const sizes = (await filesBeforeFirstPicture()).map(compressedSize);
  return { firstPicture: sizes.reduce((sum, size) => sum + size), singleFile: compressedSize('tickscope.html') };
}
