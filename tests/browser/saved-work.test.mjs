// The browser's saved work is never overwritten, and never lost without a word.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { linkTo, root, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();

async function editRate(user, rate) {
  await user.click('tab', 'Keys');
  await user.type('Rate', String(rate));
}

async function startWork(t, context) {
  const user = await site.visit(t, { context });
  await user.pick([textFile('art.ini', '[MINE]\nRate=300\n')]);
  await editRate(user, 100);
  return user;
}

async function reload(user) {
  await user.reload();
  return user.text('Calculation');
}

test('opening an example or a link leaves the work as it was', async (t) => {
  const context = await site.newContext(t);
  const user = await startWork(t, context);
  await user.choose('Examples', 'On an animation');
  await editRate(user, 50);
  await user.choose('Open', /MINE \(edited\)/);
  assert.match(await user.text('Calculation'), /^MINE.*900 \/ 100/s);
  await user.page.close();

  const visitor = await site.visit(t, { context, hash: linkTo({ files: { 'art.ini': '[THEIRS]\nRate=450\n' }, subject: { kind: 'anim', id: 'THEIRS' } }) });
  await editRate(visitor, 30);
  assert.match(await reload(visitor), /^THEIRS.*900 \/ 30/s);
  await visitor.choose('Open', /MINE \(edited\)/);
  assert.match(await visitor.text('Calculation'), /^MINE.*900 \/ 100/s);
});

test('a second tab works on a copy, and a reload of either brings the newest edit and offers the other', async (t) => {
  const context = await site.newContext(t);
  const first = await startWork(t, context);
  const second = await site.visit(t, { context });
  assert.match(await second.text('Calculation'), /900 \/ 100/);
  await editRate(second, 10);
  assert.match(await reload(second), /900 \/ 10 =/);
  await first.page.bringToFront();
  await first.press('5');
  assert.match(await reload(first), /900 \/ 10 =/);
  assert.match(await first.messages(), /Another copy of it is in the Open menu/);
  await first.choose('Open', /^Older copy: .*MINE/);
  assert.match(await reload(first), /900 \/ 100 =/, 'the copy that was chosen stays');
});

test('touching a stale tab does not make its copy the newest, and another mod\'s tab keeps its own', async (t) => {
  const context = await site.newContext(t);
  const first = await startWork(t, context);
  const stale = await site.visit(t, { context });
  await first.page.bringToFront();
  await editRate(first, 50);
  await stale.page.bringToFront();
  await stale.press('5');
  assert.match(await reload(stale), /900 \/ 50 =/);
  await stale.choose('Examples', 'Sparks');
  await stale.paste('[OTHER]\nRate=9\n');
  await first.page.bringToFront();
  assert.match(await reload(first), /^MINE.*900 \/ 50 =/s);
});

async function savedWork(user) {
  await user.click('button', 'Open');
  const items = await user.page.getByRole('menuitem').allTextContents();
  await user.press('Escape');
  return items.filter((item) => !item.endsWith('…'));
}

test('an edited file that another of its name replaces comes back by Undo, and from the Open menu after a reload', async (t) => {
  const user = await startWork(t);
  await user.pick([textFile('ART.INI', '[MINE]\nRate=450\n')]);
  assert.match(await user.messages(), /art\.ini was replaced\. Undo .* Open menu/);
  await user.click('button', 'Undo');
  assert.match(await user.text('Calculation'), /900 \/ 100 =/);
  await user.click('button', 'Redo');
  assert.match(await reload(user), /900 \/ 450 =/);
  for (const rate of [1, 2, 3, 4, 5, 6]) await user.pick([textFile('art.ini', `[MINE]\nRate=${rate}\n`)]);
  assert.ok((await savedWork(user)).length <= 3, 'files without edits leave no versions behind');
  await user.choose('Open', /^Before art\.ini was replaced/);
  assert.match(await reload(user), /900 \/ 100 =/);
});

const samples = readFileSync(join(root, 'build/wasm/samples/samples.mix'));

