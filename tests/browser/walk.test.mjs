// Seeded random walks: one of clicks, keys, drops and resizes, and one of all that could lose work. Set WALK_SEED to take
// others.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const steps = 2000;
const seed = Number(process.env.WALK_SEED ?? 1);
const megabyte = 2 ** 20;

function randomFrom(state) {
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const below = (count) => Math.floor(next() * count);
  return { next, below, of: (items) => items[below(items.length)] };
}

const keys = [...'0123456[]+-?fsp/ x', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Enter', 'Escape', 'Escape', 'Home', 'Delete', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown'];
const typed = ['0', '1', '3', '7', '-1', '450', '901', '0.5', '1e38', 'nan', '2147483648', 'MYFIRE', '##', '%s%n', '<b>', ''];
// These lose an edit on purpose. The second walk uses Undo, where it can be checked.
// The lesson maker lies outside the canvas, where the walk could never close it.
const offLimits = /^(Undo|Forget the saved work…|Make a lesson…|Change a copy in the lesson maker)$/;
const topBarHeight = 60;

function filesToDrop(folder) {
  const files = {
    'rules.ini': readFileSync(join(root, 'src/page_state/examples/rules.ini')),
    'art.ini': readFileSync(join(root, 'src/page_state/examples/art.ini')),
    'cache.mix': readFileSync(join(root, 'build/wasm/samples/samples.mix')),
    'scenario.json': readFileSync(join(root, 'tests/data/version-1/scenario.json')),
    'lesson.json': readFileSync(join(root, 'tests/data/version-1/lesson.json')),
    'empty.ini': '',
    'cut.json': '{"version": 1, "files": {',
    'cut.shp': Buffer.from([0, 0, 9, 0, 9, 0, 40, 0, 1]),
    'cut.zip': 'PK\x03\x04',
  };
  return Object.entries(files).map(([name, bytes]) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  });
}

// Runs in the page before anything else. The walk must not follow a link out of it.
function prepare() {
  window.open = window.print = () => null;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...inputs) => {
    const instance = await instantiate(...inputs);
    window.coreExports = instance.exports;
    return instance;
  };
}

// Runs in the page. All below the highest byte ever written is in use, but for what can be allocated again.
function coreBytesInUse(names) {
  const [malloc, free] = names.map((name) => window.coreExports[name]);
  const memory = Object.values(window.coreExports).find((each) => each instanceof WebAssembly.Memory);
  const top = 4 * new Uint32Array(memory.buffer).findLastIndex(Boolean);
  const blockBytes = 4096;
  const blocks = [];
  while (!(blocks.at(-1) > top)) blocks.push(malloc(blockBytes));
  blocks.forEach((block) => free(block));
  return top - blockBytes * blocks.length;
}

const glue = () => readFileSync(join(root, 'build/wasm/core.mjs'), 'utf8');
const allocatorNames = () => ['_malloc', '_free'].map((name) => new RegExp(`"${name}"\\]=wasmExports\\["(\\w+)"`).exec(glue())[1]);

/** With the same scenario open each time. */
async function memoryOf(user) {
  await user.drop(join(root, 'tests/data/version-1/scenario.json'));
  const protocol = await user.page.context().newCDPSession(user.page);
  await protocol.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await protocol.send('Runtime.getHeapUsage');
  return {
    core: await user.page.evaluate(coreBytesInUse, allocatorNames()),
    script: usedSize,
    buffers: backingStorageSize,
    nodes: (await protocol.send('Memory.getDOMCounters')).nodes,
  };
}

// The two floors lie about 1,000 steps apart, so a leak of 5 kB or two nodes for each step passes these.
const allowedGrowth = { core: 4 * megabyte, script: 4 * megabyte, buffers: 4 * megabyte, nodes: 1000 };

/** The kinds of memory that leak over ten calls of `act`. Caches come and go, but a leak lifts the floor. */
async function leaksOver(t, user, act) {
  const readings = [];
  while (readings.length < 10) {
    await act();
    readings.push(await memoryOf(user));
  }
  const kinds = Object.keys(allowedGrowth);
  const floorOf = (half) => Object.fromEntries(kinds.map((kind) => [kind, Math.min(...half.map((reading) => reading[kind]))]));
  const [first, second] = [floorOf(readings.slice(0, 5)), floorOf(readings.slice(5))];
  t.diagnostic(`least memory in the first half ${JSON.stringify(first)}, and in the second ${JSON.stringify(second)}`);
  return kinds.filter((kind) => !(second[kind] - first[kind] < allowedGrowth[kind]));
}

async function visit(t) {
  const context = await site.newContext(t, { viewport: { width: 1000, height: 640 }, acceptDownloads: false });
  await context.addInitScript(prepare);
  return site.visit(t, { context });
}

const savedText = (page) => page.evaluate(() => new Promise((resolve) => {
  indexedDB.open('tickscope').onsuccess = ({ target }) => {
    target.result.transaction('work').objectStore('work').getAll().onsuccess = ({ target: { result } }) => {
      target.result.close();
      resolve(result.map(({ bytes }) => new TextDecoder().decode(bytes)).join('\n'));
    };
  };
}));

