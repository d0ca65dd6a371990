// <tick-scope>, the messages that drive a player, and "Copy embed code".
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { playerOf, resultIn, stateOf, useHost, withinPlayer } from './embed-harness.mjs';
import { linkTo, root, useBrowser } from './harness.mjs';

const site = useBrowser();
const host = useHost(site);
const art = '[BOOM]\nRate=180\nNormalized=yes\nLoopCount=-1\n[PUFF]\nRate=300\n';
const scenario = { version: 1, files: { 'art.ini': art }, subject: { kind: 'anim', id: 'BOOM' } };
const send = (element, command) => element.evaluate((target, sent) => target.send(sent), command);

async function nextError(page, action) {
  await page.evaluate(() => window.heard.length = 0);
  await action();
  return (await page.waitForFunction(() => window.heard.find(({ type }) => type === 'error')?.message)).jsonValue();
}

test('it plays a scenario file, a link or its own text, and follows its attributes', async (t) => {
  host.files.set('/manual/boom.json', Buffer.from(`\uFEFF${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'));
  const page = await host.visit(t, `<tick-scope src="boom.json" speed="1" view="keys">Needs scripts</tick-scope><div style="height:2000px"></div>
    <tick-scope src="${site.url}${linkTo({ ...scenario, frame: 9 })}" subject="puff"></tick-scope>
    <tick-scope view="stage" paused>
      [SILO]
      AnimIdle=0,4,6
    </tick-scope>`);
  const [file, link, inline] = [0, 1, 2].map((index) => page.locator('tick-scope').nth(index));
  assert.equal(resultIn(await stateOf(file, { speed: 1, view: 'keys', playing: true }), 'anim-delay'), 20);
  assert.equal(page.frames().length, 2, 'those further down wait until they are seen');
  assert.equal(await page.getByText('Needs scripts').evaluate((element) => element.innerText), '');

  await file.evaluate((element) => ['speed=6', 'subject=anim:PUFF', 'view=timeline'].forEach((pair) => element.setAttribute(...pair.split('='))));
  await stateOf(file, { speed: 6, subject: { id: 'PUFF' }, view: 'timeline' });
  await file.evaluate((element, src) => element.setAttribute('src', src), linkTo({ ...scenario, files: { 'art.ini': '[PUFF]\nRate=100' } }));
  await stateOf(file, { speed: 6, calculations: [{ result: 9 }] });

  await link.scrollIntoViewIfNeeded();
  await stateOf(link, { subject: { id: 'PUFF' }, playing: true });
  await inline.scrollIntoViewIfNeeded();
  assert.equal(resultIn(await stateOf(inline, { subject: { kind: 'building', id: 'SILO' }, view: 'stage', playing: false }), 'idle-delay'), 12);
});

test('commands drive it, a bad one is answered with its cause, and only the host is obeyed', async (t) => {
  const page = await host.visit(t, `<tick-scope>${art}</tick-scope><iframe title="Other" srcdoc="<p>Another frame"></iframe>`, { reducedMotion: 'reduce' });
  const element = page.locator('tick-scope');
  await stateOf(element, { frame: 0, playing: false, subjects: [{ id: 'BOOM' }, { id: 'PUFF' }] });
  for (const [command, outcome] of [
    [{ type: 'seek', frame: 40 }, { frame: 40 }],
    [{ type: 'step' }, { frame: 41 }],
    [{ type: 'step', frames: -11 }, { frame: 30 }],
    [{ type: 'speed', speed: 0 }, { speed: 0, frame: 30, calculations: [{ id: 'anim-delay', result: 40 }] }],
    [{ type: 'view', view: 'anim-length' }, { view: 'anim-length' }],
    [{ type: 'play' }, { playing: true }],
    [{ type: 'pause' }, { playing: false }],
    [{ type: 'select', subject: 'PUFF' }, { subject: { id: 'PUFF' }, frame: 0, playing: false }],
  ]) {
    await send(element, command);
    await stateOf(element, outcome);
  }
  for (const [command, cause] of [
    [{ type: 'dance' }, /type must be .*open.*, not "dance"/],
    [{ type: 'seek' }, /frame is (missing|required)/],
    [{ type: 'seek', frame: -1 }, /frame must be .*0 to 1000000/],
    [{ type: 'speed', speed: 'fast' }, /speed must be .*0 to 6, not "fast"/],
    [{ type: 'select', subject: 'BOON' }, /no type called BOON. Did you mean BOOM\?/],
    [{ type: 'view', view: 'distance' }, /PUFF has no view called "distance". It has calculation, keys/],
    [{ type: 'theme', theme: 'blue' }, /theme must be "light" or "dark"/],
    [{ type: 'play', tickscope: 2 }, /version 1, not 2/],
    [{ type: 'open' }, /needs a scenario/],
    [{ type: 'open', scenario: { ...scenario, version: 2 } }, /reads only version 1/],
    [{ type: 'open', scenario: [] }, /must be an object/],
    [{ type: 'open', scenario: { ...scenario, subject: { kind: 'anim', id: 'GONE' } }, speed: 5 }, /no anim called GONE/],
    [{ type: 'open', scenario, speed: 9, playing: true }, /speed must be .*0 to 6/],
  ]) assert.match(await nextError(page, () => send(element, command)), cause);

  // Messages from one sender arrive in order, so the marker shows that the stray ones have come and gone.
  const player = await playerOf(element);
  await player.evaluate(() => addEventListener('message', ({ data }) => window.marked ||= data === 'marker'));
  await element.evaluate((target) => window.player = target.shadowRoot.querySelector('iframe').contentWindow);
  await page.frames().find((frame) => frame.url() === 'about:srcdoc').evaluate(() => {
    parent.postMessage({ tickscope: 1, type: 'state', frame: 999 }, '*');
    for (const message of [{ tickscope: 1, type: 'seek', frame: 5 }, 'marker']) parent.player.postMessage(message, '*');
  });
  await player.waitForFunction(() => window.marked);
  await send(element, { type: 'step' });
  await stateOf(element, { subject: { id: 'PUFF' }, speed: 0, frame: 1 });
  assert.ok(await page.evaluate(() => window.heard.every(({ frame }) => frame !== 999)));

  await player.getByRole('button', { name: 'Reset the example' }).press('Enter');
  await stateOf(element, { subject: { id: 'BOOM' }, speed: 3, frame: 0 });
});

test('with more in view than can be alive, the rest can be resumed', async (t) => {
  const page = await host.visit(t, `<body style="display:flex;flex-wrap:wrap">${`<tick-scope style="width:300px" view="stage" paused>${art}</tick-scope>`.repeat(7)}`, { viewport: { width: 1250, height: 1000 } });
  const resume = page.getByRole('button', { name: 'Resume' });
  const waiting = await page.locator('tick-scope', { has: resume }).elementHandle();
  await resume.click();
  await page.waitForFunction((element) => element.state?.subject.id === 'BOOM', waiting);
  assert.deepEqual([await page.locator('iframe').count(), await resume.count()], [6, 1]);
});

test('a bad address or scenario is named, with its cause, where the player would be', async (t) => {
  host.files.set('/manual/cut.json', '{"version": 1,\n "files": {');
  const page = await host.visit(t, '');
  for (const [markup, cause] of [
    ['<tick-scope src="missing.json">', /missing\.json could not be loaded: the server answered 404/],
    [`<tick-scope src="${site.url}guides/examples/cliff.json">`, /cliff\.json could not be loaded: .*does not let this site read it/],
    ['<tick-scope> ', /needs a src, or INI text/],
    ['<tick-scope src="cut.json">', /cut\.json:2:\d+: /],
    [`<tick-scope src="${linkTo(scenario).slice(0, 40)}">`, /link cannot be opened: it is damaged or was cut short/],
    ['<tick-scope>[Options]\nVolume=3', /there is nothing to play/],
    [`<tick-scope subject="&lt;b>X">${art}`, /no type called <b>X/],
    [`<tick-scope speed="fast">${art}`, /speed must be .*not "fast"/],
  ]) {
    assert.match(await nextError(page, () => page.evaluate((html) => document.body.innerHTML = html, markup)), cause);
    const where = await page.locator('iframe').count() ? await playerOf(page) : page;
    await where.getByRole('alert').filter({ hasText: 'This example cannot be played' }).filter({ hasText: cause }).waitFor();
  }
});

test('a plain iframe plays a link, and answers a page without embed.js', async (t) => {
  const page = await host.visit(t, `<iframe title="Player" width="500" height="300" src="${site.url}player.html?theme=dark${linkTo({ ...scenario, frame: 12 })}"></iframe>`, { head: '' });
  const frame = await playerOf(page);
  await frame.getByRole('button', { name: 'Play' }).waitFor({ state: 'attached' });
  const state = await page.evaluate(() => new Promise((resolve) => {
    addEventListener('message', ({ data }) => data.type === 'state' && resolve(data));
    frames[0].postMessage({ tickscope: 1, type: 'report' }, '*');
  }));
  assert.deepEqual([state.tickscope, state.subject.id, state.frame], [1, 'BOOM', 12]);
  assert.equal(await frame.locator('html').getAttribute('data-theme'), 'dark');
  await frame.waitForFunction(() => (scrollTo(0, 100), scrollY === 100));
});

test('copied embed code plays on another site, and a name that holds HTML stays text', async (t) => {
  const id = '"><i>&lt\'';
  const user = await site.visit(t, { hash: linkTo({ files: { 'art.ini': `[${id}]\nRate=180\nNormalized=yes` }, subject: { kind: 'anim', id }, speed: 2 }) });
  await user.choose('More ways to share', 'Copy embed code');
  await user.page.getByText(/Copied embed code/).waitFor();
  const code = await user.page.evaluate(() => navigator.clipboard.readText());
  await user.page.close();

  const page = await host.visit(t, code, { head: '' });
  assert.equal(resultIn(await stateOf(page.locator('tick-scope'), { subject: { id }, speed: 2, playing: true }), 'anim-delay'), 13);
  await withinPlayer(await playerOf(page));
  const plain = await host.visit(t, code, { head: '', javaScriptEnabled: false });
  assert.equal(await plain.getByRole('link').innerText(), `${id} in Tickscope`);
  assert.equal(await plain.locator('i').count(), 0);
});

test('embed.d.ts types a host\'s code, and refuses a wrong command', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-types-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'host.ts'), `import type { State } from ${JSON.stringify(join(root, 'build/dist/embed.js'))};
    const player = document.querySelector('tick-scope')!;
    player.addEventListener('tickscope', ({ detail }) => { if (detail.type === 'state') { const state: State = detail; } });
    player.send({ type: 'seek', frame: 3 });
    // @ts-expect-error
    player.send({ type: 'seek' });`);
  assert.equal(execFileSync(join(root, 'web/node_modules/.bin/tsc'), ['--strict', '--noEmit', '--skipDefaultLibCheck', 'host.ts'], { cwd: folder, encoding: 'utf8' }), '');
});
