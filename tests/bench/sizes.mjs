// What a visitor downloads, and what a copy of the single file weighs.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { serve } from '../../web/tools/serve.ts';
import { launch, User } from '../browser/harness.mjs';
import { built, figure } from './support.mjs';

const kilobytes = (bytes) => `${figure(bytes / 1000)} kB`;
const sized = (work, bytes, most) => [{ work, ours: kilobytes(bytes), target: `at most ${kilobytes(most)}`, met: bytes <= most }];

/** Each request that reaches the server on a first visit, until a click on Pause has turned it into Play. */
async function requestsUntilAnswer() {
  const [{ server, url }, browser] = await Promise.all([serve(built('dist'), 0), launch()]);
  const requests = [];
  server.on('request', (request) => requests.push(request.url));
  try {
    // The service worker copies the rest of the site in the background, which no click waits for.
    const user = new User(await (await browser.newContext({ serviceWorkers: 'block' })).newPage());
    await user.page.goto(url);
    await user.page.mouse.click(...await user.point(user.find('button', 'Pause')));
    await user.find('button', 'Play').waitFor({ state: 'attached' });
    return [...requests];
  } finally {
    await browser.close();
    server.close();
  }
}

export async function download() {
  const requests = await requestsUntilAnswer();
  assert.ok(requests.some((path) => path.endsWith('.wasm')), `the browser asked only for ${requests.join(', ')}`);
  const sizes = requests.map((path) => brotliCompressSync(readFileSync(built(`dist${path === '/' ? '/index.html' : path}`))).length);
  return sized('Downloaded until the page answers a click, brotli', sizes.reduce((sum, size) => sum + size), 800_000);
}

export const singleFile = () => sized('The single file, on disk', statSync(built('dist/tickscope.html')).size, 2_500_000);
