// The workbench's tasks, each on a built-in example and on a real mod.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { corpus, needsCorpus } from '../corpus.mjs';
import { root, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();

// In both, the animation is Normalized and loops, and the flame has Velocity=28 and FinalDamageState=14.
const mods = [
  { name: 'the examples', building: 'MYRADAR', anim: 'MYDISH', rate: 300, delay: 3, stages: 16, flame: 'MYFLAME', weapon: 'MYFLAMER', art: join(root, 'src/page_state/examples/art.ini') },
  { name: 'tse', options: needsCorpus, folder: corpus('tse'), building: 'GAPOWR', anim: 'GAPOWR_A', rate: 220, delay: 4, stages: 11, flame: 'FireStream', weapon: 'FireballLauncher', art: corpus('tse/INI/art.ini') },
];

async function open(t, mod, id, options) {
  const user = await site.visit(t, options);
  if (mod.folder) await user.drop(mod.folder);
  await user.select(id);
  return user;
}

const withRate = (mod, rate) => readFileSync(mod.art, 'latin1').replace(new RegExp(`(\\[${mod.anim}\\][^]*?\\nRate=)${mod.rate}`), `$1${rate}`);

for (const mod of mods) {
  describe(mod.name, mod.options ?? {}, () => {
    test('which frames really play: scrub, measure, marks and events', async (t) => {
      const user = await open(t, mod, mod.building);
      await user.goTo(0);
      assert.match(await user.text('Timeline'), new RegExp(`Track: ${mod.building}.*Track: ActiveAnim`));
      assert.match(await user.find('list', 'Pictures').textContent(), /Picture 0: healthy, on screenPicture 1: damagedPicture 2: never drawnPicture 3: shadow/);
      const ruler = user.find('slider', 'Timeline');
      const at = (frame) => user.point(ruler, (frame + 0.5) / 300);
      await user.drag(await at(20), await at(100));
      assert.equal(await user.frame(), 100);

      await user.click('button', 'Damage');
      const event = user.find('slider', /^Event: health/);
      const [x, y] = await user.point(event);
      await user.drag([x, y], [x + (await at(150))[0] - (await at(100))[0], y]);
      assert.equal(await event.getAttribute('aria-valuenow'), '151');
      await user.click('slider', /^Event: health/);
      await user.click('button', 'Delete the event');
      assert.equal(await event.count(), 0);

      const firstLoop = mod.stages * mod.delay;
      await user.click('link', /^ActiveAnim, game frame [1-9]\d*: .*loop/i);
      assert.ok(Math.abs(await user.frame() - firstLoop) <= 1);
      await user.click('button', 'Measure');
      await user.drag(await at(30), await at(90));
      assert.match(await user.text('Timeline'), /30 to 90: 60 game frames = 2 s/);
      await user.click('button', 'Show fewer game frames');
      assert.equal(JSON.parse(await ruler.getAttribute('data-detail')).frames, 150);
      const before = await user.frame();
      await user.click('button', 'Next mark');
      assert.ok(await user.frame() > before);
    });

    test('is it the same at every speed', async (t) => {
      const user = await open(t, mod, mod.anim);
      await user.click('tab', 'All speeds');
      await user.goTo(60);
      // Two seconds, at the campaign's rates.
      const stages = await user.find('list', 'Side by side').getByRole('listitem').allTextContents();
      assert.deepEqual(stages.map((text) => Number(/frame (\d+)/.exec(text)[1])), [240, 120, 90, 60, 40, 30, 20, 240, 120, 90, 60, 40, 30, 20]);
      const rescaled = { 3: 4, 4: 6 }[mod.delay];
      const seconds = (delay) => (mod.stages * delay / 60).toFixed(2);
      assert.ok((await user.text('All speeds')).includes(`1 Faster, 60 frames/s: delay ${mod.delay}, ${seconds(mod.delay)} s; Normalized: delay ${rescaled}, ${seconds(rescaled)} s`));
    });

    test('where does my flame stop hurting', async (t) => {
      const user = await open(t, mod, mod.flame);
      await user.click('tab', 'Distance');
      assert.match(await user.text('Distance'), new RegExp(`At 1280 leptons the interval is 4\\..*even id reaches.*odd id reaches.*${mod.weapon} reaches 1088`));
      const plot = user.find('slider', 'Distance on the interval plot');
      const farthest = Number(await plot.getAttribute('aria-valuemax'));
      await user.drag(await user.point(plot, 0.6), await user.point(plot, 630 / farthest));
      assert.match(await user.text('Distance'), /At 6\d\d leptons the interval is 2\./);
      assert.match(await user.text('Calculation'), /6\d\d \/ 28 \/ \(14 \+ 1\) \+ 1 = 2 game frames/);
    });

    test('what if: controls and typing share one history, and saving keeps every other byte', async (t) => {
      const user = await open(t, mod, mod.anim, { viewport: { width: 1500, height: 900 } });
      await user.goTo(25);
      await user.click('link', /^art\.ini:\d+$/);
      const line = user.page.locator('.cm-activeLine');
      assert.equal(await line.textContent(), `Rate=${mod.rate}`);
      for (let digit = 0; digit < 3; digit++) await user.page.keyboard.press('Backspace');
      await user.page.keyboard.type('90');
      await user.settle();
      assert.match(await user.text('Calculation'), /900 \/ 90 = 10 game frames/);
      assert.equal(await user.frame(), 25);

      await user.click('tab', 'Keys');
      await user.type('Rate', '450');
      assert.equal(await line.textContent(), 'Rate=450');
      const saved = await user.download(() => user.find('button', 'Save the file').click());
      assert.equal(saved.bytes.toString('latin1'), withRate(mod, 450));

      await user.press('Control+z');
      assert.equal(await line.textContent(), 'Rate=90');
      while (await user.find('button', 'Undo').getAttribute('aria-disabled') !== 'true') await user.click('button', 'Undo');
      assert.ok((await user.download(() => user.choose('Export', 'Save art.ini'))).bytes.equals(readFileSync(mod.art)));
    });

    test('I want two seconds: what do I type', async (t) => {
      const user = await open(t, mod, mod.anim);
      await user.click('tab', 'Solve');
      const seconds = mod.stages * 2 / 30;
      await user.type('Seconds wanted', String(seconds));
      await user.click('button', /^Apply Rate=450 for/);
      assert.match(await user.text('Calculation'), /900 \/ 450 = 2 game frames/);
    });

    test('what did my edit change', async (t) => {
      const user = await open(t, mod, mod.anim);
      await user.click('tab', 'Compare');
      await user.click('button', 'Pin this as A');
      assert.match(await user.text('Compare'), /They play alike/);
      await user.click('tab', 'Keys');
      await user.type('Rate', '180');
      assert.match(await user.text('Compare'), new RegExp(`game frame 0: delay is ${mod.delay} in A and 10 in B.*A: 1\\..*900 / ${mod.rate}.*B: 1\\..*900 / 180`));
      await user.choose('Compare with an engine', /^OpenTS 0\.3/);
      assert.match(await user.find('list', 'Side by side').textContent(), /OpenTS 0\.3.*OpenTS 0\.2/);
      await user.type('End', '3');
      await user.type('LoopEnd', '');
      assert.match(await user.text('Compare'), /They first differ in game frame 31/);
    });

    test('which value won', async (t) => {
      const user = await open(t, mod, mod.anim);
      await user.click('button', 'Source');
      await user.find('textbox', 'INI text').focus();
      await user.page.keyboard.press('Control+End');
      await user.page.keyboard.insertText(`\n[${mod.anim}]\nRate=75\n`);
      await user.settle();
      await user.click('tab', 'Keys');
      await user.click('button', 'Where Rate comes from');
      assert.match(await user.text('Keys'), new RegExp(`Rate is 75 \\(art layer 1.*art\\.ini:\\d+It overrode ${mod.rate} \\(art layer 1.*It overrode 900 \\(default`));
    });

    test('look at this: a link restores everything, and five things can be exported', async (t) => {
      const user = await open(t, mod, mod.building);
      await user.click('radio', '5');
      await user.goTo(40);
      await user.click('button', 'Damage');
      await user.click('tab', 'Solve');
      await user.click('button', 'Share');
      await user.page.getByText(/Art travels as picture counts/).waitFor();
      const link = await user.page.evaluate(() => navigator.clipboard.readText());
      assert.ok(link.length < 2000, `${link.length} characters`);

      const friend = await site.visit(t, { hash: new URL(link).hash });
      const results = async (viewer) => (await viewer.text('Calculation')).replaceAll(/ \(\S+ is assumed.*/g, '').match(/^ +=.*$/gm);
      assert.deepEqual(await results(friend), await results(user));
      assert.equal(await friend.frame(), 41);
      assert.equal(await friend.find('tab', 'Solve').getAttribute('aria-selected'), 'true');

      for (const [item, start] of [['Animated GIF', /^GIF89a/], ['Animated PNG', /^.PNG[^]*acTL/], ['The trace as CSV', /^frame,seconds,sequence/], ['The calculation as Markdown', /^# /], ['The scenario file', /"do": "health"/]]) {
        assert.match((await user.download(() => user.choose('Export', item))).bytes.toString('latin1'), start);
      }
    });

    test('I closed the tab', async (t) => {
      const context = await site.newContext(t);
      const first = await open(t, mod, mod.anim, { context });
      await first.click('tab', 'Keys');
      await first.type('Rate', '60');
      await first.page.close();
      const user = await site.visit(t, { context });
      assert.match(await user.text('Calculation'), new RegExp(`^${mod.anim}.*900 / 60 = 15`, 's'));
      assert.doesNotMatch(await user.text('Calculation'), /not loaded|not found/);
      assert.equal((await user.download(() => user.choose('Export', 'Save art.ini'))).bytes.toString('latin1'), withRate(mod, 60));
    });
  });
}

test('a later layer\'s value shows the layer that it overrode', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('rules.ini', '[Particles]\n0=P\n[P]\nBehavesLike=Fire\nVelocity=28\n'), textFile('firestrm.ini', '[P]\nVelocity=20\n')]);
  await user.click('tab', 'Keys');
  await user.click('button', 'Where Velocity comes from');
  assert.match(await user.text('Keys'), /Velocity is 20 \(rules layer 2 of 2\)firestrm\.ini:2It overrode 28 \(rules layer 1 of 2\)rules\.ini:5/);
  await user.click('button', 'Where BehavesLike comes from');
  assert.match(await user.text('Keys'), /reset by rules layer 2 of 2.*It overrode Fire/);
});

test('the source pane highlights, searches, completes and explains keys, and keeps an encoding', async (t) => {
  const bytes = Buffer.from('; caf\xE9\r\n[PUFF]\r\nRate=300 ;x\r\n', 'latin1');
  const user = await site.visit(t);
  await user.pick([textFile('art.ini', bytes)]);
  await user.press('s');
  const editor = user.find('textbox', 'INI text');
  assert.equal(await editor.getByText('300', { exact: true }).evaluate((value) => getComputedStyle(value).color), 'rgb(86, 212, 196)');
  await user.page.mouse.move(...await user.point(editor.locator('.cm-line').nth(2), 0.05));
  await user.page.getByText('Pictures a game minute').waitFor();

  await editor.focus();
  await user.page.keyboard.press('Control+End');
  await user.page.keyboard.type('Normali');
  await user.page.locator('.cm-tooltip-autocomplete').getByText('Normalized').click();
  await user.page.keyboard.type('yes ;\u00FC');
  await user.settle();
  assert.match(await user.text('Calculation'), /Normalized = yes +art\.ini:4/);
  const saved = await user.download(() => user.page.keyboard.press('Control+s'));
  assert.deepEqual(saved.bytes, Buffer.concat([bytes, Buffer.from('Normalized=yes ;\xFC', 'latin1')]));
  await user.page.keyboard.press('Control+f');
  await user.page.keyboard.type('caf');
  await user.page.locator('.cm-searchMatch').waitFor();
});
