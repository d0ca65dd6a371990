// A zip that cannot be trusted is refused by name, and changes nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textFile, useBrowser, webPackage } from './harness.mjs';

const site = useBrowser();
const { Zip, ZipDeflate, zipSync } = webPackage('fflate');
const art = Buffer.from('[ZIPPED]\nRate=300\n');

function changedZip(change) {
  const zip = Buffer.from(zipSync({ 'mod/art.ini': art }, { level: 0 }));
  change(zip);
  return zip;
}

// It states its checksums only after each member.
function streamedZip(name) {
  const chunks = [];
  const [zip, member] = [new Zip((_error, chunk) => chunks.push(chunk)), new ZipDeflate(name)];
  zip.add(member);
  member.push(art, true);
  zip.end();
  return Buffer.concat(chunks);
}

test('a changed byte, a password and another kind of archive are each named, with what to do', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('art.ini', '[MINE]\nRate=100\n')]);
  for (const [bytes, message] of [
    [changedZip((zip) => zip.write('9', zip.indexOf('=300') + 1)), /^mod\.zip: .*mod\/art\.ini does not match its checksum\. Download/],
    [changedZip((zip) => zip.write('x', zip.indexOf('art.ini') + 6)), /^mod\.zip: the zip is damaged: mod\/art\.ini/],
    [changedZip((zip) => zip[6] = zip[zip.indexOf('PK\x01\x02') + 8] = 1), /^mod\.zip: it has a password\. Unpack it/],
    [Buffer.from('Rar!\x1A\x07\x01\x00'), /^mod\.zip: it is a RAR archive.*Unpack it/],
    [Buffer.from('7z\xBC\xAF\x27\x1C', 'latin1'), /^mod\.zip: it is a 7-Zip archive.*Unpack it/],
  ]) {
    await user.pick([textFile('mod.zip', bytes)]);
    assert.match(await user.messages(), message);
    assert.match(await user.text('Calculation'), /^MINE/);
  }
  await user.pick([textFile('mod.zip', streamedZip('Мод\\art.ini'))]);
  assert.match(await user.text('Calculation'), /^ZIPPED/);
});
