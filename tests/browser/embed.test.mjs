// embed.js on plain pages: which blocks get a Run button, and how a player behaves as a guest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { listKeysByKind, listPlayableKeys } from '../../web/src/embed/known-keys.ts';
import { block, escaped, playerOf, resultIn, stateOf, useHost, withinPlayer } from './embed-harness.mjs';
import { root, useBrowser, webPackage } from './harness.mjs';

const site = useBrowser();
const host = useHost(site);
const boom = '[BOOM]\nRate=180\nNormalized=yes\nLoopCount=-1\n';
const spacer = '<div style="height:3000px"></div>';
const runButtons = (page) => page.getByRole('button', { name: 'Run', exact: true });
const runnable = (page) => page.locator(':has(+ .tickscope-bar)').evaluateAll((blocks) => blocks.map((each) => /\[(.*?)\]/.exec(each.textContent)[1]));

async function run(page, index = 0) {
  await runButtons(page).nth(index).click();
  const box = page.locator('.tickscope-bar').nth(index).locator('.tickscope-box');
  const state = await stateOf(box);
  const frame = await playerOf(box);
  return { box, state, frame };
}

test('embed.js is under 5 kB compressed', () => {
  const { length } = gzipSync(readFileSync(join(root, 'build/dist/embed.js')));
  assert.ok(length < 5000, `${length} bytes`);
});

test('every key of the core either marks a block as playable, or is known not to', async (t) => {
  // They belong to other kinds as well, or only adjust something that another key must set up.
  const silent = `Image Name Strength Theater NewTheater DemandLoad Foundation TerrainPalette BibShape Damage Warhead AltPalette
    ShouldUseCellDrawer Surface Tiled IsVeins YDrawOffset YSortAdjust DeployTime Unsellable UndeploysInto HasStupidGuardMode Primary
    Turret TurretAnimIsVoxel TurretChargeAnimRate UnitReload UnitRepair ConstructionYard WeaponsFactory Refinery SensorArray Storage
    Powered Power TogglePower Upgrades PowersUpBuilding Wall LaserFence FirestormWall InvisibleInGame Velocity Radius Lifetime
    NextParticleOffset StartColor1 StartColor2 ColorSpeed SpawnTranslucencyCutoff SpawnSparkPercentage SpawnDirection
    SpiralDeltaPerCoord PositionPerturbationCoefficient MovementPerturbationCoefficient VelocityPerturbationCoefficient Laser
    LaserColor GateCloseDelay DamagedDoor TurretAnimIsExclusive StartFacing PowersUpToLevel Factory RoofDeployingAnim
    UnderRoofDoorAnim HideDuringSpecialAnim SpawnCount Flat Shadow NumParticles SpawnsParticleOffset ZAdjust Layer
    HideIfNoTiberium Secondary Elite`.split(/\s+/);
  const adjustsSlot = /(Anim(Two|Three|Four)?|PowerUp\d)(Damaged|DamagedAnim|X|Y|ZAdjust|YSort|Powered|PoweredLight|LocXX|LocYY|LocZZ)$/;
  const adjustsSpawns = /Anims(Count|Minimum|Maximum|Delay)$/;
  const silentInRules = ['Translucency', 'Elasticity', 'Spawns'];

  // The core hands its key tables to the source pane, as JSON.
  const user = await site.visit(t);
  await user.page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const value = parse(text);
      if (value?.[0]?.kinds) window.keyTable = value;
      return value;
    };
  });
  await user.click('button', 'Source');
  const table = await (await user.page.waitForFunction(() => window.keyTable)).jsonValue();
  const played = table.filter(({ kinds }) => kinds.some((kind) => ['building', 'anim', 'particle', 'particle-system', 'voxel-anim'].includes(kind)));
  // A few keys are enough to know a soldier, a walker, a weapon or a tree.
  const ofUnits = { art: ['Sequence', 'WalkFrames', 'FiringFrames'], rules: ['ROF', 'AnimationRate'] };
  for (const role of ['rules', 'art']) {
    for (const key of ofUnits[role]) assert.ok(table.some(({ name, file }) => name === key && file === role), key);
    const marking = played.filter(({ name, file }) => file === role && !silent.includes(name) && !adjustsSlot.test(name) && !adjustsSpawns.test(name) && !(role === 'rules' && silentInRules.includes(name)));
    assert.deepEqual(listPlayableKeys()[role].toSorted(), [...new Set(marking.map(({ name }) => name)), ...ofUnits[role]].sort());
  }

  // A key's page is offered an example by these lists.
  const manualNames = { vehicle: 'unittype', projectile: 'bullettype' };
  const pairs = table.flatMap(({ name, kinds }) => kinds.length ? kinds.map((kind) => `${manualNames[kind] ?? `${kind.replace('-', '')}type`} ${name}`) : `global ${name}`);
  assert.deepEqual(Object.entries(listKeysByKind()).flatMap(([kind, keys]) => keys.map((key) => `${kind} ${key}`)).sort(), [...new Set(pairs)].sort());
});

