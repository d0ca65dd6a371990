// The whole-mod check in the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { corpus, needsCorpus } from '../corpus.mjs';
import { textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const mod = [
  textFile('rules.ini', '[Animations]\n0=CALM\n1=PUFF\n[Particles]\n0=FUME\n[FUME]\nBehavesLike=Gas\nMaxEC=50\nEndStateAI=9\nStateAIAdvance=0\n'),
  textFile('art.ini', '[CALM]\nRate=300\n[PUFF]\nRandomRate=150,450\nRate=350\n'),
];

test('findings are grouped, counted and filtered, and one click plays a crash', async (t) => {
  const user = await site.visit(t);
  await user.pick(mod);
  assert.equal(await user.find('option', 'FUME').getAttribute('aria-description'), 'particle, 1 finding');
  await user.click('tab', 'Findings (2)');
  assert.match(await user.text('Findings'), /1 error1 warning.*StateAIAdvance=0.*random-rate-order.*skipped/s);
  await user.click('link', 'Play FUME');
  await user.page.getByText('The game stops in game frame 1').waitFor();
  await user.type('Filter findings', 'puff', 'searchbox');
  assert.doesNotMatch(await user.text('Findings'), /StateAIAdvance/);
});

test('a finding is marked in the source, and its fix is previewed, applied and undone', async (t) => {
  const user = await site.visit(t, { viewport: { width: 1500, height: 900 } });
  await user.pick(mod);
  await user.click('tab', /^Findings/);
  await user.type('Filter findings', 'random-rate', 'searchbox');
  await user.click('link', 'art.ini:4');
  assert.equal(await user.page.locator('.cm-lintRange-warning').textContent(), '150,450');
  await user.click('link', 'Preview the fix');
  assert.match(await user.text('Findings'), /Before: RandomRate=150,450After: +RandomRate=450,150/);
  assert.match(await user.find('textbox', 'INI text').textContent(), /RandomRate=150,450/);
  await user.click('button', 'Apply the fix');
  assert.match(await user.find('textbox', 'INI text').textContent(), /RandomRate=450,150/);
  assert.equal(await user.page.locator('.cm-lintRange-warning').count(), 0);
  await user.click('button', 'Undo');
  assert.ok(await user.find('tab', 'Findings (2)').count());
});

test('a sound mod has no error, and its notes are hidden until asked for', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('rules.ini', '[Animations]\n0=CALM\n1=BUSY\n'), textFile('art.ini', '[CALM]\nRate=350\n[BUSY]\nRate=400\n')]);
  await user.click('tab', /^Findings/);
  assert.ok(await user.find('button', '0 errors').count());
  assert.doesNotMatch(await user.text('Findings'), /Rate=350/);
  await user.click('button', /notes$/);
  assert.match(await user.text('Findings'), /Rate=350/);
});

test('the retail files have no error', needsCorpus, async (t) => {
  const user = await site.visit(t);
  await user.drop(corpus('ts-retail'));
  await user.click('tab', /^Findings/);
  assert.ok(await user.find('button', '0 errors').count());
  assert.equal(await user.find('button', /notes$/).getAttribute('aria-pressed'), 'false');
});

const twoFrozen = [textFile('rules.ini', '[Animations]\n0=A\n1=B\n'), textFile('art.ini', '[A]\nRate=1000\n[B]\nRate=2000\n')];

test('Fix all is previewed, and one Undo takes it back', async (t) => {
  const user = await site.visit(t, { viewport: { width: 1500, height: 1100 } });
  await user.pick(twoFrozen);
  await user.click('tab', 'Findings (2)');
  await user.click('button', 'Fix all');
  assert.match(await user.text('Findings'), /Before: Rate=1000After: +Rate=900.*Before: Rate=2000/s);
  await user.click('button', 'Apply all the fixes');
  assert.ok(await user.find('button', '0 warnings').count());
  await user.click('button', 'Undo');
  assert.ok(await user.find('tab', 'Findings (2)').count());
});

test('ignoring a finding writes its comment', async (t) => {
  const user = await site.visit(t, { viewport: { width: 1500, height: 900 } });
  await user.pick([twoFrozen[0], textFile('art.ini', '[A]\nRate=1000\n')]);
  await user.click('tab', 'Findings (1)');
  await user.click('link', 'art.ini:2');
  await user.click('link', 'Ignore');
  assert.match(await user.find('textbox', 'INI text').textContent(), /; tickscope: ignore rate-frozen.*Rate=1000/s);
  assert.ok(await user.find('button', '0 warnings').count());
});

test('only what my mod changed leaves out the findings of the original', async (t) => {
  const user = await site.visit(t);
  await user.pick(twoFrozen);
  await user.click('tab', 'Findings (2)');
  await user.click('switch', 'Only what my mod changed');
  assert.match(await user.text('Findings'), /0 warnings.*Left out: 2 findings/s);
  await user.click('button', 'Mark these files as the original');
  await user.pick([textFile('art.ini', '[A]\nRate=1000\n[B]\nRate=3000\n')]);
  await user.click('tab', 'Findings (1)');
  assert.match(await user.text('Findings'), /Left out: 1 finding that the original has too.*Rate=3000/s);
});

test('calculations that do not concern the type are folded away', async (t) => {
  const user = await site.visit(t, { viewport: { width: 1500, height: 1200 } });
  await user.pick([textFile('rules.ini', '[BuildingTypes]\n0=HUT\n[HUT]\nStrength=1\n'), textFile('art.ini', '[HUT]\nFoundation=2x2\n')]);
  assert.doesNotMatch(await user.text('Calculation'), /idle-delay/);
  await user.click('button', '4 unused calculations');
  assert.match(await user.text('Calculation'), /idle-delay.*buildup-delay.*damage-offset/s);
});
