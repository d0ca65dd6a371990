// Soldiers and weapons in the page, in an embed and in a lesson. The figures are those of docs/engine/weapons.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block, resultIn, stateOf, useHost } from './embed-harness.mjs';
import { linkTo, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const host = useHost(site);
const gun = '[GUN]\nROF=60\nDamage=10\nRange=5\nProjectile=SHOT\nWarhead=HE\n[SHOT]\nInviso=yes\n';
const scenario = {
  files: {
    'rules.ini': `[InfantryTypes]\n0=MAN\n[MAN]\nPrimary=GUN\n${gun}`,
    'art.ini': '[MAN]\nSequence=Actions\nFireUp=2\n[Actions]\nReady=0,1,1\nWalk=8,6,6\nFireUp=56,6,6\n',
  },
  subject: { kind: 'weapon', id: 'GUN' },
};

test('a weapon has a cycle for its soldier, follows an edit, and its soldier walks at the press of a button', async (t) => {
  const user = await site.visit(t, { hash: linkTo(scenario), reducedMotion: 'reduce' });
  assert.match(await user.text('Calculation'), /every 61 game frames.*MAN.*every 63 game frames/s);
  await user.click('tab', 'Keys');
  await user.type('ROF', '30');
  assert.match(await user.text('Calculation'), /every 31 game frames/);
  await user.select('MAN');
  await user.click('button', 'Walk');
  assert.match(await user.text('Calculation'), /Game frame 1.*Walk/s);
});

test('a weapon in a code block gets a Run button, and plays in an embed', async (t) => {
  const page = await host.visit(t, `${block(gun, 'rules.ini')}<tick-scope src="${site.url}${linkTo(scenario)}"></tick-scope>`);
  await page.getByRole('button', { name: /^Run/ }).waitFor();
  assert.equal(resultIn(await stateOf(page.locator('tick-scope'), { subject: { id: 'GUN' } }), 'firing-cycle'), 61);
});

test('a lesson can ask for a weapon\'s cycle', async (t) => {
  const user = await site.visit(t);
  const lesson = { version: 1, title: 'Guns', scenario, steps: [{ title: 'Cycle', text: 'Think.', question: { text: 'How long?', of: 'firing-cycle' } }] };
  await user.pick([textFile('guns.json', JSON.stringify(lesson))]);
  await user.type('Your prediction', '61');
  assert.match(await user.find('region', 'Lesson').getByRole('status').textContent(), /^(?!Not).*61 game frames/);
});