test('blocks that hold something playable get a Run button, and nothing more is downloaded', async (t) => {
  const section = (name, lines = 'Rate=300') => `[${name}]\n${lines}\n`;
  const page = await host.visit(t, [
    block(section('PLAIN')),
    `<pre class="language-ini">${section('ONPRE')}</pre>`,
    `<pre><code class="hljs lang-ini">${section('LANG')}</code></pre>`,
    `<div class="language-ini"><div class="highlight"><pre><code>${section('WRAPPED')}</code></pre></div></div>`,
    '<pre class="language-INI"><code><span>[BREAKS]<br></span><span>&nbsp;Rate&nbsp;=&nbsp;300<br></span></code></pre>',
    block(section('FLAME', 'BehavesLike=Fire')),
    block(section('SLIP', 'normalized=yes'), 'art.ini'),
    block(section('LOWER', 'animidle=0,2,2')),
    block(`; art.ini\n${section('COMMENTED', 'End=5')}`),
    `<pre><code class="language-toml">${section('TOML')}</code></pre>`,
    `<pre><code>${section('UNMARKED')}</code></pre>`,
    `<div data-tickscope="off">${block(section('OFF'))}</div>`,
    block('Rate=300\n'),
    block(section('server', 'Start=1\nrate=5\nDuration=10')),
    block(section('Harvest', 'Rate=.016')),
    block(section('WRONGFILE', 'AnimIdle=0,2,2'), 'rules.ini'),
    block(section('E1', 'Name=Rifleman\nStrength=125')),
    block(section('TANK', 'Voxel=yes\nNormalized=yes'), 'art.ini'),
    block(section('REMARK', '; Rate=300')),
    block(section('General', 'BuildupTime=.06'), 'rules.ini'),
  ].join('<h2>Next</h2>'));
  await runButtons(page).first().waitFor();
  assert.deepEqual(await runnable(page), ['PLAIN', 'ONPRE', 'LANG', 'WRAPPED', 'BREAKS', 'FLAME', 'SLIP', 'LOWER', 'COMMENTED']);
  assert.deepEqual(page.requested, ['embed.js']);
  assert.equal((await run(page, 4)).state.calculations[0].result, 3);
});

test('the script works deferred, late, twice, and across client-side navigation', async (t) => {
  const deferred = await host.visit(t, block(boom) + host.script(), { head: host.script('defer') });
  assert.deepEqual(await runnable(deferred), ['BOOM']);

  const page = await host.visit(t, `<main>${block(boom)}</main>`, { head: '' });
  await page.addScriptTag({ url: `${site.url}embed.js` });
  await run(page);
  await page.evaluate((html) => document.body.replaceWith(Object.assign(document.createElement('body'), { innerHTML: html })), block('[OTHER]\nRate=450'));
  await runButtons(page).waitFor();
  assert.deepEqual(await runnable(page), ['OTHER']);
  // A router's cache keeps markup and loses listeners.
  await page.evaluate(() => {
    document.body.innerHTML = document.body.innerHTML.replace('OTHER', 'CACHED').replace('tickscope-bar', 'tickscope-bar stale');
  });
  await page.locator('.stale').waitFor({ state: 'detached' });
  assert.equal((await run(page)).state.subject.id, 'CACHED');
});

test('a rules block and an art block are joined when they are neighbours that belong together', async (t) => {
  const page = await host.visit(t, [
    block('[LONE]\nRate=300', 'art.ini'),
    block('[SILO]\nImage=SILOART\nStrength=400'),
    '<p>And its art:</p>',
    block('[SILOART]\nAnimActive=2,5,4\nActiveAnim=DISH\n[DISH]\nRate=100\nLoopCount=-1'),
    '<h2>Elsewhere</h2>',
    block('[LAMP]\nStrength=50', 'rules.ini'),
    '<h2>Apart</h2>',
    block('[LAMP]\nAnimIdle=0,2,2', 'art.ini'),
  ].join(''));
  assert.deepEqual(await page.locator('.tickscope-bar > span').allTextContents(), ['in Tickscope', 'in Tickscope, with the rules block', 'in Tickscope']);
  const { box, state, frame } = await run(page, 1);
  assert.deepEqual(state.subject, { kind: 'building', id: 'SILO' });
  await box.scrollIntoViewIfNeeded();
  const player = await withinPlayer(frame);
  assert.equal(await player.find('textbox', 'Hit points').inputValue(), '400');
  await player.choose('Subject: SILO', 'DISH');
  assert.equal(resultIn(await stateOf(box, { subject: { kind: 'anim', id: 'DISH' } }), 'anim-delay'), 9);
  await page.getByRole('button', { name: 'Close the player' }).click();
  assert.equal(page.frames().length, 1);
});

