// From a key in the editor to the updated calculation, in the built page in Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { serve } from '../../web/tools/serve.ts';
import { launch, User } from '../browser/harness.mjs';
import { built, inputs, timed } from './support.mjs';

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page before its own scripts. Marks each key and each turn of the main loop. */
function installProbe() {
  const probe = window.probe = { watched: () => '' };
  const gl = WebGL2RenderingContext.prototype;
  // Drawing in software would take the processor from what is being measured.
  gl.drawElements = gl.drawArraysInstanced = gl.clear = () => {};
  addEventListener('keydown', () => performance.mark('key'), true);
  const request = probe.nextRefresh = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((time) => {
    callback(time);
    // This follows the page's own microtasks, which bring the mirror up to date.
    queueMicrotask(() => performance.mark('end', { detail: { watched: probe.watched() } }));
  });
}

export async function inPage(use) {
  const [site, browser] = await Promise.all([serve(built('dist'), 0), launch()]);
  try {
    const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' })).newPage();
    await page.addInitScript(installProbe);
    await page.goto(site.url);
    const user = new User(page);
    await user.settle();
    /** The marks made during `action`, each with the main thread's processor time in milliseconds. */
    const record = async (action) => {
      await browser.startTracing(page, { categories: ['blink.user_timing'] });
      await action();
      return JSON.parse(await browser.stopTracing()).traceEvents
        .filter(({ name }) => ['key', 'end', 'peer-begin', 'peer-end'].includes(name)).sort((a, b) => a.ts - b.ts)
        .map(({ name, tts, args }) => ({ name, time: tts / 1000, ...JSON.parse(args.data?.detail ?? '{}') }));
    };
    return await use(user, record);
  } finally {
    await browser.close();
    site.server.close();
  }
}

export const refreshes = (page, count) => page.evaluate(async (left) => {
  while (left-- > 0) await new Promise(window.probe.nextRefresh);
}, count);

const watch = (control) => control.evaluate((element) => void (window.probe.watched = () => element.textContent));

/** From each key to the end of the first turn that shows a change in what is watched. */
function responseTimes(marks) {
  return marks.flatMap((mark, index) => {
    if (mark.name !== 'key') return [];
    const before = marks.slice(0, index).findLast(({ name }) => name === 'end');
    const outcome = marks.slice(index + 1).find(({ name, watched }) => name === 'key' || (name === 'end' && watched !== before.watched));
    assert.equal(outcome?.name, 'end', 'a key changed nothing');
    return [outcome.time - mark.time];
  });
}

export function keystroke() {
  const { name, paths } = inputs().mod;
  return inPage(async (user, record) => {
    const { page } = user;
    await user.pick(paths);
    await user.click('button', 'Pause');
    await user.click('button', 'Source');
    // The larger file is the one typed in, and the key is one that every building's calculation cites.
    await page.locator('#source select').selectOption({ index: 0 });
    await user.settle();
    await user.find('textbox', 'INI text').focus();
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText('\n[General]\nBuildupTime=.0');
    await user.settle();
    await watch(user.find('region', 'Calculation'));

    const peerSource = readFileSync(createRequire(import.meta.url).resolve('ini'), 'utf8');
    await page.evaluate(([source, texts]) => {
      const module = {};
      new Function('module', source)(module);
      window.probe.runPeer = () => {
        performance.mark('peer-begin');
        window.probe.parsed = texts.map((text) => module.exports.parse(text));
        performance.mark('peer-end');
      };
    }, [peerSource, paths.map((path) => readFileSync(path, 'latin1'))]);

    const [ours, peer] = [[], []];
    for (let turn = 0; turn < 3; turn++) {
      ours.push(...responseTimes(await record(async () => {
        await refreshes(page, 2);
        for (const key of [...'6789'].flatMap((digit) => [digit, 'Backspace'])) await user.press(key);
      })));
      const marks = await record(async () => {
        for (let round = 0; round < 7; round++) await page.evaluate(() => window.probe.runPeer());
      });
      peer.push(...marks.flatMap(({ name, time }, index) => name === 'peer-end' ? [time - marks[index - 1].time] : []));
    }
    return [timed(`Keystroke to updated calculation on ${name}, in the page`, median(ours), 'npm `ini`, only parsing', median(peer))];
  });
}
