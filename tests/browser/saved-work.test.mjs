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
  await user.page.reload();
  await user.settle();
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

test('a second tab works on a copy', async (t) => {
  const context = await site.newContext(t);
  const first = await startWork(t, context);
  const second = await site.visit(t, { context });
  assert.match(await second.text('Calculation'), /900 \/ 100/);
  await editRate(second, 10);
  assert.match(await reload(second), /900 \/ 10 =/);
  await first.page.bringToFront();
  assert.match(await reload(first), /900 \/ 100 =/);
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
