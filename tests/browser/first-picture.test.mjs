// The page while the second part of its core is still on its way.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unpackParts } from '../../web/src/core-parts.ts';
import { packPart } from '../../web/tools/split/pack.ts';
import { linkTo, root, textFile, useBrowser, User } from './harness.mjs';

const site = useBrowser();
const rest = '**/parts/core-*.wasm';
const drawn = (user) => user.page.locator('canvas[data-redraws]');

/** Opens the page and withholds the rest until `arrive` is called. */
async function visitSlowly(t, { hash = '', prepare, ...options } = {}) {
  const context = await site.newContext(t, { serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(60_000);
  const user = new User(await context.newPage());
  const { promise: arrived, resolve } = Promise.withResolvers();
  await user.page.route(rest, (route) => arrived.then(() => route.fallback()));
  await prepare?.(user.page);
  await Promise.all([user.page.waitForRequest(rest), user.page.goto(site.url + hash)]);
  return { user, arrive: () => Promise.all([resolve(), user.settle()]) };
}

for (const [width, height, deviceScaleFactor, colorScheme] of [[1200, 720, 1, 'dark'], [412, 730, 2, 'light']]) {
  test(`at ${width} by ${height}, the first picture is what the whole core draws`, async (t) => {
    // With the clock stopped, the whole core too stays at game frame 0.
    const prepare = (page) => page.addInitScript(() => performance.now = () => 0);
    const { user, arrive } = await visitSlowly(t, { viewport: { width, height }, deviceScaleFactor, colorScheme, prepare });
    await drawn(user).waitFor();
    assert.match(await user.text('Calculation'), /MYPUMP/);
    const first = await user.page.screenshot();
    const redraws = await drawn(user).getAttribute('data-redraws');
    arrive().catch(() => {});
    await user.page.waitForFunction((before) => Number(document.querySelector('canvas').dataset.redraws) >= Number(before) + 3, redraws);
    assert.ok(first.equals(await user.page.screenshot()));
  });
}

test('clicks and keys wait for the rest, in their order', async (t) => {
  const { user, arrive } = await visitSlowly(t);
  await drawn(user).waitFor();
  await user.page.mouse.click(...await user.point(user.find('button', 'Pause')));
  await user.page.mouse.click(...await user.point(user.find('tab', 'Keys')));
  await user.find('button', 'Light theme').press('Enter');
  await arrive();
  for (const [role, name] of [['button', 'Play'], ['region', 'Keys'], ['button', 'Dark theme']]) assert.equal(await user.find(role, name).count(), 1, name);
});

test('a tap waits, and counts once', async (t) => {
  const { user, arrive } = await visitSlowly(t, { hasTouch: true });
  await drawn(user).waitFor();
  await user.page.touchscreen.tap(...await user.point(user.find('button', 'Pause')));
  await arrive();
  assert.equal(await user.find('button', 'Play').count(), 1);
});

test('a file waits', async (t) => {
  const { user, arrive } = await visitSlowly(t);
  await drawn(user).waitFor();
  await user.page.locator('input[type=file]').setInputFiles(textFile('art.ini', '[EARLY]\nRate=180\n'));
  await arrive();
  assert.match(await user.text('Calculation'), /EARLY/);
});

test('a link shows no other picture first', async (t) => {
  const hash = linkTo({ files: { 'art.ini': '[LINKED]\nRate=180\n' }, subject: { kind: 'anim', id: 'LINKED' } });
  const prepare = (page) => page.addInitScript(() => new MutationObserver(() => {
    window.sawExample ||= document.getElementById('mirror')?.textContent.includes('MYPUMP');
  }).observe(document, { subtree: true, childList: true }));
  const { user, arrive } = await visitSlowly(t, { hash, prepare });
  await arrive();
  assert.match(await user.text('Calculation'), /LINKED/);
  assert.equal(await user.page.evaluate(() => window.sawExample), false);
});

test('a first part that lacks a function costs only the early picture', async (t) => {
  const core = readFileSync(join(root, 'build/wasm/core.wasm'));
  let warned;
  const prepare = async (page) => {
    warned = page.waitForEvent('console', (message) => message.text().startsWith('No first picture'));
    let count = 0;
    const lacking = new Set();
    const first = packPart(core, ({ isCode, start }) => {
      if (isCode && ++count % 101 === 0) lacking.add(start);
      return !lacking.has(start);
    });
    await page.route('**/core.wasm', (route) => route.fulfill({ body: first }));
    await page.route(rest, (route) => warned.then(() => route.fulfill({ body: packPart(core, ({ start }) => lacking.has(start)) })));
  };
  const { user, arrive } = await visitSlowly(t, { prepare });
  await warned;
  await arrive();
  await user.click('button', 'Pause');
  assert.equal(await user.find('button', 'Play').count(), 1);
});

test('a rest that cannot be had is named', async (t) => {
  const { user } = await visitSlowly(t, { prepare: (page) => page.route(rest, (route) => route.fulfill({ status: 404, body: 'Not found' })) });
  await user.page.getByText(/has stopped: parts\/core-\w+\.wasm could not be downloaded/).waitFor();
});

test('packing gives back any function, whatever its bytes', () => {
  let seed = 1;
  const random = () => (seed = Math.imul(seed, 1664525) + 1013904223) >>> 24;
  for (let round = 0; round < 500; round++) {
    const body = [0, ...Array.from({ length: random() % 100 }, random), 0x0B];
    const module = Uint8Array.of(0, 0x61, 0x73, 0x6D, 1, 0, 0, 0, 10, body.length + 2, 1, body.length, ...body, 11, 2, random(), random());
    assert.deepEqual(unpackParts(packPart(module, ({ isCode }) => isCode), packPart(module, ({ isCode }) => !isCode)), module);
  }
});
