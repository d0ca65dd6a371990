// Small screens, themes, and trouble with WebGL.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, useBrowser } from './harness.mjs';

const site = useBrowser();

test('without WebGL2 there is a plain message', async (t) => {
  const browser = await launch(['--disable-3d-apis']);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByText('Tickscope needs WebGL2').waitFor();
});

test('it recovers from a lost WebGL context with the same picture', async (t) => {
  const user = await site.visit(t, { painted: true });
  await user.goTo(17);
  const screenshot = () => user.page.screenshot({ clip: { x: 0, y: 50, width: 800, height: 400 } });
  const before = await screenshot();
  await user.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const losing = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    losing.loseContext();
    await event('webglcontextlost');
    losing.restoreContext();
    await event('webglcontextrestored');
  });
  await user.settle();
  assert.ok(before.equals(await screenshot()));
});

test('at 390 pixels wide every view works by touch, and nothing lies off screen', async (t) => {
  const user = await site.visit(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const tap = async (role, name) => {
    await user.page.touchscreen.tap(...await user.point(user.find(role, name)));
    await user.settle();
  };
  await tap('tab', 'Types');
  await tap('option', 'MYSILO');
  await tap('button', 'Pause');
  await tap('radio', '5');
  assert.match(await user.text('Calculation'), /^MYSILO \(building\) at GameSpeed 5/);
  for (const view of ['Keys', 'Files', 'Timeline', 'All speeds', 'Distance', 'Solve', 'Compare', /^Findings/]) {
    await tap('tab', view);
    assert.equal(await user.find('region', view).count(), 1);
    assert.match(await user.text('Calculation'), /^MYSILO/);
  }
  const cramped = await user.page.locator('[role=toolbar] button, [role=tab]').evaluateAll((controls) => controls
    .filter((control) => control.offsetWidth < 24 || control.offsetHeight < 24 || control.getBoundingClientRect().right > innerWidth)
    .map((control) => control.textContent));
  assert.deepEqual(cramped, []);
});

test('the theme follows the system, can be switched, and panels can be resized', async (t) => {
  const user = await site.visit(t, { painted: true, colorScheme: 'light' });
  const corner = async () => (await user.decode(await user.page.screenshot({ clip: { x: 0, y: 0, width: 2, height: 2 } }))).at(1, 1);
  assert.deepEqual(await corner(), [0xDD, 0xE2, 0xE9]);
  await user.click('button', 'Dark theme');
  await user.page.reload();
  await user.settle();
  assert.deepEqual(await corner(), [0x0B, 0x0E, 0x13]);

  const before = await user.find('region', 'Timeline').boundingBox();
  const [x, y] = await user.point(user.find('separator', 'Height of the workbench'));
  await user.drag([x, y], [x, y - 100]);
  assert.equal((await user.find('region', 'Timeline').boundingBox()).height, before.height + 100);
});