class Walker {
  marks = [];
  rolesUsed = new Set();

  constructor(user, files) {
    Object.assign(this, { user, page: user.page, files, random: randomFrom(seed) });
  }

  /** A control in sight, or now and then any point at all. */
  async target() {
    const [choice, x, y] = [this.random.next(), this.random.next(), this.random.next()];
    const aim = () => this.page.evaluate(([which, across, down, forbidden]) => {
      const scope = document.querySelector('#mirror [role=menu]') ?? document.querySelector('#mirror');
      const controls = [...scope.querySelectorAll('button, a, input, [tabindex]')].map((element) => ({ element, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0 && box.height > 0);
      const aimed = which < 0.9 ? controls[Math.floor(which / 0.9 * controls.length)] : undefined;
      const box = aimed?.box ?? document.querySelector('canvas').getBoundingClientRect();
      const point = [box.x + box.width * across, box.y + box.height * down];
      const isNear = ({ box: { left, top, right, bottom } }) => point[0] > left - 2 && point[0] < right + 2 && point[1] > top - 2 && point[1] < bottom + 2;
      const isForbidden = ({ element }) => new RegExp(forbidden).test(element.textContent);
      return controls.filter(isNear).some(isForbidden) ? null : { point, role: aimed && (aimed.element.role ?? aimed.element.localName) };
    }, [choice, x, y, offLimits.source]);
    let found = await aim();
    // The walk does not wait for the page, so Undo may be about to appear under the pointer.
    if (found?.point[1] < topBarHeight || /^menuitem/.test(found?.role)) found = await this.user.settle().then(aim);
    if (found?.role) this.rolesUsed.add(found.role);
    return found;
  }

  async click() {
    const target = await this.target();
    if (!target) return;
    await this.page.mouse.click(...target.point);
    if (target.role !== 'input') return;
    await this.page.keyboard.insertText(this.random.of(typed));
    await this.page.keyboard.press('Enter');
  }

  async drag() {
    const target = await this.target();
    if (!target) return;
    const { mouse } = this.page;
    await mouse.move(...target.point);
    await mouse.down();
    await this.redraw();
    await mouse.move(target.point[0] + 20 + this.random.below(200), target.point[1] - 60 + this.random.below(120));
    await this.redraw();
    await mouse.up();
    await mouse.wheel(0, this.random.below(600) - 300);
  }

  async key() {
    await this.page.evaluate((forbidden) => {
      const focused = document.activeElement;
      if (focused.closest('#source') || (focused !== document.body && new RegExp(forbidden).test(focused.textContent))) focused.blur();
    }, offLimits.source);
    await this.page.keyboard.press(this.random.of(keys));
  }

  /** Types a mark at the end of a file. Every mark must be in the saved work at the end. */
  async edit() {
    const editor = this.page.locator('.cm-content');
    await this.user.settle();
    if (!await editor.isVisible()) await this.user.page.evaluate(() => document.activeElement.blur()).then(() => this.user.press('s'));
    if (!await editor.isVisible() || !await this.page.locator('#source option').count()) return;
    this.marks.push(`; mark ${this.marks.length}.`);
    await editor.focus();
    await this.page.keyboard.press('Control+End');
    await this.page.keyboard.insertText(`\n${this.marks.at(-1)}\n`);
  }

  async drop() {
    const file = this.random.below(this.files.length);
    await this.user.drop(...file > 1 ? [this.files[file]] : this.files.slice(0, 2));
  }

  async resize() {
    await this.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await this.page.setViewportSize({ width: 300 + this.random.below(800), height: 300 + this.random.below(400) });
  }

  redraw() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async walk(count) {
    const weights = { click: 52, key: 36, drag: 5, resize: 3, drop: 2, edit: 2 };
    const actions = Object.entries(weights).flatMap(([action, weight]) => Array(weight).fill(action));
    for (let step = 0; step < count; step++) {
      await this[this.random.of(actions)]();
      await this.redraw();
      // A dialog would swallow the steps that follow.
      await this.page.evaluate(() => document.querySelector('dialog[open]')?.close());
    }
  }
}

test(`${steps} random clicks, keys, drops and resizes bring no error, lose no edit and leak no memory`, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-walk-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const user = await visit(t);
  const errors = [];
  user.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  user.page.on('filechooser', () => undefined);

  const walker = new Walker(user, filesToDrop(folder));
  const leaks = await leaksOver(t, user, () => walker.walk(steps / 10));
  t.diagnostic(`seed ${seed}; ${walker.marks.length} marks`);

  assert.deepEqual(errors, []);
  assert.equal(await user.page.locator('#notice').isVisible(), false);
  assert.ok(walker.marks.length >= 10 && walker.rolesUsed.size >= 8, 'the walk was stuck');
  const saved = await savedText(user.page);
  assert.deepEqual(walker.marks.filter((mark) => !saved.includes(mark)), []);
  assert.deepEqual(leaks, []);
});

/** Whatever it types or pastes bears a mark, and every mark must stay in the saved work. */
class WorkWalker {
  marks = [];
  random = randomFrom(seed);

