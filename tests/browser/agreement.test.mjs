// Links, Compare, exports, the timeline and findings agree with what plays.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commandLine, linkTo, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();

const towerFiles = {
  'rules.ini': '[Animations]\n0=DISH\n[BuildingTypes]\n0=TOWER\n[TOWER]\nStrength=100\n',
  'art.ini': '[TOWER]\nActiveAnim=DISH\n[DISH]\nRate=300\nLoopCount=-1\n',
};
const tower = (fields) => linkTo({ files: towerFiles, shapes: { TOWER: 6, DISH: 16 }, subject: { kind: 'building', id: 'TOWER' }, frame: 1, ...fields });

async function share(user) {
  await user.click('button', 'Share');
  await user.page.getByText(/Art travels as picture counts/).waitFor();
  return new URL(await user.page.evaluate(() => navigator.clipboard.readText())).hash;
}

/** The number of pictures in a GIF or an animated PNG, and how long they last together, as the browser decodes it. */
function filmOf(user, bytes, type) {
  return user.page.evaluate(async ([data, type]) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(data), type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const pictures = decoder.tracks.selectedTrack.frameCount;
    let microseconds = 0;
    for (let frameIndex = 0; frameIndex < pictures; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      microseconds += image.duration;
      image.close();
    }
    return { pictures, seconds: Math.round(microseconds / 1e5) / 10 };
  }, [bytes.toString('base64'), type]);
}

test('a link keeps an assumed count, the comparison and the question for Solve', async (t) => {
  const user = await site.visit(t);
  await user.pick(Object.entries(towerFiles).map(([name, text]) => textFile(name, text)));
  await user.select('DISH');
  await user.type('Pictures assumed for DISH.SHP', '9');
  await user.click('tab', 'Solve');
  await user.type('Seconds wanted', '3.5');
  await user.click('tab', 'Compare');
  await user.click('button', 'Pin this as A');
  await user.click('radio', '1');
  await user.click('button', 'Freeze');
  assert.match(await user.text('Compare'), /They play alike/);
  await user.click('tab', 'Keys');
  await user.type('Rate', '450');
  const hash = await share(user);

  const friend = await site.visit(t, { hash });
  assert.match(await friend.text('Compare'), /game frame 0: delay is 3 in A and 2 in B/);
  assert.match(await friend.text('Calculation'), /assumed: the file is not loaded/);
  await friend.click('tab', 'Solve');
  assert.equal(await friend.find('textbox', 'Seconds wanted').inputValue(), '3.5');
  assert.equal(await friend.find('textbox', 'Pictures assumed for DISH.SHP').inputValue(), '9');
  assert.equal(JSON.parse(commandLine('trace', hash)).columns.delay[0], 2);
});

test('an attached animation has the same colours from a link', async (t) => {
  const user = await site.visit(t, { painted: true });
  await user.select('MYDISH');
  await user.goTo(5);
  const colours = async (viewer) => {
    const { at } = await viewer.stagePixels();
    return Array.from({ length: 400 }, (_, index) => at(index % 20 * 2 - 20, Math.floor(index / 20) * 2 - 40));
  };
  const before = await colours(user);
  assert.deepEqual(await colours(await site.visit(t, { painted: true, hash: await share(user) })), before);
});

