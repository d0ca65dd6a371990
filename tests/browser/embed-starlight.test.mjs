// A real Starlight site (starlight/), built from npm, whose pages know nothing of Tickscope.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { serve } from '../../web/tools/serve.ts';
import { playerOf, resultIn, stateOf, useHost, withinPlayer } from './embed-harness.mjs';
import { root, useBrowser } from './harness.mjs';

const host = useHost(useBrowser());
const source = join(import.meta.dirname, 'starlight');
const published = mkdtempSync(join(tmpdir(), 'tickscope-starlight-'));
const desktop = { viewport: { width: 1400, height: 900 }, colorScheme: 'dark' };
let manual;

before(async () => {
  const run = (...words) => execFileSync('npm', words, { cwd: source, stdio: 'pipe', env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' } });
  const changed = (path) => statSync(join(source, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) run('ci', '--ignore-scripts', '--no-audit', '--no-fund');
  run('run', 'build');
  cpSync(join(source, 'dist'), join(published, 'manual'), { recursive: true });
  cpSync(join(root, 'build/dist'), join(published, 'tools/tickscope'), { recursive: true });
  manual = await serve(published, 0);
});
after(() => {
  manual?.server.close();
  rmSync(published, { recursive: true });
});

test('one script tag makes the playable blocks runnable, in the site\'s theme and width', async (t) => {
  assert.equal(readFileSync(join(published, 'manual/index.html'), 'utf8').match(/tickscope/gi).length, 1);
  const page = await host.open(t, `${manual.url}manual/`, desktop);
  const run = page.getByRole('button', { name: 'Run', exact: true });
  await run.first().waitFor();
  assert.deepEqual(await page.locator('.expressive-code:has(+ .tickscope-bar) .ec-line:first-child').allTextContents(), ['[MYBEACON]', '[SILOART]']);
  assert.deepEqual(await page.evaluate(() => performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/(?<=tickscope\/).*/) ?? [])), ['embed.js']);

  await run.first().click();
  const [beacon, silo] = [0, 1].map((index) => page.locator('.tickscope-box').nth(index));
  assert.equal(resultIn(await stateOf(beacon, { subject: { kind: 'building', id: 'MYBEACON' }, playing: true }), 'idle-delay'), 12);
  const frame = await playerOf(beacon);
  const player = await withinPlayer(frame);
  assert.match(await player.text('Calculation'), /art\.ini:4/);
  assert.equal((await beacon.boundingBox()).width, (await page.locator('.expressive-code').first().boundingBox()).width);

  assert.equal(await frame.locator('html').getAttribute('data-theme'), 'dark');
  await page.getByRole('combobox', { name: 'Select theme' }).selectOption('light');
  await frame.locator('html[data-theme=light]').waitFor();

  await run.last().click();
  assert.equal(resultIn(await stateOf(silo, { subject: { id: 'MYSILO' } }), 'damage-offset'), 7);
});

test('a block in a list, with marked and deleted lines, plays on a phone', async (t) => {
  const page = await host.open(t, `${manual.url}manual/flames/`, { viewport: { width: 390, height: 800 } });
  await page.getByRole('button', { name: 'Run' }).click();
  const state = await stateOf(page.locator('.tickscope-box'), { subject: { kind: 'particle', id: 'MYFLAME' } });
  assert.equal(resultIn(state, 'particle-interval'), 4);
  assert.doesNotMatch(await page.evaluate(() => window.heard.find(({ type }) => type === 'scenario').scenario.files['rules.ini']), /Velocity=4/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test('without scripts the blocks read as before', async (t) => {
  const page = await host.open(t, `${manual.url}manual/`, { ...desktop, javaScriptEnabled: false });
  assert.match(await page.locator('pre').first().innerText(), /\[MYBEACON\][^]*AnimIdle=0,4,6/);
  assert.equal(await page.getByRole('button', { name: 'Run' }).count(), 0);
});
