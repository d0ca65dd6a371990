// Loading INI files, playing them at any speed, and reading the calculation.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { corpus, needsCorpus } from '../corpus.mjs';
import { linkTo, root, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const rules = '[BuildingTypes]\n0=TOWER\n[TOWER]\nStrength=1000\n[Animations]\n0=PUFF\n';
const art = '[TOWER]\nAnimIdle=0,4,5\nBuildup=TOWERMK\n[PUFF]\nRate=180\nNormalized=yes\n';
const mod = [textFile('rules.ini', rules), textFile('art.ini', art)];
const lineOf = (path, section, start) => {
  const lines = readFileSync(path, 'latin1').split('\n');
  const header = lines.findIndex((line) => line.startsWith(`[${section}]`));
  return 1 + lines.findIndex((line, index) => index > header && line.startsWith(start));
};

test('it opens on a playing example, and pauses, steps and restarts', async (t) => {
  const user = await site.visit(t);
  await user.page.waitForFunction(() => Number(document.querySelector('[aria-label="Game frame"]').value) > 5);
  assert.match(await user.text('Calculation'), /MYPUMP.*8 × 5 \/ \(3 \+ 1\) = 10 game frames/s);
  await user.click('button', 'Pause');
  const paused = await user.frame();
  await user.click('button', 'Step');
  await user.press('ArrowRight');
  assert.equal(await user.frame(), paused + 2);
  await user.click('button', 'Back one game frame');
  assert.equal(await user.frame(), paused + 1);
  await user.click('button', 'Restart');
  assert.equal(await user.frame(), 0);
  // Programs find these by part of the name, so no other control may share it.
  for (const name of ['Play', 'Step']) assert.equal(await user.page.getByRole('button', { name }).count(), 1);
});

test('paused and untouched, it stops redrawing', async (t) => {
  const user = await site.visit(t);
  await user.press('Space');
  await user.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    for (let same = 0, seen; same < 30; seen = canvas.dataset.redraws, await new Promise(requestAnimationFrame)) {
      same = canvas.dataset.redraws === seen ? same + 1 : 0;
    }
  });
  assert.ok(await user.find('button', 'Play').count());
});

test('the game speed shows its number, name and frame rate, and changes the delay', async (t) => {
  const user = await site.visit(t);
  await user.click('radio', '0');
  assert.ok(await user.find('button', 'Frame rate: 0 Fastest, 120 frames/s assumed (uncapped)').count());
  assert.match(await user.text('Calculation'), /8 × 5 \/ \(0 \+ 1\) = 40 game frames/);
  await user.press('2');
  await user.choose(/^Frame rate: 2 Fast, 45 frames\/s$/, 'Multiplayer');
  await user.choose(/^Frame rate: 2 Fast, 30 frames\/s$/, 'A custom rate');
  await user.type('Game frames a second', '26');
  assert.match(await user.text('Calculation'), /13 game frames = 0\.5 s/);
});

test('picked files play with stand-in frames, drawn through the palette', async (t) => {
  const user = await site.visit(t, { painted: true });
  await user.pick(mod);
  assert.match(await user.messages(), /rules\.ini as rules, art\.ini as art/);
  assert.match(await user.text('Calculation'), /^TOWER \(building\).*AnimIdle delay = 5 +art\.ini:2/s);
  assert.equal(await user.find('link', 'AnimIdle in the OpenTS manual').first().getAttribute('href'), 'https://opents-developers.github.io/OpenTS/keys/animidle/');
  // A placed structure first steps in frame delay + 1. Each stand-in frame's roof has the next hue.
  for (const [frame, roof] of [[5, [112, 178, 232]], [6, [236, 178, 92]]]) {
    await user.goTo(frame);
    assert.deepEqual((await user.stagePixels()).at(-11, -6), roof);
  }
  assert.match(await user.text('Calculation'), /The picture counter goes from 0 to 1/);
  await user.type('Pictures assumed for TOWER.SHP', '2');
  assert.match(await user.text('Calculation'), /A shadow is drawn as the structure/);
});

