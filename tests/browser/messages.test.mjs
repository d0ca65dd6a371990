// Messages tell of the last thing that was done, and leave the stage in sight.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const badFiles = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => textFile(`${name}.zip`, 'hello'));

for (const [screen, viewport] of [['a desktop', { width: 1440, height: 900 }], ['a phone', { width: 390, height: 844 }]]) {
  test(`on ${screen}, messages neither cover nor move the stage`, async (t) => {
    const user = await site.visit(t, { viewport });
    const stageBox = () => user.find('img', /^Stage/).boundingBox();
    const stage = await stageBox();
    await user.pick(badFiles);
    assert.match(await user.messages(), /a\.zip: .*f\.zip: /s);
    const messages = await user.find('log', 'Messages').boundingBox();
    assert.deepEqual(await stageBox(), stage);
    assert.ok(messages.x >= stage.x + stage.width || messages.y >= stage.y + stage.height);
    assert.ok(messages.y + messages.height <= viewport.height);
  });
}

test('a message goes with the next thing that is opened or changed', async (t) => {
  const user = await site.visit(t);
  await user.pick([badFiles[0]]);
  await user.pick([badFiles[1]]);
  assert.match(await user.messages(), /^b\.zip: not a zip file, or an empty one$/);
  await user.type('Game frame', 'soon');
  await user.type('Game frame', 'later');
  assert.doesNotMatch(await user.messages(), /zip|soon/);
  await user.click('tab', 'Keys');
  assert.match(await user.messages(), /"later"/);
  await user.click('radio', '5');
  assert.equal(await user.messages(), '');
});

test('a phone pastes through the Open menu, and refused text is still there to correct', async (t) => {
  const user = await site.visit(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await user.paste('Rate=180');
  assert.match(await user.messages(), /no \[section\]/);
  await user.choose('Open', 'Paste INI text…');
  assert.equal(await user.find('textbox', 'Text to open').inputValue(), 'Rate=180');
  await user.press('Escape');
  await user.paste('[SPARKLE]\nRate=180');
  assert.match(await user.text('Calculation'), /^SPARKLE.*900 \/ 180/s);
});
