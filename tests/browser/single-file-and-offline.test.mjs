// The single file from file://, and the site with no network and across releases.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeRelease } from '../../web/tools/release.ts';
import { serve } from '../../web/tools/serve.ts';
import { root, useBrowser, User } from './harness.mjs';

const site = useBrowser();
const dist = join(root, 'build/dist');

function newFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function newUser(t) {
  const context = await site.browser.newContext({ viewport: { width: 1000, height: 600 }, permissions: ['clipboard-read', 'clipboard-write'] });
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return new User(await context.newPage());
}

async function open(user, address) {
  await user.page.goto(address);
  await user.settle();
  await user.click('button', 'Pause');
}

async function assertEditorAndLessonOpen(user) {
  await user.click('button', 'Source');
  assert.match(await user.page.locator('.cm-content').textContent(), /\[\w+\]/);
  await user.click('button', 'Close the source');
  await user.choose('Lessons', 'Game frames and real time');
  assert.equal(await user.find('region', 'Lesson').count(), 1);
}

/** Copies of the site, at those paths of one origin. */
async function newHost(t, ...paths) {
  const folder = newFolder(t);
  for (const path of paths) cpSync(dist, join(folder, path), { recursive: true });
  const { server, url } = await serve(folder, 0);
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { folder, url, stop };
}

/** Marks the page and its script, so that each tells which release it is of. */
async function publish(t, folder, mark) {
  const built = newFolder(t);
  cpSync(dist, built, { recursive: true });
  writeFileSync(join(built, 'index.html'), readFileSync(join(dist, 'index.html'), 'utf8').replace('<body', `<body data-page="${mark}"`));
  writeFileSync(join(built, 'main.js'), `document.body.dataset.script = '${mark}';${readFileSync(join(dist, 'main.js'), 'utf8')}`);
  await writeRelease(built);
  cpSync(built, folder, { recursive: true });
}
const marksOf = (user) => user.page.evaluate(() => [document.body.dataset.page, document.body.dataset.script]);
const cacheNames = (user) => user.page.evaluate(() => caches.keys());

function untilCached(user, folder) {
  return user.page.evaluate(async (release) => {
    const scope = new URL('.', location).href;
    for (let tries = 0; tries < 1200; tries++, await new Promise((resolve) => setTimeout(resolve, 50))) {
      const names = (await caches.keys()).filter((name) => name.includes(` ${scope} `));
      const worker = navigator.serviceWorker.controller;
      if (names.length === 1 && names[0].endsWith(release) && worker?.state === 'activated' && worker.scriptURL === `${scope}service-worker.js`) return;
    }
    throw new Error(`${release} was never kept alone, among ${await caches.keys()}`);
  }, readFileSync(join(folder, 'release.txt'), 'utf8').trim());
}

test('the single file has the editor, lessons and notices from file://, and its links open elsewhere', async (t) => {
  const file = join(newFolder(t), 'my copy.html');
  cpSync(join(dist, 'tickscope.html'), file);
  const user = await newUser(t);
  const requests = [];
  user.page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await open(user, pathToFileURL(file).href);
  assert.match(await user.text('Calculation'), /MYPUMP/);

  await user.select('MYSILO');
  await user.click('button', 'Share');
  const link = await user.page.evaluate(() => navigator.clipboard.readText());
  await user.click('button', 'Help and shortcuts');
  const textBehind = async (name) => {
    const [opened] = await Promise.all([user.page.context().waitForEvent('page'), user.find('link', name).press('Enter')]);
    return opened.locator('pre').textContent().finally(() => opened.close());
  };
  assert.equal(await textBehind(/^Dear ImGui/), readFileSync(join(dist, 'notices.txt'), 'utf8').replaceAll('\r\n', '\n'));
  assert.match(await textBehind(/^AnimIdle: /), /guides are on the Tickscope site/);
  await assertEditorAndLessonOpen(user);
  assert.deepEqual(requests, [pathToFileURL(file).href]);

  await user.page.goto(link);
  await user.page.reload();
  await user.settle();
  assert.match(await user.text('Calculation'), /MYSILO/);
  await open(user, site.url);
  assert.match(await user.text('Calculation'), /MYPUMP/);
  await user.press('Control+V');
  assert.match(await user.text('Calculation'), /MYSILO/);
});

test('a single file that is cut short says so', async (t) => {
  const file = join(newFolder(t), 'cut.html');
  writeFileSync(file, readFileSync(join(dist, 'tickscope.html')).subarray(0, -20_000));
  const { page } = await newUser(t);
  await page.goto(pathToFileURL(file).href);
  await page.getByText('has stopped: this file is damaged or cut short').waitFor();
});

test('after one visit, every file of the site is there with no network', async (t) => {
  const host = await newHost(t, 'a/b');
  const user = await newUser(t);
  await open(user, `${host.url}a/b/`);
  await untilCached(user, dist);
  host.stop();
  await open(user, `${host.url}a/b/?from=elsewhere`);
  assert.match(await user.text('Calculation'), /MYPUMP/);
  await assertEditorAndLessonOpen(user);
  const names = readdirSync(dist, { recursive: true }).filter((name) => statSync(join(dist, name)).isFile() && !/^(tickscope\.|release\.txt|service-worker)/.test(name));
  const sizes = await user.page.evaluate((all) => Promise.all(all.map(async (name) => (await (await fetch(name)).blob()).size)), names);
  assert.deepEqual(sizes, names.map((name) => statSync(join(dist, name)).size));
});

test('a new release shows on the next visit, replaces the old one whole, and leaves another copy alone', async (t) => {
  const host = await newHost(t, '.', 'inner');
  const [outer, inner] = [host.folder, join(host.folder, 'inner')];
  const user = await newUser(t);
  const visit = async (path) => {
    await open(user, host.url + path);
    return marksOf(user);
  };
  await publish(t, outer, 'first');
  await publish(t, inner, 'inner');
  await visit('');
  await untilCached(user, outer);
  assert.deepEqual(await visit('inner/'), ['inner', 'inner']);
  await untilCached(user, inner);

  await publish(t, outer, 'second');
  assert.deepEqual(await visit(''), ['second', 'second']);
  await untilCached(user, outer);
  assert.equal((await cacheNames(user)).length, 2);

  // As when a host is caught halfway through an upload.
  await publish(t, outer, 'third');
  appendFileSync(join(outer, 'page.css'), '\n');
  assert.deepEqual(await visit(''), ['third', 'third']);
  const state = await user.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === 'installing') await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker?.state ?? 'redundant';
  });
  assert.equal(state, 'redundant');

  host.stop();
  assert.deepEqual(await visit(''), ['second', 'second']);
  assert.deepEqual(await visit('inner/'), ['inner', 'inner']);
});

test('neither the player nor the page in a frame installs anything', async (t) => {
  const host = await newHost(t, '.');
  writeFileSync(join(host.folder, 'guest.html'), '<iframe src="index.html" width="900" height="500"></iframe>');
  const user = await newUser(t);
  await user.page.goto(`${host.url}guest.html`);
  await new User(user.page.frames()[1]).settle();
  await user.page.goto(`${host.url}player.html`);
  await user.page.locator('canvas[data-redraws]').waitFor({ state: 'attached' });
  assert.equal(await user.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});