test('an export is one whole loop unless another length is typed, and the CSV has the attachment', async (t) => {
  // 40 pictures of 9 game frames are 360 game frames, or 12 seconds.
  const files = { ...towerFiles, 'art.ini': towerFiles['art.ini'].replace('300', '100') };
  const user = await site.visit(t, { hash: tower({ files, shapes: { TOWER: 6, DISH: 40 } }) });
  const exported = async (item) => (await user.download(() => user.choose('Export', item))).bytes;
  assert.deepEqual(await filmOf(user, await exported('Animated GIF'), 'image/gif'), { pictures: 40, seconds: 12 });
  assert.deepEqual(await filmOf(user, await exported('Animated PNG'), 'image/png'), { pictures: 40, seconds: 12 });
  const rows = (await exported('The trace as CSV')).toString().trim().split('\r\n');
  assert.equal(rows[0], 'frame,seconds,sequence,delay,stage,shape,ActiveAnim');
  assert.equal(new Set(rows.slice(1).map((row) => row.split(',')[6])).size, 40);

  await user.click('button', 'Export');
  const length = user.find('textbox', 'Game frames to export');
  assert.equal(await length.inputValue(), '360');
  await user.press('ArrowUp');
  await user.page.keyboard.type('90');
  await user.press('Enter');
  const short = await user.download(() => user.press('Enter'));
  assert.deepEqual(await filmOf(user, short.bytes, 'image/gif'), { pictures: 10, seconds: 3 });
  assert.match((await exported('The trace as CSV')).toString(), /\r\n90,3\.0000,[^\r]*,DISH:9\r\n$/);

  await user.click('button', 'Export');
  await user.type('Game frames to export', '');
  assert.equal(await length.inputValue(), '360');
});

test('an attachment\'s mark opens its calculation, and every cell has its number', async (t) => {
  const user = await site.visit(t, { painted: true, hash: tower(), viewport: { width: 1440, height: 900 } });
  const lane = await user.page.getByText('Track: ActiveAnim').boundingBox();
  const screen = await user.decode(await user.page.screenshot());
  for (let picture = 1; picture < 16; picture++) {
    const [left, right] = [1, 4].map((frames) => Math.round(lane.x + lane.width * (3 * picture + frames) / 300));
    const reds = Array.from({ length: (right - left - 1) * 14 }, (_, index) => screen.at(left + Math.floor(index / 14), lane.y + 12 + index % 14)[0]);
    assert.ok(Math.max(...reds) > 130, `the cell of picture ${picture} is blank`);
  }
  await user.click('link', /^ActiveAnim, game frame 49: loops/);
  assert.match(await user.text('Calculation'), /ActiveAnim in game frame 49.*counter goes from 15 to 16.*ActiveAnim: The running delay.*900 \/ 300 = 3/s);
});

test('the arrow keys move the event that was clicked, also past another, and it can all be undone', async (t) => {
  const events = [{ frame: 50, do: 'health', strength: 10 }, { frame: 100, do: 'speed', speed: 1 }, { frame: 101, do: 'sell' }];
  const user = await site.visit(t, { hash: tower({ events }) });
  const frames = () => Promise.all(['health', 'speed', 'sell'].map((name) => user.find('slider', new RegExp(`^Event: ${name}`)).evaluateAll((flags) => flags.map((flag) => flag.ariaValueNow).join())));
  await user.find('slider', /^Event: health/).focus();
  await user.click('slider', /^Event: sell/);
  for (let step = 0; step < 4; step++) await user.press('ArrowLeft');
  assert.deepEqual(await frames(), ['50', '100', '97']);
  for (let step = 0; step < 5; step++) await user.press('ArrowRight');
  assert.deepEqual(await frames(), ['50', '100', '102']);
  await user.press('Delete');
  assert.deepEqual(await frames(), ['50', '100', '']);
  await user.click('button', 'Undo');
  await user.press('Control+z');
  assert.deepEqual(await frames(), ['50', '100', '101']);
  await user.choose('Change speed here', /^5/);
  await user.press('Control+z');
  assert.deepEqual(await frames(), ['50', '100', '101']);
});

test('playing a finding keeps the speed, and a filter goes with its mod', async (t) => {
  const user = await site.visit(t);
  const mod = (id) => [textFile('rules.ini', `[Animations]\n0=${id}\n`), textFile('art.ini', `[${id}]\nRandomRate=150,450\n`)];
  await user.pick(mod('PUFF'));
  await user.click('radio', '5');
  await user.click('tab', /^Findings/);
  await user.click('link', 'Play PUFF');
  assert.equal(await user.find('radio', '5').getAttribute('aria-checked'), 'true');
  await user.type('Filter findings', 'puff', 'searchbox');
  await user.pick(mod('GLOW'));
  assert.equal(await user.find('searchbox', 'Filter findings').inputValue(), '');
  assert.match(await user.text('Findings'), /GLOW/);
});