test('pixel art is crisp at a fractional pixel ratio, and clicks land', async (t) => {
  const user = await site.visit(t, { painted: true, deviceScaleFactor: 1.25, viewport: { width: 1000, height: 720 } });
  await user.goTo(3);
  assert.equal(await user.page.locator('canvas').getAttribute('width'), '1250');
  const { zoom, at } = await user.stagePixels();
  assert.ok(zoom > 1);
  const row = Array.from({ length: 60 }, (_, index) => index - 30);
  assert.ok(new Set(row.map((x) => at(x, 10).join())).size > 8);
  for (const x of row) assert.deepEqual(at(x, 10, zoom - 1), at(x, 10));
});

test('building controls become events', async (t) => {
  const user = await site.visit(t);
  await user.select('MYSILO');
  await user.goTo(10);
  await user.click('button', 'Damage');
  assert.match(await user.text('Calculation'), /Picture 1 of MYSILO.*500 \/ 1000 = 0\.5 ≤ 0\.5/s);
  await user.click('button', 'Launch');
  assert.match(await user.text('Calculation'), /Picture 9 of MYSILO.*2 \+ 7 = 9/s);
  await user.click('button', 'Clear 2 events');
  await user.choose('Sequence', 'aux1');
  assert.match(await user.text('Calculation'), /Picture 6 of MYSILO\.SHP/);
  await user.click('button', 'Sell');
  await user.click('button', 'Step');
  assert.match(await user.text('Calculation'), /Picture 11 of MYSILOMK/);
  await user.click('radio', 'Built');
  assert.match(await user.text('Calculation'), /Picture 0 of MYSILOMK/);
});

test('dragging a flame\'s target changes its interval', async (t) => {
  const user = await site.visit(t);
  await user.choose('Examples', 'On a flame');
  assert.match(await user.text('Calculation'), /1280 \/ 28 \/ \(14 \+ 1\) \+ 1 = 4 game frames/);
  const { origin, zoom } = JSON.parse(await user.find('img', /^Stage/).getAttribute('data-detail'));
  // Two and a half cells along X are 60 pixels right and 30 down.
  await user.drag(await user.point(user.find('slider', 'Target')), [origin[0] + 60 * zoom, origin[1] + 30 * zoom]);
  assert.equal(await user.find('textbox', 'Distance in leptons').inputValue(), '640');
  assert.match(await user.text('Calculation'), /640 \/ 28 \/ \(14 \+ 1\) \+ 1 = 2 game frames/);
});

test('a crash halts playback and says why, and a unit says that Normalized does nothing', async (t) => {
  const user = await site.visit(t);
  await user.choose('Examples', 'The wrap stops the game');
  await user.page.getByRole('alert').filter({ hasText: 'The game stops in game frame 1' }).waitFor();
  assert.ok(await user.find('button', 'Play').count());
  await user.click('radio', 'Odd id');
  assert.equal(await user.page.getByRole('alert').count(), 0);
  await user.select('MYJET');
  assert.match(await user.text('Calculation'), /MYJET \(aircraft\).*read and never used/s);
});

test('a pasted section plays, with its slips and what was assumed', async (t) => {
  const user = await site.visit(t);
  await user.page.evaluate((text) => navigator.clipboard.writeText(text), '[SPARKLE]\r\nRate=180\r\nnormalized=yes\r\n');
  await user.press('Control+V');
  const text = await user.text('Calculation');
  assert.match(text, /^SPARKLE \(anim\)/);
  assert.match(text, /pasted 1\.ini:3:1.*Did you mean Normalized/);
  assert.match(text, /assumed.*\[Animations\]/);
  assert.match(text, /= 5 game frames = 0\.167 s/);
});

