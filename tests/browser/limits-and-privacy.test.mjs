// Limits on what is read, names that look like code, and that the user's files never leave the page.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { constants, deflateRawSync } from 'node:zlib';
import { textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const megabyte = 2 ** 20;

// A zip of one entry that unpacks to `megabytes` of spaces, and claims to unpack to `claimed` bytes.
function zipOfSpaces(megabytes, claimed) {
  const block = deflateRawSync(Buffer.alloc(megabyte, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(megabytes).fill(block), deflateRawSync('')]);
  const header = Buffer.alloc(30);
  [[0, 0x04034B50], [8, 8], [18, packed.length], [22, claimed], [26, 'cache.mix'.length]].forEach(([at, value]) => header.writeUInt32LE(value, at));
  return Buffer.concat([header, Buffer.from('cache.mix'), packed]);
}

// Runs in the page. It caps what may be read from disk or unpacked, which is where the memory and the time would go.
function capBytes(most) {
  let bytes = 0;
  const count = (size) => {
    if ((bytes += size) > most) throw new RangeError('over the cap of this test');
  };
  const read = Blob.prototype.arrayBuffer;
  Blob.prototype.arrayBuffer = function () {
    count(this.size);
    return read.call(this);
  };
  window.Blob = new Proxy(Blob, {
    construct(Kind, [parts = [], options]) {
      parts.forEach((part) => count(part.byteLength ?? 0));
      return new Kind(parts, options);
    },
  });
}

test('an oversized INI file and a zip that unpacks hugely are refused at once, by name', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-bounds-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'rules.ini'), '[A]\nRate=1\n');
  truncateSync(join(folder, 'rules.ini'), 64 * megabyte + 1);

  const user = await site.visit(t);
  await user.pick([textFile('art.ini', '[MINE]\nRate=300\n')]);
  await user.page.evaluate(capBytes, 40 * megabyte);
  await user.drop(join(folder, 'rules.ini'));
  assert.match(await user.messages(), /rules\.ini: .*64 MB/);
  await user.pick([textFile('honest.zip', zipOfSpaces(3000, 3000 * megabyte))]);
  assert.match(await user.messages(), /honest\.zip: it unpacks to over the 512 MB limit/);
  await user.pick([textFile('lying.zip', zipOfSpaces(3000, 100))]);
  assert.match(await user.messages(), /lying\.zip: .*cache\.mix unpacks to more than its stated size/);
  assert.match(await user.text('Calculation'), /^MINE/);

  await user.pick([textFile('large.zip', zipOfSpaces(100, 100 * megabyte))]);
  assert.match(await user.messages(), /over the cap of this test/);
});

test('names that mean something to HTML, printf, Dear ImGui, a terminal or a spreadsheet stay text', async (t) => {
  const names = ['<img src=x>', '%s%n{}', 'A###same', 'B###same', '##hidden', '\x1B(B', '=1+1'];
  const user = await site.visit(t, { viewport: { width: 1280, height: 1000 } });
  await user.pick([
    textFile('<b>rules.ini', `[Animations]\n${names.map((name, index) => `${index}=${name}\n`).join('')}`),
    textFile('%s###art.ini', names.map((name) => `[${name}]\nRate=<i>###x\n`).join('')),
    textFile('{}###art.ini', '[OTHER]\nRate=1\n'),
  ]);
  // The game trims a leading control character.
  for (const name of names.map((each) => each.replace('\x1B', ''))) {
    await user.click('option', name);
    assert.ok((await user.text('Calculation')).startsWith(`${name} (anim)`), name);
  }
  await user.click('tab', 'Files');
  for (const file of ['<b>rules.ini', '%s###art.ini', '{}###art.ini']) assert.equal(await user.find('button', `Save ${file}`).count(), 1, file);
  await user.click('tab', /^Findings/);
  await user.click('button', 'Source');
  assert.equal(await user.page.locator('img:not(.cm-widgetBuffer), b, i').count(), 0);
});

test('no request leaves the page\'s origin, and none holds the user\'s text', async (t) => {
  const context = await site.newContext(t);
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()} ${request.postData() ?? ''}`));
  const user = await site.visit(t, { context });
  await user.pick([textFile('art.ini', '[SECRET]\nRate=300\n')]);
  await user.click('button', 'Source');
  await user.click('tab', /^Findings/);
  await user.click('button', 'Share');
  await user.download(() => user.choose('Export', 'Animated GIF'));
  await user.choose('Lessons', 'Game frames and real time');
  assert.ok(requests.length >= 5);
  assert.deepEqual(requests.filter((request) => !request.startsWith(`GET ${site.url}`) || request.includes('SECRET')), []);

  // The page's own policy would stop one. The same server under another name is another origin.
  const outcome = await user.page.evaluate((url) => new Promise((resolve) => {
    addEventListener('securitypolicyviolation', () => resolve('refused'));
    fetch(url, { mode: 'no-cors' }).then(() => resolve('sent'), () => undefined);
  }), site.url.replace('127.0.0.1', 'localhost'));
  assert.equal(outcome, 'refused');
});