test('a reader changes the speed and a key, opens the result in Tickscope, and resets it', async (t) => {
  const page = await host.visit(t, block(boom, 'art.ini'), { reducedMotion: 'reduce' });
  const { box, state, frame } = await run(page);
  assert.equal(state.playing, true);
  const player = await withinPlayer(frame);
  await player.click('button', 'Pause');
  await player.click('radio', '1');
  await player.click('tab', 'Keys');
  await player.type('Rate', '100');
  assert.equal(resultIn(await stateOf(box, { speed: 1, view: 'keys' }), 'anim-delay'), 36);
  assert.deepEqual(await frame.evaluate(async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases(), await navigator.serviceWorker.getRegistrations()]), [0, 0, '', [], []]);

  const [full] = await Promise.all([page.context().waitForEvent('page'), player.find('button', 'Open in Tickscope').press('Enter')]);
  await full.getByRole('region', { name: 'Calculation' }).getByText(/BOOM \(anim\) at GameSpeed 1[^]*Rate = 100/).waitFor({ state: 'attached' });
  await full.close();

  await player.click('button', 'Reset the example');
  assert.equal(resultIn(await stateOf(box, { speed: 3 }), 'anim-delay'), 10);
});

test('the host keeps its wheel, its keyboard and its focus', async (t) => {
  const page = await host.visit(t, `<input aria-label="Search">${block(boom)}${spacer}`);
  const { box, frame } = await run(page);
  const player = await withinPlayer(frame);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Run');

  await page.getByRole('textbox').focus();
  await player.click('button', 'Pause');
  await page.keyboard.type('5 s');
  assert.equal(await page.getByRole('textbox').inputValue(), '5 s');
  await stateOf(box, { speed: 3, playing: false });

  // A menu borrows the keyboard, and gives it back.
  await player.choose(/^Slow motion/, '1/2 pace');
  await page.evaluate(() => addEventListener('keydown', ({ key }) => window.lastKey = key));
  await page.keyboard.press('k');
  assert.equal(await page.evaluate(() => window.lastKey), 'k');

  for (const part of [player.find('img', /^Stage/), player.find('region', 'Working')]) {
    const before = await page.evaluate(() => scrollY);
    await page.mouse.move(...await player.point(part));
    await page.mouse.wheel(0, 40);
    await page.waitForFunction((least) => scrollY >= least, before + 40);
  }
});

test('at 300 pixels everything is in reach, a tap works, and a swipe scrolls the host', async (t) => {
  const page = await host.visit(t, `<style>body{margin:0}</style>${block('[SILO]\nAnimIdle=0,4,5\nAnimActive=2,5,4')}${spacer}`, { viewport: { width: 300, height: 900 }, hasTouch: true, isMobile: true });
  const { box, frame } = await run(page);
  const player = await withinPlayer(frame);
  await page.touchscreen.tap(...await player.point(player.find('button', 'Pause')));
  await stateOf(box, { playing: false });
  const cutOff = await frame.locator('#mirror :is(button, input, [role=radio], [role=tab])').evaluateAll((controls) => controls
    .filter((control) => control.offsetHeight < 26 || control.getBoundingClientRect().right > innerWidth - 6).map((control) => control.outerHTML));
  assert.deepEqual(cutOff, []);
  await frame.evaluate(webPackage('axe-core').source);
  const { violations } = await frame.evaluate(() => window.axe.run());
  assert.deepEqual(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical').map(({ id }) => id), []);

  const protocol = await page.context().newCDPSession(page);
  const [x, y] = await player.point(player.find('img', /^Stage/));
  await protocol.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (let moved = 20; moved <= 120; moved += 20) await protocol.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - moved }] });
  await protocol.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForFunction(() => scrollY > 50);
});

