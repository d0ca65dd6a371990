// The guide pages. Each number in their prose is a <data> element that says where it comes from:
//   data-is="idle-delay"   a calculation's result, or with ".seconds" its time   } for the section's own example, with
//   data-is="shape@12"     a column of the trace in that game frame; or "fault"  } data-speed, data-distance, data-id
//   data-page, data-says   a passage of docs/engine that holds the number
// tests/cli/guides.test.mjs holds their INI text to their examples.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { playerOf, stateOf, withinPlayer } from './embed-harness.mjs';
import { root, useBrowser, webPackage } from './harness.mjs';

const site = useBrowser();
const folder = join(root, 'build/dist/guides');
const guides = ['anim-idle.html', 'normalized.html'];

const answers = new Map();
function ask(words, input) {
  const question = JSON.stringify([words, input]);
  if (!answers.has(question)) answers.set(question, JSON.parse(execFileSync('node', [join(root, 'build/dist/tickscope.cjs'), ...words], { input, stdio: 'pipe' })));
  return answers.get(question);
}

function valueFromCore(file, { is, ...flags }) {
  const scenario = JSON.parse(readFileSync(file, 'utf8'));
  const [column, frame] = is.split('@');
  if (frame || is === 'fault') {
    const { columns, fault } = ask(['trace', '-'], JSON.stringify({ ...scenario, speed: Number(flags.speed ?? scenario.speed ?? 3) }));
    return frame ? columns[column][frame] : fault.frame;
  }
  const [id, field = 'result'] = is.split('.');
  const options = Object.entries({ id: scenario.subject.id, ...flags }).flatMap(([name, value]) => [`--${name}`, value]);
  return ask(['explain', file, '--json', ...options]).calculations.find((each) => each.id === id)[field];
}

async function openGuide(t, guide, options) {
  const page = await (await site.newContext(t, options)).newPage();
  await page.goto(`${site.url}guides/${guide}`);
  return page;
}

for (const guide of guides) {
  test(`${guide} reads without scripts, and every number in it is true`, async (t) => {
    const page = await openGuide(t, guide, { javaScriptEnabled: false, viewport: { width: 390, height: 800 } });
    const { sections, unchecked, width } = await page.evaluate(() => {
      const prose = document.body.cloneNode(true);
      for (const element of prose.querySelectorAll('data, code, pre')) element.remove();
      return {
        width: document.documentElement.scrollWidth,
        unchecked: prose.textContent.match(/.{0,30}\d.{0,30}/g),
        sections: [...document.querySelectorAll('section')].map((section) => ({
          example: section.querySelector('tick-scope').getAttribute('src'),
          numbers: [...section.querySelectorAll('data')].map((data) => ({ shown: data.innerText, value: data.value, source: { ...data.dataset } })),
        })),
      };
    });
    assert.equal(unchecked, null);
    assert.equal(width, 390);
    assert.ok(sections.length >= 10);
    for (const { example, numbers } of sections) {
      const file = join(folder, example);
      for (const { shown, value, source } of numbers) {
        const about = `${example}: ${JSON.stringify(source)}`;
        assert.equal(shown.replace('−', '-'), value, about);
        if (source.page) {
          assert.ok(readFileSync(join(root, 'docs/engine', source.page), 'utf8').includes(source.says), about);
          assert.match(source.says, new RegExp(`(?<!\\d)${value}(?!\\d)`), about);
        } else {
          assert.equal(valueFromCore(file, source).toFixed(value.split('.')[1]?.length), value, about);
        }
      }
    }
  });

  test(`${guide} has no serious violation in either theme, and no dead link`, async (t) => {
    const page = await openGuide(t, guide, { viewport: { width: 1000, height: 300 } });
    await page.evaluate(webPackage('axe-core').source);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      assert.deepEqual(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical').map(({ id }) => id), []);
    }
    for (const link of await page.evaluate(() => [...document.links].map(({ href }) => href))) {
      const text = readFileSync(join(root, 'build', new URL(link).pathname), 'utf8');
      if (new URL(link).hash) assert.ok(text.includes(`id="${new URL(link).hash.slice(1)}"`), link);
    }
  });
}

test('every example of the guides opens in the player, on the view that its page asks for', async (t) => {
  const asked = guides.flatMap((guide) => [...readFileSync(join(folder, guide), 'utf8').matchAll(/<tick-scope src="examples\/(.+?)"(?: view="(.+?)")?>/g)]);
  assert.deepEqual(asked.map(([, name]) => name).sort(), readdirSync(join(folder, 'examples')).sort());
  const page = await openGuide(t, guides[0], { reducedMotion: 'reduce' });
  const element = page.locator('tick-scope').first();
  await element.scrollIntoViewIfNeeded();
  await stateOf(element, { subject: { kind: 'building', id: 'MYPUMP' } });
  // One player takes them all in turn, which is far quicker than starting one for each.
  const player = await withinPlayer(await playerOf(element));
  for (const [frame, [, name, view]] of asked.entries()) {
    const scenario = JSON.parse(readFileSync(join(folder, 'examples', name), 'utf8'));
    await element.evaluate((target, command) => target.send(command), { type: 'open', scenario, view, pace: 0.5 + frame / 100, playing: false });
    await stateOf(element, { subject: scenario.subject, view: view ?? 'calculation', pace: 0.5 + frame / 100 });
    await player.settle();
    assert.equal(await player.messages(), '', name);
    assert.doesNotMatch(await player.page.locator('#mirror').textContent(), /Numbered stand-ins/, name);
  }
});

test('the help sheet links to both guides', async (t) => {
  const user = await site.visit(t);
  await user.click('button', 'Help and shortcuts');
  for (const key of ['AnimIdle', 'Normalized']) {
    const [guide] = await Promise.all([user.page.context().waitForEvent('page'), user.click('link', new RegExp(`^${key}:`))]);
    assert.equal(await guide.getByRole('heading', { level: 1 }).textContent(), key);
    await guide.close();
  }
});