test('an empty file, a failed download or an empty archive does not replace a good one', async (t) => {
  const user = await startWork(t);
  await user.pick([textFile('cache.mix', samples)]);
  for (const [name, bytes, cause] of [
    ['art.ini', '', /art\.ini: .*it is empty/],
    ['art.ini', '404: Not Found', /art\.ini: .*404: Not Found/],
    ['cache.mix', '', /cache\.mix: /],
    ['CACHE.MIX', Buffer.alloc(10), /CACHE\.MIX: .*empty/],
  ]) {
    await user.pick([textFile(name, bytes)]);
    assert.match(await user.messages(), cause);
    assert.doesNotMatch(await user.messages(), /Loaded/);
  }
  assert.match(await reload(user), /900 \/ 100 =/);
  await user.click('tab', 'Files');
  assert.match(await user.text('Files'), /cache\.mix: cached, searched as number 1, \d\d members/);
});

test('a much shorter file waits for the user\'s word', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('art.ini', `[MINE]\nRate=300\n${'; a remark\n'.repeat(100)}`)]);
  for (const [answer, outcome] of [['Keep what is open', /900 \/ 300 =/], ['Replace anyway', /900 \/ 3 =/]]) {
    await user.pick([textFile('art.ini', '[MINE]\nRate=3')]);
    assert.match(await user.messages(), /art\.ini: not opened yet.* 13 bytes.* 1116/);
    assert.match(await user.text('Calculation'), /900 \/ 300 =/);
    await user.click('button', answer);
    assert.match(await user.text('Calculation'), outcome);
  }
});

test('one file can be removed, and got back', async (t) => {
  const user = await startWork(t);
  await user.pick([textFile('cache.mix', samples), textFile('artfs.ini', '[EXTRA]\nRate=9\n')]);
  await user.click('tab', 'Files');
  await user.click('button', 'Remove cache.mix');
  await user.click('button', 'Remove art.ini');
  assert.match(await reload(user), /^EXTRA/);
  assert.doesNotMatch(await user.text('Files'), /cache\.mix|art\.ini/);
  await user.choose('Open', /^Before cache\.mix was removed/);
  assert.match(await user.text('Files'), /art\.ini: .*cache\.mix: cached/s);
  await user.choose('Open', /^Before art\.ini was removed/);
  await user.select('MINE');
  assert.match(await user.text('Calculation'), /900 \/ 100 =/);
});

test('only the workspaces that are ticked are forgotten, and never one that another tab has open', async (t) => {
  const context = await site.newContext(t);
  const other = await startWork(t, context);
  const user = await site.visit(t, { context });
  for (const id of ['ONE', 'TWO']) {
    await user.choose('Examples', 'Sparks');
    await user.paste(`[${id}]\nRate=9\n`);
  }
  const forget = async (name) => {
    await user.choose('Open', 'Forget the saved work…');
    assert.ok(await user.find('checkbox', /MINE.*open in another tab/).isDisabled());
    await user.click('checkbox', name);
    await user.click('button', 'Forget');
    return (await savedWork(user)).join();
  };
  assert.match(await forget(/ONE/), /^pasted 1\.ini, TWO \(edited\),art\.ini, MINE \(edited\)$/);
  assert.equal(await forget('All of them'), 'art.ini, MINE (edited)');
  assert.ok(await user.find('button', 'Not saved').count());
  await other.page.bringToFront();
  assert.deepEqual(await savedWork(other), ['art.ini, MINE (edited)']);
  assert.match(await reload(other), /900 \/ 100 =/);
});

// Runs in the page. The store opens only once the test calls `answer`.
function holdStore() {
  const allowed = new Promise((resolve) => window.answer = resolve);
  const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'onsuccess');
  Object.defineProperty(IDBOpenDBRequest.prototype, 'onsuccess', {
    set(listener) {
      set.call(this, (event) => allowed.then(() => listener(event)));
    },
  });
}

