// Drives the built site in Chromium as a user would: controls are found in the mirror by role and name, and then
// get the real mouse and keyboard.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { serve } from '../../web/tools/serve.ts';

export const root = join(import.meta.dirname, '../..');
export const webPackage = createRequire(join(root, 'web/package.json'));

export const launch = (flags = []) => webPackage('playwright-core').chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync', ...flags],
});

export const linkTo = (scenario) => `#s=${deflateRawSync(JSON.stringify({ version: 1, ...scenario })).toString('base64url')}`;
export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
export const commandLine = (...words) => execFileSync('node', [join(root, 'build/dist/tickscope.cjs'), ...words], { encoding: 'utf8', stdio: 'pipe' });

/** Runs in the page, until it has taken in everything done to it and has shown the outcome. */
export async function untilIdle() {
  const canvas = document.querySelector('canvas');
  for (let idle = 0; idle < 3;) {
    await new Promise(requestAnimationFrame);
    idle = canvas.dataset.busy === 'false' && !document.body.ariaBusy ? idle + 1 : 0;
  }
}

export class User {
  constructor(page) {
    this.page = page;
  }

  find(role, name) {
    return this.page.getByRole(role, { name, exact: typeof name === 'string' });
  }

  async settle() {
    await this.page.evaluate(untilIdle);
  }

  /** A point within a control, as fractions of its size. A control that is out of sight is scrolled to first. */
  async point(control, across = 0.5, down = 0.5) {
    let box = await control.boundingBox();
    if (box.height < 12 && box.width > 12) {
      await control.focus();
      await this.settle();
      box = await control.boundingBox();
    }
    assert.ok(box.width > 0 && box.height > 0, `${control} is not on screen`);
    return [box.x + box.width * across, box.y + box.height * down];
  }

  async click(role, name) {
    await this.page.mouse.click(...await this.point(this.find(role, name).first()));
    await this.settle();
  }

  async choose(menu, item) {
    await this.click('button', menu);
    const control = this.find('menuitem', item).or(this.find('menuitemradio', item));
    await this.page.mouse.click(...await this.point(control));
    await this.settle();
  }

  async type(name, text, role = 'textbox') {
    await this.click(role, name);
    await this.page.keyboard.press('Control+A');
    await (text === '' ? this.page.keyboard.press('Delete') : this.page.keyboard.type(text));
    await this.press('Enter');
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await this.settle();
    await mouse.move(...to, { steps: 3 });
    await this.settle();
    await mouse.up();
    await this.settle();
  }

  async pick(files) {
    await this.page.locator('input[type=file]').setInputFiles(files);
    await this.settle();
  }

  /** As on a phone, where there is no Ctrl+V. */
  async paste(text) {
    await this.choose('Open', 'Paste INI text…');
    await this.find('textbox', 'Text to open').fill(text);
    await this.click('button', 'Play it');
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** A real drag from outside the browser, of files or folders on disk. */
  async drop(...paths) {
    const protocol = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await protocol.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data: { items: [], files: paths, dragOperationsMask: 1 } });
    }
    await this.settle();
  }

  async select(id) {
    await this.type('Search types', id, 'searchbox');
  }

  async goTo(frame) {
    await this.type('Game frame', String(frame));
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: Buffer.concat(await (await download.createReadStream()).toArray()) };
  }

  async frame() {
    return Number(await this.find('textbox', 'Game frame').inputValue());
  }

  text(region) {
    return this.find('region', region).textContent();
  }

  async messages() {
    return (await this.find('log', 'Messages').allTextContents()).join('\n');
  }

  /** The pixels of a PNG, decoded by the browser. */
  async decode(png) {
    const { width, height, data } = await this.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return { width: image.width, height: image.height, data: new Uint8Array(context.getImageData(0, 0, image.width, image.height).data).toBase64() };
    }, png.toString('base64'));
    const pixels = Buffer.from(data, 'base64');
    return { width, height, at: (x, y) => [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)] };
  }

  /** The colour on screen of each art pixel, counted from the subject's origin. */
  async stagePixels() {
    const { origin, zoom } = JSON.parse(await this.find('img', /^Stage/).getAttribute('data-detail'));
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const screen = await this.decode(await this.page.screenshot());
    const at = (x, y, inset = 0) => screen.at(Math.round(origin[0] * ratio) + x * zoom + inset, Math.round(origin[1] * ratio) + y * zoom + inset);
    return { zoom, at };
  }
}

/** Runs in the page. Filling pixels in software would take half of each test's time. */
function skipDrawCalls() {
  const gl = WebGL2RenderingContext.prototype;
  gl.drawElements = gl.drawArraysInstanced = gl.clear = () => {};
}

/**
 * Starts a server and a browser for one test file. The site is served from a sub-path, as it may be anywhere.
 * A canvas stays blank, and a screenshot is refused, unless its context is made with `painted: true`.
 */
export function useBrowser() {
  const site = {};
  let painting;
  before(async () => {
    Object.assign(site, await serve(join(root, 'build'), 0), { browser: await launch(['--disable-gpu-compositing']) });
    site.url += 'dist/';
    const newContext = site.browser.newContext.bind(site.browser);
    site.browser.newContext = async ({ painted, ...options } = {}) => {
      // Compositing without the graphics process is quicker only while there is nothing to read back from it.
      if (painted) return (await (painting ??= launch())).newContext(options);
      const context = await newContext(options);
      await context.addInitScript(skipDrawCalls);
      return context.on('page', (page) => (page.screenshot = () => assert.fail('a screenshot needs `painted: true`')));
    };
  });
  after(async () => {
    await site.browser.close();
    await (await painting)?.close();
    site.server.close();
  });

  site.newContext = async (test, options = {}) => {
    const context = await site.browser.newContext({
      viewport: { width: 1280, height: 800 },
      colorScheme: 'dark',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(site.url) || faults.push(`requested ${request.url()}`));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return context;
  };

  site.visit = async (test, { hash = '', context, ...options } = {}) => {
    const user = new User(await (context ?? await site.newContext(test, options)).newPage());
    await user.page.goto(site.url + hash);
    await user.settle();
    return user;
  };
  return site;
}
