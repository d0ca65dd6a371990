// The editor sends only the lines that changed, and a save only the files that did. Neither may lose anything.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textFile, useBrowser } from './harness.mjs';

const site = useBrowser();

test('lines joined, split and typed at either end reach the file, and outlast a later save and a reload', async (t) => {
  const user = await site.visit(t);
  const { keyboard } = user.page;
  await user.pick([textFile('art.ini', '[PUFF]\r\nRate=3\r\n00\r\n; gone\r\n; gone too\r\nEnd=4')]);
  await user.press('s');
  await user.find('textbox', 'INI text').focus();
  for (const key of ['Control+Home', 'ArrowDown', 'End', 'Delete', 'End', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+End']) await keyboard.press(key);
  await keyboard.insertText(' ; \u{1F525}\nStart=1');
  await keyboard.press('Control+Home');
  await keyboard.insertText('; top\n');
  await keyboard.press('Control+End');
  await keyboard.insertText('0\n');
  await user.settle();
  await user.click('radio', '5');

  await user.page.reload();
  await user.settle();
  assert.equal(await user.find('radio', '5').getAttribute('aria-checked'), 'true');
  await user.press('s');
  await user.find('textbox', 'INI text').focus();
  const { bytes } = await user.download(() => keyboard.press('Control+s'));
  assert.equal(bytes.toString(), '; top\r\n[PUFF]\r\nRate=300 ; \u{1F525}\r\nStart=1\r\nEnd=40\r\n');
});

test('a Windows-1251 line keeps its bytes, and a character that it cannot hold is named', async (t) => {
  const user = await site.visit(t);
  const { keyboard } = user.page;
  const bytes = Buffer.from('[PUFF]\r\nRate=300 ; \xCE\xE3\xEE\xED\xFC', 'latin1');
  await user.pick([textFile('art.ini', bytes)]);
  await user.press('s');
  const editor = user.find('textbox', 'INI text');
  await editor.focus();
  await keyboard.press('Control+End');
  await keyboard.insertText(' да');
  await user.settle();
  assert.match(await user.messages(), /"д" cannot be saved on this line/);
  assert.match(await editor.textContent(), / \?\?$/);
  const saved = await user.download(() => keyboard.press('Control+s'));
  assert.deepEqual(saved.bytes, Buffer.concat([bytes, Buffer.from(' ??')]));
});

test('in a large mod, keys typed without a pause all reach the calculation and the saved file', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce', viewport: { width: 1700, height: 800 } });
  const art = `; ${'-'.repeat(100_000)}\r\n[OTHER]\r\nRate=100\r\n[PUFF]\r\nRate=`;
  await user.pick([textFile('rules.ini', '[Animations]\r\n0=PUFF\r\n1=OTHER\r\n'), textFile('art.ini', `${art}4`)]);
  await user.click('button', 'Source');
  await user.find('textbox', 'INI text').focus();
  await user.press('Control+End');
  const { bytes } = await user.download(async () => {
    await user.page.keyboard.type('50');
    await user.page.keyboard.press('Control+s');
  });
  assert.equal(bytes.toString(), `${art}450`);
  await user.settle();
  assert.match(await user.text('Calculation'), /900 \/ 450 = 2/);
  assert.equal(await user.find('option', 'OTHER').count(), 1);
});
