// A mod's folder, dropped or served, beside an editor. What decides a conflict is tested in the core.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, useBrowser, User } from './harness.mjs';

const site = useBrowser();
const art = (rate, other = 100) => Buffer.from(`; caf\xE9\r\n[PUFF]\r\nRate=${rate} ; kept\r\nLoopCount=-1\r\n\r\n[FIRST]\r\nRate=${other}\r\n`, 'latin1');

function modFolder(t) {
  const top = fs.mkdtempSync(join(tmpdir(), 'tickscope-'));
  t.after(() => fs.rmSync(top, { recursive: true }));
  const folder = join(top, 'My Mod');
  fs.mkdirSync(join(folder, 'INI'), { recursive: true });
  fs.writeFileSync(join(folder, 'INI/Rules.ini'), '[Animations]\n0=FIRST\n1=PUFF\n');
  fs.writeFileSync(join(folder, 'INI/ART.INI'), art(300));
  return { folder, artFile: join(folder, 'INI/ART.INI') };
}

/** An SHP of one pixel, with that many empty pictures. */
function emptyShape(pictures) {
  const bytes = Buffer.alloc(8 + 24 * pictures);
  [1, 1, pictures].forEach((word, index) => bytes.writeUInt16LE(word, 2 + 2 * index));
  return bytes;
}

const shows = (user, region, text) => user.find('region', region).filter({ hasText: text }).waitFor({ state: 'attached' });
const says = (user, text) => user.find('log', 'Messages').filter({ hasText: text }).waitFor({ state: 'attached' });
const still = { reducedMotion: 'reduce', serviceWorkers: 'block' };

test('a dropped folder is followed, and Save downloads where the browser may not write', async (t) => {
  const [user, { folder, artFile }] = [await site.visit(t, still), modFolder(t)];
  await user.drop(folder);
  await user.select('PUFF');
  await user.goTo(7);
  await user.find('button', 'Following').waitFor();

  fs.renameSync(artFile, `${artFile}.bak`);
  fs.writeFileSync(`${artFile}.tmp`, art(180));
  fs.renameSync(`${artFile}.tmp`, artFile);
  await shows(user, 'Calculation', '900 / 180 = 5');
  assert.equal(await user.frame(), 7);

  for (const pictures of [13, 17]) {
    fs.writeFileSync(join(folder, 'puff.shp'), emptyShape(pictures));
    await shows(user, 'Calculation', new RegExp(`: ${pictures} \\w+\\. End is omitted`));
  }

  await user.click('tab', 'Keys');
  await user.type('Rate', '450');
  await user.reload();
  assert.match(await user.messages(), /To follow its folder again, drop that in/);
  await user.drop(folder);
  await user.find('button', 'Save').waitFor();
  const { name, bytes } = await user.download(() => user.page.keyboard.press('Control+s'));
  assert.deepEqual([name, bytes, fs.readFileSync(artFile)], ['ART.INI', art(450), art(180)]);
  fs.writeFileSync(artFile, bytes);
  await user.find('button', 'Following').waitFor();
});

// No test can answer the browser's question, so the handle is of a twin in the site's own storage, which needs none.
test('Save writes to a dropped folder where the browser allows it, and only over what the page has read', async (t) => {
  const [user, { folder }] = [await site.visit(t, still), modFolder(t)];
  const twin = (bytes) => user.page.evaluate(async (content) => {
    const top = await navigator.storage.getDirectory();
    DataTransferItem.prototype.getAsFileSystemHandle = async () => top;
    const file = await (await top.getDirectoryHandle('INI', { create: true })).getFileHandle('ART.INI', { create: true });
    if (content) await new Blob([new Uint8Array(content)]).stream().pipeTo(await file.createWritable());
    return [...new Uint8Array(await (await file.getFile()).arrayBuffer())];
  }, bytes && [...bytes]).then(Buffer.from);
  await twin(art(301));
  await user.drop(folder);
  await user.select('PUFF');
  await user.click('tab', 'Keys');
  await user.type('Rate', '450');
  await user.press('Control+s');
  await says(user, 'not saved, because it has changed on disk');
  assert.deepEqual(await twin(), art(301));
  await twin(art(300));
  await user.press('Control+s');
  await says(user, 'Saved My Mod/INI/ART.INI');
  assert.deepEqual(await twin(), art(450));
});

test('a served folder is followed and saved to, through a conflict, a reload and the server\'s end', async (t) => {
  const { folder, artFile } = modFolder(t);
  const server = spawn(process.execPath, [join(root, 'build/bin/tickscope.cjs'), 'serve', folder, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = () => server.kill();
  t.after(stop);
  const [url] = /http\S+/.exec((await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]))[0]);
  const context = await site.browser.newContext({ ...still, viewport: { width: 1280, height: 800 }, permissions: ['clipboard-read', 'clipboard-write'] });
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  t.after(() => context.close());
  context.setDefaultTimeout(60_000);
  const user = new User(await context.newPage());
  await user.page.goto(url);
  await user.settle();
  await user.select('PUFF');
  await user.click('tab', 'Keys');

  // The value is still being typed.
  await user.click('textbox', 'Rate');
  await user.page.keyboard.press('Control+a');
  await user.page.keyboard.type('450');
  await user.press('Control+s');
  await says(user, 'Saved My Mod/INI/ART.INI');
  assert.deepEqual(fs.readFileSync(artFile), art(450));

  await user.type('Rate', '90');
  await user.reload();
  await user.find('button', 'Save').waitFor();
  fs.writeFileSync(artFile, art(450, 150));
  await shows(user, 'On disk', /changed both here and on disk.*Here: +Rate=90.*On disk: Rate=450/s);
  await user.press('Control+s');
  assert.deepEqual(fs.readFileSync(artFile), art(450, 150));
  await user.click('button', 'Keep both changes');
  await user.click('button', 'Save');
  await user.find('button', 'Following').waitFor();
  assert.deepEqual(fs.readFileSync(artFile), art(90, 150));

  await user.click('button', 'Share');
  assert.match(await user.page.evaluate(() => navigator.clipboard.readText()), /^http:\/\/127\.0\.0\.1:\d+\/#s=/);

  stop();
  await shows(user, 'On disk', 'does not answer');
  await user.type('Rate', '60');
  assert.deepEqual((await user.download(() => user.page.keyboard.press('Control+s'))).bytes, art(60, 150));
  assert.deepEqual(faults, []);
});