  constructor(openTab) {
    this.openTab = openTab;
    this.tabs = [];
  }

  newMark() {
    this.marks.push(`; mark ${this.marks.length}.`);
    return this.marks.at(-1);
  }

  async edit() {
    const { page } = this.user;
    const editor = page.locator('.cm-content');
    if (!await editor.isVisible()) await this.user.click('button', 'Source');
    if (!await page.locator('#source option').count()) return;
    await editor.focus();
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText(`\n${this.newMark()}\n`);
  }

  paste() {
    return this.user.paste(`[PASTED]\nRate=9\n${this.newMark()}\n`);
  }

  // What is undone is no longer saved, and Redo is the way back to it.
  async undoAndRedo() {
    let undone = 0;
    const canUndo = async () => await this.user.find('button', 'Undo').count() > 0 && await this.user.find('button', 'Undo').isEnabled();
    for (const most = 1 + this.random.below(3); undone < most && await canUndo(); undone++) await this.user.click('button', 'Undo');
    for (; undone > 0; undone--) await this.user.click('button', 'Redo');
  }

  // A paste that is undone for good takes nothing else with it.
  async pasteAndUndo() {
    await this.user.paste('[UNWANTED]\nRate=9\n');
    await this.user.click('button', 'Undo');
  }

  async dropNamesake() {
    const text = this.random.of(['[MINE]\nRate=300\n', '[THEIRS]\nRate=450\n', '[MINE]\nRate=90\n', '', '404: Not Found']);
    await this.user.pick([textFile(this.random.of(['art.ini', 'ART.INI', 'pasted 1.ini']), text)]);
    if (await this.user.find('button', 'Replace anyway').count()) await this.user.click('button', 'Replace anyway');
  }

  async removeFile() {
    await this.user.click('tab', 'Files');
    if (await this.user.find('button', /^Remove /).count()) await this.user.click('button', /^Remove /);
  }

  reload() {
    return this.user.reload();
  }

  async touch() {
    await this.user.click('radio', String(this.random.below(7)));
  }

  async otherTab() {
    if (this.tabs.length < 2) this.tabs.push(await this.openTab());
    this.user = this.tabs.find((tab) => tab !== this.user);
    await this.user.page.bringToFront();
  }

  openExample() {
    return this.user.choose('Examples', 'On an animation');
  }

  async openSaved() {
    await this.user.click('button', 'Open');
    const saved = this.user.find('menuitem', /[^…]$/);
    const count = Math.min(await saved.count(), 8);
    if (count === 0) return this.user.press('Escape');
    await this.user.page.mouse.click(...await this.user.point(saved.nth(this.random.below(count))));
  }
}

const workSteps = 120;

test(`${workSteps} random edits, pastes, undos, reloads, tabs and files of one name leave every edit in the saved work`, async (t) => {
  const context = await site.newContext(t, { viewport: { width: 1400, height: 700 }, reducedMotion: 'reduce' });
  const walker = new WorkWalker(() => site.visit(t, { context }));
  await walker.otherTab();
  const weights = { edit: 5, dropNamesake: 5, otherTab: 3, undoAndRedo: 2, reload: 2, touch: 2, openSaved: 2, paste: 1, pasteAndUndo: 1, removeFile: 1, openExample: 1 };
  const actions = Object.entries(weights).flatMap(([action, weight]) => Array(weight).fill(action));
  const taken = [];
  while (taken.length < workSteps) {
    taken.push(walker.random.of(actions));
    await walker[taken.at(-1)]();
    await walker.user.settle();
    const saved = await savedText(walker.user.page);
    assert.deepEqual(walker.marks.filter((mark) => !saved.includes(mark)), [], `seed ${seed}, after ${taken.join(' ')}`);
  }
  t.diagnostic(`seed ${seed}; ${walker.marks.length} marks`);
  assert.ok(walker.marks.length >= 10, 'the walk was stuck');
});

// Runs in the page. For each step it loses 5 kB of each kind of memory, and two nodes.
function plantLeaks([count, malloc]) {
  window.leaked ??= [];
  for (let step = 0; step < count; step++) {
    for (let block = 0; block < 10; block++) window.coreExports[malloc](500);
    window.leaked.push(Array(625).fill(0.5), new Uint8Array(5000), document.createElement('p'), document.createElement('p'));
  }
}

test('that check catches leaks planted in the core\'s heap, in script objects, in typed arrays and in DOM nodes', async (t) => {
  const user = await visit(t);
  const [malloc] = allocatorNames();
  assert.deepEqual(await leaksOver(t, user, () => user.page.evaluate(plantLeaks, [steps / 10, malloc])), ['core', 'script', 'buffers', 'nodes']);
});