test('a link opens its scenario, and a broken one says so', async (t) => {
  const scenario = { files: { 'rules.ini': rules, 'art.ini': art }, subject: { kind: 'anim', id: 'PUFF' }, speed: 1 };
  const user = await site.visit(t, { hash: linkTo(scenario) });
  assert.match(await user.text('Calculation'), /^PUFF.*8 × 5 \/ \(1 \+ 1\) = 20/s);
  for (const [hash, message] of [
    [linkTo(scenario).slice(0, 60), /link cannot be opened: it is damaged/],
    [linkTo({ ...scenario, version: 2 }), /version is 2/],
    [linkTo({ ...scenario, padding: ' '.repeat(17 << 20) }), /16 MB limit/],
  ]) {
    await user.page.evaluate((to) => new Promise((resolve) => {
      addEventListener('hashchange', resolve);
      location.hash = to;
    }), hash);
    await user.settle();
    assert.match(await user.messages(), message);
    assert.match(await user.text('Calculation'), /^PUFF/);
  }
});

test('a bad file is named, and nothing already loaded is lost', async (t) => {
  const user = await site.visit(t);
  await user.pick(mod);
  await user.pick([textFile('art.ini', '\x01\x02\x03\x04'.repeat(50)), textFile('broken.mix', 'xy'), textFile('notes.zip', 'hello')]);
  for (const name of ['art.ini', 'broken.mix', 'notes.zip']) assert.ok((await user.messages()).includes(`${name}: `), name);
  assert.match(await user.text('Calculation'), /AnimIdle delay = 5/);
});

test('the keyboard alone opens an example, picks a type and sets the speed', async (t) => {
  const user = await site.visit(t);
  for (const key of ['Tab', 'Tab', 'Enter', 'ArrowDown', 'Enter']) await user.press(key);
  assert.match(await user.text('Calculation'), /^MYSTILLPUMP/);
  for (const key of ['Tab', 'Tab', 'ArrowRight', '/', 'Tab', 'ArrowDown']) await user.press(key);
  assert.match(await user.text('Calculation'), /^MYSILO \(building\) at GameSpeed 4/);
  await user.press('?');
  assert.match(await user.text('Help'), /Space: Play or pause/);
});

test('dropped files play a building, an animation and a flame, at a weapon\'s range', async (t) => {
  const [rulesPath, artPath] = ['rules.ini', 'art.ini'].map((name) => join(root, 'src/page_state/examples', name));
  const user = await site.visit(t);
  await user.drop(rulesPath, artPath);
  assert.match(await user.messages(), /rules\.ini as rules, art\.ini as art/);
  assert.match(await user.text('Calculation'), /^MYPUMP \(building\).*idle-delay.*first-idle-delay.*buildup-delay.*damaged-frames/s);
  await user.select('MYDISH');
  assert.match(await user.text('Calculation'), new RegExp(`Rate = 300 +art.ini:${lineOf(artPath, 'MYDISH', 'Rate=')}\\b`));
  await user.select('myflame');
  assert.match(await user.text('Calculation'), new RegExp(`Velocity = 28 +rules.ini:${lineOf(rulesPath, 'MYFLAME', 'Velocity=')}\\b`));
  await user.choose('Weapon ranges', 'MYFLAMER Range');
  assert.match(await user.text('Calculation'), /1088 \/ 28 \/ \(14 \+ 1\) \+ 1 = 3 game frames/);
});

test('the retail files play a building, an animation and FireStream', needsCorpus, async (t) => {
  const [rulesPath, artPath] = [corpus('ts-retail/RULES.INI'), corpus('ts-retail/ART.INI')];
  const user = await site.visit(t);
  await user.drop(rulesPath, artPath);
  assert.match(await user.text('Calculation'), /^GAPOWR \(building\).*activeanim-delay.*buildup-delay.*damaged-frames/s);
  await user.select('GAPOWR_A');
  assert.match(await user.text('Calculation'), new RegExp(`Rate = 220 +ART.INI:${lineOf(artPath, 'GAPOWR_A', 'Rate=')}\\b`));
  await user.select('firestream');
  assert.match(await user.text('Calculation'), new RegExp(`Velocity = 28 +RULES.INI:${lineOf(rulesPath, 'FireStream', 'Velocity=')}\\b.*= 4 game frames = 0.133 s`, 's'));
  await user.choose('Weapon ranges', 'FireballLauncher Range');
  assert.match(await user.text('Calculation'), /1088 \/ 28 \/ \(14 \+ 1\) \+ 1 = 3 game frames/);
});