test('the theme follows the host\'s colours as they change, unless the host declares one', async (t) => {
  const page = await host.visit(t, `<style>:root{color-scheme:light dark} .paper{color:oklch(25% .1 250)}</style>${block(boom)}`, { painted: true, colorScheme: 'light' });
  const { frame } = await run(page);
  const player = await withinPlayer(frame);
  await player.click('button', 'Pause');
  const becomes = async (theme) => {
    await frame.locator(`html[data-theme=${theme}]`).waitFor();
    await player.settle();
    const { x, y } = await player.find('toolbar', 'Example').boundingBox();
    assert.deepEqual((await player.decode(await page.screenshot({ clip: { x: x + 20, y: y + 2, width: 2, height: 2 } }))).at(0, 0), theme === 'dark' ? [0x14, 0x19, 0x22] : [0xFC, 0xFD, 0xFE]);
  };
  await becomes('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await becomes('dark');
  await page.evaluate(() => document.body.classList.add('paper'));
  await becomes('light');
  await page.evaluate(() => document.documentElement.dataset.theme = 'dark');
  await becomes('dark');
});

test('twenty players work, and one that was put away comes back as it was left', async (t) => {
  const page = await host.visit(t, Array.from({ length: 20 }, (_, index) => block(`[A${index}]\nRate=${Math.floor(900 / (index + 1))}\nLoopCount=-1`)).join(''), { viewport: { width: 720, height: 560 } });
  const first = await run(page);
  await first.box.scrollIntoViewIfNeeded();
  let player = await withinPlayer(first.frame);
  await player.goTo(77);
  await player.click('radio', '5');
  await player.click('tab', 'Keys');
  await player.type('Rate', '30');

  for (let index = 1; index < 20; index++) {
    const { box, state, frame } = await run(page, index);
    assert.equal(resultIn(state, 'anim-delay'), index + 1);
    await box.evaluate((element) => element.scrollIntoView());
    await frame.locator('canvas[data-redraws]').waitFor();
    assert.ok(page.frames().length <= 1 + 6);
  }
  assert.ok(first.frame.isDetached());

  await first.box.scrollIntoViewIfNeeded();
  player = await withinPlayer(await playerOf(first.box));
  assert.equal(await player.find('textbox', 'Rate').inputValue(), '30');
  assert.equal(await player.frame(), 77);
  assert.match(await player.text('Calculation'), /A0 \(anim\) at GameSpeed 5/);
  await player.click('button', 'Reset the example');
  assert.equal(resultIn(await stateOf(first.box, { speed: 3 }), 'anim-delay'), 1);
});

test('a player out of sight asks for no screen refresh and no timer, even from the same origin', async (t) => {
  const page = await host.visit(t, '');
  await page.context().addInitScript(() => {
    window.calls = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const schedule = window[name];
      window[name] = (callback, ...rest) => schedule((...given) => (window.calls++, callback(...given)), ...rest);
    }
  });
  await page.route(`${site.url}host.html`, (route) => route.fulfill({ contentType: 'text/html', body: `<!doctype html>${host.script()}${block(boom)}${spacer}` }));
  await page.goto(`${site.url}host.html`);
  const { frame } = await run(page);
  const player = await withinPlayer(frame);
  const callsIn = (refreshes) => page.evaluate(async (count) => {
    const before = frames[0].calls;
    for (let refresh = 0; refresh < count; refresh++) await new Promise(requestAnimationFrame);
    return frames[0].calls - before;
  }, refreshes);
  assert.ok(await callsIn(5) > 0);
  await page.evaluate(() => scrollTo(0, 2000));
  await callsIn(10);
  const frameLeftAt = await player.frame();
  assert.equal(await callsIn(30), 0);
  await page.evaluate(() => scrollTo(0, 0));
  await frame.waitForFunction((before) => Number(document.querySelector('[aria-label="Game frame"]').value) > before, frameLeftAt);
});

test('names, titles and values that hold HTML stay text', async (t) => {
  const name = '<img src=x onerror=f()>';
  const page = await host.visit(t, `<script>f = () => { throw new Error('it ran'); }</script>${block(`[${name}]\nRate=300\nNext=<b>x</b>\n[TWO]\nRate=<i>`, escaped('<u>art.ini</u>'))}`);
  const { state, frame } = await run(page);
  assert.equal(state.subject.id, name);
  const player = await withinPlayer(frame);
  assert.ok((await player.text('Calculation')).includes(name));
  for (const where of [page, frame]) assert.equal(await where.locator('img, b, i, u').count(), 0);
});
