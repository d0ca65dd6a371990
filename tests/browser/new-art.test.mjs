// An SHP by itself, attachments that are moved on the stage, and the order of Keys.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const still = { viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' };
const rules = '[Animations]\r\n3=OLD\r\n[BuildingTypes]\r\n0=HUT\r\n[HUT]\r\nStrength=100\r\nImage=SHED\r\n';
const art = '[SHED]\r\nFoundation=2x2\r\n';
const lamp = textFile('lamp.shp', readFileSync(join(root, 'tests/data/made/kinds.shp')));

async function saved(user, name) {
  await user.click('tab', 'Files');
  return (await user.download(() => user.click('button', `Save ${name}`))).bytes.toString();
}

test('an SHP plays, becomes an attachment, and is dragged and nudged into place', async (t) => {
  const user = await site.visit(t, still);
  await user.pick([textFile('rules.ini', rules), textFile('art.ini', art)]);
  await user.pick([lamp]);
  await user.click('button', 'Play');
  await user.page.locator('[aria-label="Stage: lamp.shp"]:not([data-detail="0"])').waitFor({ state: 'attached' });
  await user.click('button', 'Pause');
  await user.click('radio', 'Attachment');
  await user.type('Seconds wanted', '1.05');
  // Five pictures at a delay of 6.
  assert.match(await user.text('New art'), /nearest that the game can do is 1\.00 s[^]*4=LAMP[^]*\[SHED\]\nActiveAnim=LAMP[^]*Rate=150/);
  await user.click('button', 'Add the lines');

  const handle = user.find('slider', 'Position of ActiveAnim');
  const place = () => handle.getAttribute('aria-valuetext');
  const { zoom } = JSON.parse(await user.find('img', /^Stage/).getAttribute('data-detail'));
  const [x, y] = await user.point(handle);
  await user.drag([x, y], [x + 12 * zoom, y - 9 * zoom]);
  await user.press('ArrowLeft');
  assert.equal(await place(), 'ActiveAnimX=11 ActiveAnimY=-9 in art [SHED]');
  assert.match(await saved(user, 'art.ini'), /ActiveAnim=LAMP\r\nActiveAnimX=11\r\nActiveAnimY=-9\r\n\r\n\[LAMP\]/);
  await user.click('button', 'Undo');
  assert.match(await place(), /X=12 ActiveAnimY=-9/);
  await user.click('button', 'Undo');
  assert.match(await place(), /X=0 ActiveAnimY=0/);
  await user.click('button', 'Undo');
  assert.equal(await saved(user, 'art.ini'), art);
});

test('Keys lists written keys first, holds its rows still, and has a filter', async (t) => {
  const user = await site.visit(t, still);
  await user.pick([textFile('art.ini', '[PUFF]\nLoopCount=2\n')]);
  await user.click('tab', 'Keys');
  const boxes = () => user.find('region', 'Keys').getByRole('textbox').evaluateAll((all) => all.map((box) => box.ariaLabel));
  const order = ['LoopCount', 'Rate', 'RandomRate', 'Start', 'End', 'LoopStart', 'LoopEnd', 'RandomLoopDelay', 'Next'];
  assert.deepEqual(await boxes(), order);
  await user.type('End', '5');
  assert.match(await user.text('Calculation'), /End = 5/);
  assert.deepEqual(await boxes(), order);
  await user.type('Filter keys', 'trailer', 'searchbox');
  assert.deepEqual(await boxes(), ['TrailerAnim', 'TrailerSeperation']);
});
