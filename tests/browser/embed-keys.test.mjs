// A key's page in the manual, <tick-scope key>, and completing pasted text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block, playerOf, resultIn, stateOf, useHost, withinPlayer } from './embed-harness.mjs';
import { useBrowser } from './harness.mjs';

const site = useBrowser();
const host = useHost(site);
const scope = (type, body) => `<section class="ots-key-scope"><ul class="ots-typelist"><li>${type}</li></ul><p>Words.</p>${body}</section>`;

test('a key\'s page picks what to play, marks the line, and lets it be changed and left out', async (t) => {
  const text = '[HUT]\nSpecialAnim=GLOW\n[GLOW]\nNormalized=yes\nRate=180 ; 30 pictures';
  const page = await host.visit(t, `<h1 id="_top">Normalized</h1>${scope('AnimType', block(text, 'art.ini'))}${scope('ParticleType', '')}${scope('SuperWeaponType', '')}`);
  await page.getByText('an example of Normalized').waitFor();
  assert.deepEqual(await page.locator('.tickscope-bar > span').allTextContents(), ['in Tickscope', 'an example of Normalized in Tickscope']);
  assert.deepEqual(page.requested, ['embed.js', 'embed-keys.js']);
  assert.deepEqual(await page.evaluate(() => [...CSS.highlights.get('tickscope-key')].map(String)), ['Normalized=yes']);

  const run = page.getByRole('button', { name: 'Run', exact: true });
  await run.first().click();
  const box = page.locator('.tickscope-box').first();
  assert.equal(resultIn(await stateOf(box, { subject: { kind: 'anim', id: 'GLOW' }, view: 'anim-delay' }), 'anim-delay'), 10);
  const player = await withinPlayer(await playerOf(box));
  await player.click('button', 'Pause');
  assert.match(await player.find('group', 'This page\'s key').textContent(), /10 game frames with this line, 5 game frames without it/);
  assert.match(await player.find('list', 'Side by side').textContent(), /With Normalized.*Without/);
  await player.click('button', /lines added to make this play/);
  assert.match(await player.find('group', 'What was added').textContent(), /UnitRepair=yes[^]*GLOW with 30 pictures/);
  await player.click('radio', 'no');
  await stateOf(box, { calculations: [{ result: 5 }] });
  assert.equal(await page.locator('pre').textContent(), text);

  await page.getByRole('button', { name: 'Close the player' }).click();
  await run.last().click();
  await stateOf(page.locator('.tickscope-box'), { subject: { kind: 'particle' } });
});

test('<tick-scope key> is reached by Tab before it is loaded, and takes the theme of an ancestor', async (t) => {
  const page = await host.visit(t, '<a href="#">Start</a><div style="height:3000px"></div><div data-theme="dark"><tick-scope key="DoorStages" paused></tick-scope></div>', { viewport: { width: 390, height: 844 } });
  const element = page.locator('tick-scope');
  await page.getByRole('link').focus();
  await page.keyboard.press('Tab');
  await stateOf(element, { subject: { kind: 'building' } });
  assert.equal(await element.evaluate((target) => target.shadowRoot.activeElement?.localName), 'iframe');
  const frame = await playerOf(element);
  assert.equal(await frame.locator('html').getAttribute('data-theme'), 'dark');
  await element.locator('..').evaluate((parent) => parent.dataset.theme = 'light');
  await frame.locator('html[data-theme=light]').waitFor();
  await element.evaluate((target) => target.setAttribute('key', 'Normalised'));
  await page.waitForFunction(() => window.heard.some(({ message }) => /Did you mean Normalized/.test(message)));
});

test('pasted text is completed when asked, Undo takes that back, and a key\'s help opens its example', async (t) => {
  const user = await site.visit(t);
  await user.paste('[EMBER]\nBehavesLike=Spark\n');
  await user.click('button', 'Complete this snippet');
  await user.click('button', 'Pause');
  assert.match(await user.text('Calculation'), /^MYSYSTEM/);
  await user.click('button', 'Undo');
  assert.match(await user.text('Calculation'), /^EMBER/);
  await user.click('tab', 'Keys');
  await user.click('button', 'Where StateAIAdvance comes from');
  await user.click('link', 'Play an example of this key');
  assert.match(await user.text('Calculation'), /^MYPARTICLE[^]*StateAIAdvance = 2/);
});
