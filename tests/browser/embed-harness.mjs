// Host pages for the embedding tests, and ways to reach into their players.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import { User } from './harness.mjs';

export const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
export const block = (text, title) => `<pre${title ? ` title="${title}"` : ''}><code class="language-ini">${escaped(text)}</code></pre>`;

/** Someone else's site, on another origin than Tickscope's. `site` is from useBrowser. */
export function useHost(site) {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, { 'content-type': url.endsWith('.json') ? 'application/json' : 'text/html; charset=utf-8' }).end(files.get(url));
  });
  before(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  after(() => server.close());

  const host = { files, script: (attributes = '') => `<script src="${site.url}embed.js" ${attributes}></script>` };
  host.open = async (test, url, options = {}) => {
    const context = await site.browser.newContext({ viewport: { width: 760, height: 900 }, ...options });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /too many active webgl/i.test(message.text()) && faults.push(message.text()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    page.requested = [];
    context.on('request', (request) => request.url().startsWith(site.url) && page.requested.push(request.url().slice(site.url.length)));
    await page.addInitScript(() => {
      window.heard = [];
      addEventListener('tickscope', ({ target, detail }) => {
        window.heard.push(detail);
        if (detail.type === 'state') target.lastState = detail;
      });
    });
    await page.goto(url);
    return page;
  };
  host.visit = (test, body, { head = host.script(), ...options } = {}) => {
    const path = `/manual/${files.size}.html`;
    files.set(path, `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">${head}<body>${body}`);
    return host.open(test, `http://127.0.0.1:${server.address().port}${path}`, options);
  };
  return host;
}

/** Waits until the last state that a <tick-scope> or a player's box reported has these fields, and gives it. */
export async function stateOf(target, wanted = {}) {
  const handle = await target.elementHandle();
  const found = await target.page().waitForFunction(([element, fields]) => {
    const state = element.state ?? element.lastState;
    const has = (value, part) => part instanceof Object ? Object.keys(part).every((key) => has(value?.[key], part[key])) : value === part;
    return state && has(state, fields) && state;
  }, [handle, wanted]);
  return found.jsonValue();
}

export const resultIn = (state, id) => state.calculations.find((each) => each.id === id).result;
export const playerOf = async (holder) => (await holder.locator('iframe').elementHandle()).contentFrame();

/** A user whose controls are those of one player. The mouse and the keyboard are still the host page's. */
export async function withinPlayer(frame) {
  const { mouse, keyboard } = frame.page();
  const user = new User(new Proxy(frame, { get: (target, name) => ({ mouse, keyboard })[name] ?? target[name].bind(target) }));
  await frame.locator('#cover').waitFor({ state: 'hidden' });
  await frame.getByRole('toolbar', { name: 'Example' }).waitFor({ state: 'attached' });
  // The host follows the player's height a moment later.
  const { settle } = User.prototype;
  user.settle = async () => {
    await settle.call(user);
    await frame.waitForFunction(() => innerHeight === document.getElementById('screen').offsetHeight);
    await settle.call(user);
  };
  await user.settle();
  return user;
}
