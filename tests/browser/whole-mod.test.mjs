// The gallery, Used by and Changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textFile, useBrowser } from './harness.mjs';

const site = useBrowser();

const rules = `[Animations]\n0=LAMP\n1=DISH\n2=BOOM\n[BuildingTypes]\n0=SILO\n1=RADAR\n[VehicleTypes]\n0=TANK
[SILO]\nStrength=100\n[RADAR]\nStrength=100\n[TANK]\nPrimary=GUN
[GUN]\nROF=20\nDamage=10\nRange=4\nProjectile=SHOT\nWarhead=HE\n[SHOT]\nInviso=yes\n[HE]\nAnimList=BOOM\n`;
const art = (rate) => `[SILO]\nActiveAnim=LAMP\n[RADAR]\nActiveAnim=DISH\n[LAMP]\nRate=${rate}\nLoopEnd=4\nLoopCount=-1
[DISH]\nRate=300\nNormalized=yes\nLoopEnd=4\nLoopCount=-1\n[BOOM]\nRate=100\nEnd=5\n[TANK]\nVoxel=yes\n`;

test('a modder finds what follows the game speed, what uses an explosion, and what a newer file changed', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce' });
  await user.pick([textFile('rules.ini', rules), textFile('art.ini', art(500))]);
  const shown = () => user.find('listbox', 'Gallery').getByRole('option').allTextContents();

  await user.click('tab', 'Gallery');
  await user.choose(/^Show/, 'Animates differently at each speed');
  assert.deepEqual(await shown(), ['SILO', 'LAMP', 'BOOM']);
  await user.click('radio', 'Table');
  await user.click('button', 'Sort by Length');
  assert.deepEqual(await shown(), ['BOOM', 'SILO', 'LAMP']);
  const csv = await user.download(() => user.click('button', 'Export the table as CSV'));
  assert.match(csv.bytes.toString().split('\r\n')[1], /^anim,BOOM,,one play of BOOM,3,9,45,1\.5,/);

  await user.page.mouse.click(...await user.point(user.find('listbox', 'Gallery').getByRole('option').first()));
  await user.click('tab', 'Used by');
  assert.match(await user.text('Used by'), /Used by \(1\)HE.*GUN.*TANK/);
  await user.click('link', 'HE');
  await user.click('link', 'GUN');
  assert.match(await user.text('Calculation'), /^GUN/);
  await user.click('button', 'Back');
  assert.match(await user.text('Used by'), /HE \(warhead\)/);

  await user.click('tab', 'Changes');
  await user.pick([textFile('art.ini', art(800))]);
  assert.match(await user.text('Changes'), /No type plays differently/);
  await user.pick([textFile('art.ini', art(300))]);
  assert.match(await user.text('Changes'), /2 types play differently.*SILO.*takes 12 game frames, was 4.*Rate: 500 → 300/);
});

test('the wheel scrolls the gallery, which holds only what is in sight', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce' });
  const ids = Array.from({ length: 300 }, (_, index) => `P${index}`);
  await user.pick([textFile('rules.ini', `[Animations]\n${ids.map((id) => `${id}=${id}\n`).join('')}`), textFile('art.ini', '[P0]\nRate=300\n')]);
  await user.click('tab', 'Gallery');
  const gallery = user.find('listbox', 'Gallery');
  await user.page.mouse.move(...await user.point(gallery));
  await user.page.mouse.wheel(0, 20_000);
  await gallery.getByRole('option', { name: 'P299' }).waitFor({ state: 'attached' });
  assert.ok(await gallery.getByRole('option').count() < 50);
});