test('a slow store is said to be so, saves when it can, and restores when it can', async (t) => {
  const context = await site.newContext(t);
  await context.addInitScript(holdStore);
  const user = await startWork(t, context);
  assert.ok(await user.find('button', 'Not saved').count());
  assert.match(await user.messages(), /store has not answered yet/);
  await user.page.evaluate(() => window.answer());
  await user.find('button', 'Saved').waitFor();
  assert.equal(await user.messages(), '');
  assert.doesNotMatch(await reload(user), /MINE/);
  await user.page.evaluate(() => window.answer());
  await user.find('button', 'Saved').waitFor();
  assert.match(await user.text('Calculation'), /^MINE.*900 \/ 100 =/s);
});

test('pasted text is kept however much else is opened', async (t) => {
  const user = await site.visit(t);
  await user.paste('[PASTED]\nRate=9\n');
  for (const number of [1, 2, 3, 4, 5]) {
    await user.choose('Examples', 'Sparks');
    await user.pick([textFile('art.ini', `[FILE${number}]\nRate=9\n`)]);
  }
  await user.reload();
  assert.deepEqual((await savedWork(user)).map((title) => /, (\w+)/.exec(title)[1]), ['FILE5', 'FILE4', 'FILE3', 'FILE2', 'PASTED']);
});

test('Undo of a paste goes back to what was open, with its own history, and makes no second record of it', async (t) => {
  const user = await site.visit(t);
  await user.choose('Examples', 'A bouncer with a trail');
  await editRate(user, 50);
  await user.paste('[PASTED]\nRate=9\n');
  await user.click('button', 'Undo');
  assert.match(await user.text('Calculation'), /900 \/ 50 =/);
  await user.click('button', 'Redo');
  await user.paste('[SECOND]\nRate=9\n');
  assert.match(await user.text('Calculation'), /^SECOND/);
  await user.click('button', 'Undo');
  assert.match(await user.text('Calculation'), /^PASTED/);
  assert.equal((await savedWork(user)).length, 2);
  await user.click('button', 'Undo');
  await user.click('button', 'Undo');
  assert.doesNotMatch(await user.text('Calculation'), /900 \/ 50 =|PASTED/);
});

for (const [state, breakStore] of [
  ['full', () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  }],
  ['blocked', () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  }],
]) {
  test(`a ${state} store is reported, and the tab can still go back to its work`, async (t) => {
    const context = await site.newContext(t);
    await context.addInitScript(breakStore);
    const user = await startWork(t, context);
    assert.match(await user.messages(), new RegExp(`store is ${state}.*will not survive a reload`));
    await user.choose('Examples', 'Sparks');
    assert.ok(await user.find('button', 'Not saved').count());
    await user.choose('Open', /MINE/);
    assert.match(await user.text('Calculation'), /900 \/ 100/);
  });
}

// These files are frozen: what version 1 stored must open in every later release.
const frozen = (name) => readFileSync(join(root, 'tests/data/version-1', name), 'utf8');

test('a version 1 link, scenario and saved workspace open whole', async (t) => {
  const isWhole = async (user, frame) => {
    assert.match(await user.text('Calculation'), /^TOWER \(building\) at GameSpeed 5 Slower, 12 frames\/s.*8 × 6 \/ \(5 \+ 1\) = 8/s);
    assert.equal(await user.find('tab', 'Keys').getAttribute('aria-selected'), 'true');
    assert.equal(await user.find('slider', 'Event: health 40').getAttribute('aria-valuenow'), '7');
    if (frame) assert.equal(await user.frame(), frame);
  };
  await isWhole(await site.visit(t, { hash: frozen('link.txt').trim() }), 9);

  const user = await site.visit(t);
  await user.pick([textFile('tower.json', frozen('scenario.json'))]);
  await isWhole(user, 9);

  await user.page.evaluate((work) => new Promise((resolve) => {
    indexedDB.open('tickscope').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('work', 'readwrite');
      transaction.objectStore('work').put({ ...work, bytes: new TextEncoder().encode(work.bytes) });
      transaction.oncomplete = resolve;
    };
  }), JSON.parse(frozen('work.json')));
  await reload(user);
  await isWhole(user);
});
