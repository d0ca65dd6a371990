// Measuring in the built page, in Chromium, with the real keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { serve } from '../../web/tools/serve.ts';
import { launch, User } from '../browser/harness.mjs';
import { built } from './support.mjs';

export const refresh = 1000 / 60;
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page before its own scripts. Marks each key and each turn of the main loop. */
function installProbe() {
  const probe = window.probe = { watched: () => '' };
  const gl = WebGL2RenderingContext.prototype;
  // Drawing in software would take the processor from what is being measured.
  gl.drawElements = gl.drawArraysInstanced = gl.clear = () => {};
  addEventListener('keydown', () => performance.mark('key'), true);
  const request = probe.nextRefresh = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((time) => {
    performance.mark('begin');
    callback(time);
    // This follows the page's own microtasks, which bring the mirror up to date.
    queueMicrotask(() => performance.mark('end', { detail: { watched: probe.watched() } }));
  });
}

export async function inPage(use, hash = '') {
  const [site, browser] = await Promise.all([serve(built('dist'), 0), launch()]);
  try {
    const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' })).newPage();
    await page.addInitScript(installProbe);
    await page.goto(site.url + hash);
    const user = new User(page);
    await user.settle();
    /** The marks made during `action`, each with the main thread's processor time in milliseconds. */
    const record = async (action) => {
      await browser.startTracing(page, { categories: ['blink.user_timing'] });
      await action();
      return JSON.parse(await browser.stopTracing()).traceEvents
        .filter(({ name }) => ['key', 'begin', 'end', 'peer-begin', 'peer-end'].includes(name)).sort((a, b) => a.ts - b.ts)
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

export const watch = (control) => control.evaluate((element) => void (window.probe.watched = () => element.textContent));

/** From each key to the end of the first turn that shows a change in what is watched. */
export function responseTimes(marks) {
  return marks.flatMap((mark, index) => {
    if (mark.name !== 'key') return [];
    const before = marks.slice(0, index).findLast(({ name }) => name === 'end');
    const outcome = marks.slice(index + 1).find(({ name, watched }) => name === 'key' || (name === 'end' && watched !== before.watched));
    assert.equal(outcome?.name, 'end', 'a key changed nothing');
    return [outcome.time - mark.time];
  });
}

/** The length of each turn of the main loop. */
export const turnTimes = (marks) => marks.flatMap(({ name, time }, index) => name === 'end' && marks[index - 1]?.name === 'begin' ? [time - marks[index - 1].time] : []);

/** Gives a function that has npm `ini` parse those files in the page a few times, and gives each time. */
export async function installPeer(page, record, paths) {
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
  return async () => {
    const marks = await record(async () => {
      for (let round = 0; round < 7; round++) await page.evaluate(() => window.probe.runPeer());
    });
    return marks.flatMap(({ name, time }, index) => name === 'peer-end' ? [time - marks[index - 1].time] : []);
  };
}
