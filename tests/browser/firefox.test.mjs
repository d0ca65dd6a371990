// The page in Firefox, which has WebGL2 only with a display. Playwright drives only its own build of Firefox, so this
// uses Puppeteer.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../web/tools/serve.ts';
import { root, untilIdle, webPackage } from './harness.mjs';

let site, browser, display;

before(async () => {
  site = await serve(join(root, 'build/dist'), 0);
  display = spawn(process.env.XVFB ?? 'Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(display.stdout, 'data');
  browser = await webPackage('puppeteer-core').launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    headless: false,
    timeout: 120_000,
    env: { ...process.env, DISPLAY: `:${String(number).trim()}` },
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      // Loopback is never proxied, so this keeps the browser's own errands off the network.
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': Number(new URL(site.url).port),
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': Number(new URL(site.url).port),
    },
    defaultViewport: { width: 1280, height: 800 },
  });
});
after(async () => {
  await browser?.close();
  display?.kill();
  site.server.close();
});

async function visit(t, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  const settle = () => page.evaluate(untilIdle);
  await page.goto(url);
  await settle();
  return {
    page,
    settle,
    text: (region) => page.$eval(`[aria-label="${region}"]`, (element) => element.textContent),
    async click(name) {
      await page.mouse.click(...await page.evaluate((wanted) => {
        const { x, y, width, height } = [...document.querySelectorAll('#mirror :is(button, input, [tabindex])')]
          .find((element) => (element.ariaLabel ?? element.textContent) === wanted).getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }, name));
      await settle();
    },
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
      await settle();
    },
  };
}

test('Firefox draws, takes the mouse and keyboard, opens files, edits, and keeps the work', async (t) => {
  const user = await visit(t, site.url);
  const { page } = user;
  await user.click('Pause');
  await user.click('6');
  assert.match(await user.text('Calculation'), /^MYPUMP.*8 × 5 \/ \(6 \+ 1\) = 5/s);
  const colours = await page.evaluate(async (png) => {
    const { x, y, width, height } = document.querySelector('[aria-label^=Stage]').getBoundingClientRect();
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(png)])), 0, 0);
    return new Set(new Uint32Array(context.getImageData(x, y + 40, width, height - 40).data.buffer)).size;
  }, await page.screenshot({ encoding: 'base64' }));
  // The ground has a handful of colours, and art can have no more than a palette's and their shadows.
  assert.ok(colours > 30 && colours < 512, `the stage has ${colours} colours`);

  await (await page.$('input[type=file]')).uploadFile(join(root, 'tests/data/version-1/scenario.json'));
  await user.settle();
  await user.click('AnimIdle delay');
  await user.enter('9');
  await user.click('Source');
  assert.match(await page.$eval('.cm-content', (editor) => editor.textContent), /AnimIdle=\d+,\d+,9/);
  await page.reload();
  await user.settle();
  assert.match(await user.text('Calculation'), /^TOWER.*8 × 9 \/ \(5 \+ 1\) = 12/s);
});

test('Firefox takes a lesson from the single file', async (t) => {
  const user = await visit(t, `${pathToFileURL(join(root, 'build/dist/tickscope.html'))}#lesson=rate`);
  await user.click('Your prediction');
  await user.enter('3');
  assert.match(await user.text('Lesson'), /Right: 3 game frames/);
});

test('Firefox runs a block on a key\'s page, and follows the theme of an element\'s ancestor', async (t) => {
  const host = createServer((_request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>
    <script src="${site.url}embed.js" defer></script><script>addEventListener('tickscope', ({ target, detail }) => detail.type === 'state' && (target.heard = detail))</script>
    <h1>Rate</h1><pre class="language-ini">[HUT]\nActiveAnim=GLOW\n[GLOW]\nRate=100</pre>
    <div data-theme="dark"><tick-scope key="End" view="stage" paused></tick-scope></div>`)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    host.close();
  });
  await page.goto(`http://127.0.0.1:${host.address().port}/keys/rate/`);
  await page.waitForFunction(() => document.querySelector('tick-scope').state?.subject.id === 'MYANIM');
  assert.match(await page.$eval('tick-scope', (element) => element.shadowRoot.querySelector('iframe').src), /theme=dark$/);
  await page.click('.tickscope-bar button');
  const state = await (await page.waitForFunction(() => document.querySelector('.tickscope-box').heard)).jsonValue();
  assert.deepEqual([state.subject.id, state.view, state.calculations[0].result], ['GLOW', 'anim-delay', 9]);
});
