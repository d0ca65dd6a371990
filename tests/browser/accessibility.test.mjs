// The keyboard alone, reduced motion, zoom, contrast, and axe-core.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser, webPackage } from './harness.mjs';

const site = useBrowser();
const axeSource = readFileSync(webPackage.resolve('axe-core/axe.min.js'), 'utf8');

async function seriousViolations(page) {
  await page.evaluate(`window.axe || (() => { ${axeSource} })(); undefined`);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], iframes: false }));
  return violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/** Tabs on until the control has the focus. */
async function tabTo(user, role, name) {
  const control = user.find(role, name).first();
  for (let presses = 0; !await control.evaluate((element) => element === document.activeElement); presses++) {
    assert.ok(presses < 300, `Tab never reaches ${control}`);
    await user.page.keyboard.press('Tab');
  }
  await user.settle();
}

test('axe-core finds nothing serious in any view, menu, lesson or guide', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce' });
  const isClean = async (where) => assert.deepEqual(await seriousViolations(user.page), [], where);
  await user.choose('Examples', 'On a flame');
  for (const view of ['Timeline', 'All speeds', 'Distance', 'Solve', 'Compare', /^Findings/, 'Gallery', 'Changes', 'Used by', 'Keys', 'Files']) {
    await user.click('tab', view);
    await isClean(String(view));
  }
  await user.choose('Examples', 'A radar, from buildup to sale');
  await user.click('button', 'Source');
  await user.page.locator('.cm-content').waitFor();
  await isClean('the source');
  await user.click('button', 'Light theme');
  await user.click('button', 'Help and shortcuts');
  await isClean('the light theme, and help');
  await user.click('button', 'Examples');
  await isClean('a menu');
  await user.press('Escape');

  await user.choose('Lessons', 'A flame, a signed byte and a crash');
  await isClean('a question');
  await user.type('Your prediction', '77');
  await isClean('retracing');
  await user.click('button', 'Show me');
  await user.click('button', 'Present');
  await isClean('presenting an answer');
  for (const guide of ['anim-idle', 'normalized']) {
    await user.page.goto(`${site.url}guides/${guide}.html`);
    await isClean(guide);
  }

  await user.page.evaluate(() => document.body.append(document.createElement('button')));
  assert.deepEqual(await seriousViolations(user.page), ['button-name: <button></button>']);
});

// axe-core cannot see into the canvas, whose colours these variables match.
test('text has a contrast of 4.5 to 1 in both themes', async (t) => {
  const luminance = (hex) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0.05);
  for (const colorScheme of ['dark', 'light']) {
    const { page } = await site.visit(t, { colorScheme, reducedMotion: 'reduce' });
    const colour = async (name) => luminance(await page.evaluate((variable) => getComputedStyle(document.body).getPropertyValue(variable), `--${name}`));
    for (const ink of ['text', 'dim', 'faint', 'accent', 'warning', 'error', 'violet']) {
      for (const paper of ['panel', 'raised']) {
        const ratio = await colour(ink) / await colour(paper);
        assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${ink} on ${paper}, ${colorScheme}`);
      }
    }
  }
});

test('Tab reaches every control of every view', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce' });
  await user.choose('Examples', 'A radar, from buildup to sale');
  for (const view of ['Keys', 'Files', 'All speeds', 'Solve', 'Compare', /^Findings/]) {
    await user.click('tab', view);
    // Of a set of options, Tab reaches the chosen one and the arrow keys the rest.
    const skipped = await user.page.locator('#mirror :is(button, a, input, [role=slider], [role=switch], [role=separator], [aria-checked=true], [aria-selected=true])')
      .evaluateAll((controls) => controls.filter((control) => control.tabIndex < 0).map((control) => control.outerHTML));
    assert.deepEqual(skipped, []);
  }
});

test('the keyboard alone edits a key, measures, scrolls to the end of a pane and takes a lesson', async (t) => {
  const user = await site.visit(t, { viewport: { width: 1000, height: 640 }, reducedMotion: 'reduce' });
  await tabTo(user, 'button', 'Measure');
  await user.press('Enter');
  await tabTo(user, 'slider', 'Timeline');
  for (let frames = 0; frames < 3; frames++) await user.press('ArrowRight');
  assert.match(await user.text('Timeline'), /0 to 3: 3 game frames = 0\.1 s/);

  await tabTo(user, 'tab', 'Calculation');
  await user.press('ArrowRight');
  await tabTo(user, 'textbox', 'AnimIdle delay');
  await user.page.keyboard.type('7');
  await user.press('Enter');
  assert.match(await user.text('Calculation'), /8 × 7 \/ \(3 \+ 1\) = 14/);

  await user.press('?');
  const scroller = user.find('region', 'Help').getByRole('slider', { name: 'Scroll position' });
  await scroller.focus();
  for (let thirds = 0; thirds < 5; thirds++) await user.press('ArrowDown');
  assert.equal(await scroller.getAttribute('aria-valuenow'), '100');

  await tabTo(user, 'button', 'Lessons');
  await user.press('Enter');
  await user.press('ArrowDown');
  await user.press('Enter');
  await tabTo(user, 'textbox', 'Your prediction');
  await user.page.keyboard.type('3');
  await user.press('Enter');
  assert.match(await user.text('Lesson'), /Right: 3 game frames/);
});

test('with reduced motion nothing plays until it is asked to', async (t) => {
  const user = await site.visit(t, { reducedMotion: 'reduce' });
  const isStill = async () => assert.deepEqual([await user.frame(), await user.find('button', 'Play').count()], [0, 1]);
  await isStill();
  await user.click('button', 'Play');
  await user.page.waitForFunction(() => document.querySelector('[aria-label="Game frame"]').value !== '0');
  await user.select('MYFIRE');
  await isStill();
  await user.choose('Lessons', 'Game frames and real time');
  await isStill();
});

test('at a zoom of 400% the page scrolls down but not across, and its controls keep their size', async (t) => {
  const user = await site.visit(t, { viewport: { width: 320, height: 256 }, deviceScaleFactor: 4, reducedMotion: 'reduce' });
  assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 320);
  await user.find('tab', 'Keys').scrollIntoViewIfNeeded();
  await user.click('tab', 'Keys');
  await user.find('textbox', 'AnimIdle delay').focus();
  await user.settle();
  await user.find('textbox', 'AnimIdle delay').scrollIntoViewIfNeeded();
  await user.type('AnimIdle delay', '7');
  assert.match(await user.text('Calculation'), /8 × 7/);
  const cramped = await user.page.locator('[role=toolbar] button, [role=tab]').evaluateAll((controls) => controls
    .filter((control) => control.offsetHeight < 24 || control.getBoundingClientRect().right > innerWidth).map((control) => control.textContent));
  assert.deepEqual(cramped, []);
});
