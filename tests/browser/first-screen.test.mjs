// What a newcomer meets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './harness.mjs';

const site = useBrowser();

test('the first screen says what this is, has no warnings and three ways in, and its stage leads', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce' });
  assert.match(await user.text('Welcome'), /^Tickscope plays animations/);
  assert.equal(await user.find('tab', 'Findings').count(), 1);
  for (const [width, height] of [[390, 844], [1440, 900], [1366, 657]]) {
    await user.page.setViewportSize({ width, height });
    await user.settle();
    const [stage, welcome] = [await user.find('img', /^Stage/).boundingBox(), await user.find('region', 'Welcome').boundingBox()];
    assert.ok(stage.height >= (width < 840 ? 220 : 280), `${stage.height} high at ${width} × ${height}`);
    assert.ok(welcome.y + welcome.height <= stage.y);
  }

  await user.click('button', 'Open my mod');
  assert.equal(await user.find('menuitem', 'A game or mod folder…').count(), 1);
  await user.press('Escape');
  await user.choose('Take a lesson', 'Game frames and real time');
  await user.click('button', 'Leave the lesson');
  await user.choose('See an example', 'On a flame');
  assert.match(await user.text('Calculation'), /^MYFLAME/);
  assert.equal(await user.find('region', 'Welcome').count(), 0);
});
