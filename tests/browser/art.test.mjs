// Real art: folders, zips and archives, and the canvas against the command line's pixels.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { corpus, needsCorpus } from '../corpus.mjs';
import { commandLine, root, textFile, useBrowser, webPackage } from './harness.mjs';

const site = useBrowser();
const { zipSync } = webPackage('fflate');
const examples = join(root, 'src/page_state/examples');
const samples = join(root, 'build/wasm/samples/samples.mix');

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function exampleMod(t) {
  const folder = join(scratch(t), 'mod');
  mkdirSync(folder);
  for (const name of ['rules.ini', 'art.ini']) copyFileSync(join(examples, name), join(folder, name));
  copyFileSync(samples, join(folder, 'ECache00.mix'));
  return folder;
}

/** The graphics card may round each blend the other way, and several can lie on top of one another. */
async function assertCanvasMatchesRender(t, user, folder, id, frame, flags = []) {
  const out = join(scratch(t), 'still.png');
  const { origin } = JSON.parse(commandLine('render', folder, '--id', id, '--from', String(frame), '--frames', '1', '--out', out, '--json', ...flags));
  await user.goTo(frame);
  await user.press('Escape');
  const [expected, canvas] = [await user.decode(readFileSync(out)), await user.stagePixels()];
  const colours = new Set();
  for (let y = 12; y < expected.height - 12; y++) {
    for (let x = 12; x < expected.width - 12; x++) {
      const [wanted, got] = [expected.at(x, y), canvas.at(x - origin[0], y - origin[1])];
      assert.ok(wanted.every((channel, index) => Math.abs(channel - got[index]) <= 2), `${id} at ${x},${y}: ${got} for ${wanted}`);
      colours.add(wanted.join());
    }
  }
  assert.ok(colours.size > 12, `${id} has only ${colours.size} colours`);
}

const tall = { painted: true, viewport: { width: 1400, height: 1000 } };

test('the canvas has the pixels of `render`: house colour, shadow, attachments and translucency', async (t) => {
  const [user, folder] = [await site.visit(t, tall), exampleMod(t)];
  await user.drop(folder);
  await user.select('MYRADAR');
  await user.click('tab', 'Files');
  await user.choose(/^House colour/, 'Red');
  await assertCanvasMatchesRender(t, user, folder, 'MYRADAR', 20, ['--house', 'Red']);
  await user.select('MYSMOKESYS');
  await assertCanvasMatchesRender(t, user, folder, 'MYSMOKESYS', 260);
});

test('a zip opens like a folder, and a layer or an archive can be switched off', async (t) => {
  const user = await site.visit(t);
  const zip = zipSync({
    'mod/INI/rules.ini': readFileSync(join(examples, 'rules.ini')),
    'mod/INI/art.ini': readFileSync(join(examples, 'art.ini')),
    'mod/INI/firestrm.ini': Buffer.from('[MYPUMP]\nStrength=77\n'),
    'mod/MIX/Cache.mix': [readFileSync(samples), { level: 0 }],
    'mod/readme.pdf': Buffer.alloc(100000),
  });
  await user.pick([textFile('mod.zip', zip)]);
  await user.click('tab', 'Files');
  assert.match(await user.text('Files'), /firestrm\.ini: rules.*Cache\.mix: cached, searched as number 1.*Not modelled.*The ground is flat/s);
  assert.match(await user.text('Calculation'), /Strength = 77/);
  await user.choose(/^Role of firestrm/, 'not used');
  assert.match(await user.text('Calculation'), /Strength = 600/);
  await user.click('switch', /Cache\.mix/);
  assert.match(await user.text('Calculation'), /MYPUMP\.SHP.*not found\. Tried MYPUMP\.SHP in loose files.*stand-in/);

  await user.pick([textFile('short.zip', zip.subarray(0, 900))]);
  assert.match(await user.messages(), /short\.zip: the zip is damaged or cut short/);
});

test('a loose SHP is drawn with a warning, under a labelled stand-in palette', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('art.ini', '[KINDS]\nRate=1\n'), textFile('kinds.shp', readFileSync(join(root, 'tests/data/made/kinds.shp')))]);
  assert.match(await user.text('Calculation'), /kinds\.shp: warning: the game would not find/);
  assert.ok(await user.page.getByText('Grey stand-in palette: ANIM.PAL is missing').count());
});

test('only slices of a 2 GB folder are read', async (t) => {
  const folder = exampleMod(t);
  // An archive of one huge member. The file is sparse, so it takes no room on disk.
  const size = 2 ** 30;
  const header = Buffer.from(new Uint32Array([1, size, 0x1234, 0, size]).buffer);
  for (const name of ['Movies01.mix', 'Expand01.mix']) {
    writeFileSync(join(folder, name), Buffer.concat([Buffer.alloc(4), header.subarray(0, 2), header.subarray(4)]));
    truncateSync(join(folder, name), 22 + size);
  }
  const user = await site.visit(t);
  await user.page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    window.bytesRead = 0;
    Blob.prototype.arrayBuffer = function counted() {
      window.bytesRead += this.size;
      return read.call(this);
    };
  });
  await user.drop(folder);
  await user.click('tab', 'Files');
  assert.match(await user.text('Files'), /Expand01\.mix: not cached, searched as number 1, 1 member/);
  assert.doesNotMatch(await user.text('Calculation'), /not found/);
  const bytesRead = await user.page.evaluate(() => window.bytesRead);
  assert.ok(bytesRead > 0 && bytesRead < 2 ** 20, `read ${bytesRead} bytes`);
});

