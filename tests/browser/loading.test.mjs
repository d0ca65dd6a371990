// The page while its core is still on its way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textFile, useBrowser, User } from './harness.mjs';

const site = useBrowser();

async function visitWithCore(t, answer) {
  const user = new User(await (await site.newContext(t, { serviceWorkers: 'block' })).newPage());
  await user.page.route('**/parts/core-*.wasm', answer);
  await user.page.goto(site.url, { waitUntil: 'domcontentloaded' });
  return user;
}

test('a file that is picked before the core has arrived waits for it', async (t) => {
  const { promise: arrived, resolve: arrive } = Promise.withResolvers();
  const user = await visitWithCore(t, (route) => arrived.then(() => route.fallback()));
  await user.page.locator('input[type=file]').setInputFiles(textFile('art.ini', '[EARLY]\nRate=180\n'));
  assert.match(await user.page.locator('#notice').textContent(), /^Loading/);
  arrive();
  await user.settle();
  assert.match(await user.text('Calculation'), /EARLY/);
});

test('a core that cannot be had is named', async (t) => {
  const user = await visitWithCore(t, (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await user.page.getByText(/has stopped: parts\/core-\w+\.wasm could not be downloaded/).waitFor();
});