test('attachments say why they froze, went out and changed form', async (t) => {
  const user = await site.visit(t);
  await user.select('MYRADAR');
  await user.goTo(10);
  await user.choose(/^Power/, 'Low power');
  assert.match(await user.text('Calculation'), /ActiveAnim freezes, in game frame 11.*ActiveAnimTwo goes out/s);
  await user.click('button', 'Damage');
  assert.match(await user.text('Calculation'), /ActiveAnim starts MYDISHD, in game frame 12.*ConditionYellow/s);
});

/** An SHP of 16 by 16 pixels with a frame of each colour, and as many empty shadow frames. */
function squares(name, ...colours) {
  const table = Buffer.alloc(8 + 24 * 2 * colours.length);
  [16, 16, 2 * colours.length].forEach((word, index) => table.writeUInt16LE(word, 2 + 2 * index));
  colours.forEach((_colour, frame) => {
    for (const field of [4, 6]) table.writeUInt16LE(16, 8 + 24 * frame + field);
    table.writeUInt32LE(table.length + 256 * frame, 8 + 24 * frame + 20);
  });
  return textFile(name, Buffer.concat([table, ...colours.map((colour) => Buffer.alloc(256, colour))]));
}

test('a made-up factory builds up, opens, takes damage and is sold, and has other art in the snow', async (t) => {
  const user = await site.visit(t, tall);
  await user.pick([
    textFile('rules.ini', '[General]\nBuildupTime=.02\n[BuildingTypes]\n0=MAWORKS\n[MAWORKS]\nStrength=100\nWeaponsFactory=yes\nDeployTime=.02\n'),
    textFile('art.ini', '[MAWORKS]\nBuildup=MKWORKS\nDeployingAnim=MOPEN\nDoorAnim=MDOOR\nDoorStages=3\n'),
    textFile('unittem.pal', Array.from({ length: 768 }, (_, at) => Math.floor(at / 12))),
    squares('mtworks.shp', 220, 180),
    squares('maworks.shp', 250, 240),
    squares('mkworks.shp', 100, 120, 140),
    squares('mopen.shp', 90, 90),
    squares('mdoor.shp', 200, 60, 60, 60),
  ]);
  // In that palette, a colour's index is about its grey.
  const grey = async () => (await user.stagePixels()).at(0, 0)[0];
  await user.click('radio', 'Built');
  await user.goTo(9);
  assert.match(await user.text('Calculation'), /Picture 1 of MKWORKS\.SHP/);
  await user.goTo(40);
  assert.match(await user.text('Calculation'), /Picture 0 of MTWORKS\.SHP/);
  const shut = await grey();
  await user.click('button', 'Open door');
  await user.goTo(70);
  assert.ok(await grey() < shut / 2, 'the doorway is dark once it is open');
  await user.click('button', 'Damage');
  assert.match(await user.text('Calculation'), /Picture 1 of M/);
  await user.click('button', 'Sell');
  await user.goTo(500);
  assert.match(await user.text('Calculation'), /Removed in game frame/);

  await user.goTo(30);
  await user.click('tab', 'Files');
  await user.choose(/^Theater/, 'SNOW');
  assert.match(await user.text('Calculation'), /Picture 0 of MAWORKS\.SHP/);
});

test('a made-up flame system has a stream', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('rules.ini', '[Particles]\n0=FLAME\n[ParticleSystems]\n0=JET\n[JET]\nBehavesLike=Fire\nHoldsWhat=FLAME\nSpawnFrames=4\nLifetime=30\n'
  + '[FLAME]\nBehavesLike=Fire\nVelocity=28\nMaxEC=500\nStateAIAdvance=6\nEndStateAI=19\n')]);
  await user.select('JET');
  await user.goTo(30);
  assert.match(await user.text('Calculation'), /8 particles alive; 8 emitted/);
});

test('tse: DGWEAP builds up, opens, takes damage and is sold, and the flame tank has a stream', needsCorpus, async (t) => {
  const user = await site.visit(t, tall);
  await user.drop(corpus('tse'));
  await user.select('DGWEAP');
  await assertCanvasMatchesRender(t, user, corpus('tse'), 'DGWEAP', 30);
  await user.click('radio', 'Built');
  await assertCanvasMatchesRender(t, user, corpus('tse'), 'DGWEAP', 22, ['--built']);
  assert.match(await user.text('Calculation'), /Picture 10 of MWARMK\.SHP/);

  await user.goTo(60);
  assert.match(await user.text('Calculation'), /3 animations attached/);
  const brightness = async () => (await user.stagePixels()).at(14, 26).reduce((a, b) => a + b);
  const shut = await brightness();
  await user.click('button', 'Open door');
  await user.goTo(110);
  assert.ok(await brightness() < shut / 2, 'the doorway is dark once it is open');
  await user.click('button', 'Damage');
  assert.match(await user.text('Calculation'), /Picture 1 of MWAR/);
  await user.click('button', 'Sell');
  await user.goTo(500);
  assert.match(await user.text('Calculation'), /Removed in game frame/);

  await user.select('FireStreamSys');
  await user.goTo(30);
  assert.match(await user.text('Calculation'), /8 particles alive; 8 emitted/);

  await user.select('GAPOWR');
  await user.click('tab', 'Files');
  await user.choose(/^Theater/, 'SNOW');
  assert.match(await user.text('Calculation'), /Picture 0 of GAPOWR\.SHP/);
});
