// The rows that are measured in the built page, in Chromium, with the real keyboard.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { serve } from '../../web/tools/serve.ts';
import { User, launch, linkTo } from '../browser/harness.mjs';
import { built, faster, inputs, measure, median, refresh, within } from './support.mjs';

/** Runs in the page before its own scripts. Marks each key and each turn of the main loop, and counts draw calls. */
function installProbe() {
  const probe = window.probe = { draws: 0, sprites: 0, watched: () => '' };
  const gl = WebGL2RenderingContext.prototype;
  // They go no further, since drawing in software would take the processor from what is being measured.
  gl.drawElements = () => void probe.draws++;
  gl.clear = () => {};
  gl.drawArraysInstanced = (_mode, _first, _vertices, instances) => {
    probe.draws++;
    probe.sprites += instances;
  };
  addEventListener('keydown', () => performance.mark('key'), true);
  const request = probe.nextRefresh = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((time) => {
    probe.draws = probe.sprites = 0;
    performance.mark('begin');
    callback(time);
    // This follows the page's own microtasks, which bring the mirror up to date.
    queueMicrotask(() => {
      const { draws, sprites } = probe;
      performance.mark('end', { detail: { draws, sprites, watched: probe.watched() } });
    });
  });
}

async function inPage(hash, use) {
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
        .filter(({ name }) => ['key', 'begin', 'end'].includes(name)).sort((a, b) => a.ts - b.ts)
        .map(({ name, tts, args }) => ({ name, time: tts / 1000, ...JSON.parse(args.data?.detail ?? '{}') }));
    };
    return await use(user, record);
  } finally {
    await browser.close();
    site.server.close();
  }
}

const refreshes = (page, count) => page.evaluate(async (left) => {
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

const redrawsIn = (marks) => marks.flatMap((mark, index) => mark.name === 'end' && mark.draws > 0 && index > 0 ? [{ ...mark, time: mark.time - marks[index - 1].time }] : []);

export function keystroke() {
  const { name, paths } = inputs().large;
  return inPage('', async (user, record) => {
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
        performance.mark('begin');
        window.probe.parsed = texts.map((text) => module.exports.parse(text));
        performance.mark('end');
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
      peer.push(...marks.flatMap(({ name, time }, index) => name === 'end' && marks[index].draws === undefined ? [time - marks[index - 1].time] : []));
    }
    return [faster(`Keystroke to updated calculation on ${name}, in the page`, median(ours), 'npm `ini`, only parsing', median(peer), 4, { inRefresh: true })];
  });
}

const radar = {
  subject: { kind: 'building', id: 'RADAR' },
  files: {
    'rules.ini': '[BuildingTypes]\n0=RADAR\n[Animations]\n0=DISH\n1=LAMP\n2=FLAG\n3=STEAM\n[RADAR]\nStrength=800\n',
    'art.ini': '[RADAR]\nAnimIdle=0,8,5\nActiveAnim=DISH\nActiveAnimTwo=LAMP\nActiveAnimThree=FLAG\nActiveAnimFour=STEAM\n'
      + ['DISH', 'LAMP', 'FLAG', 'STEAM'].map((id, index) => `[${id}]\nRate=${900 / (index + 2)}\nNormalized=yes\nLoopCount=-1\n`).join(''),
  },
};

/** The time from Enter to the redraw that shows the game frame typed. */
async function timeSeek(user, record, frame) {
  await user.click('textbox', 'Game frame');
  await user.page.keyboard.press('Control+A');
  await user.page.keyboard.type(String(frame));
  await user.settle();
  await watch(user.find('region', 'Calculation'));
  const [time] = responseTimes(await record(async () => {
    await refreshes(user.page, 2);
    await user.press('Enter');
  }));
  assert.equal(await user.frame(), frame);
  return time;
}

export function seek() {
  const hour = 30 * 3600;
  const folder = built('bench/radar');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(radar.files)) writeFileSync(`${folder}/${name}`, text);
  const { ours, replay } = measure('wasm', 'seek', folder, 'RADAR', hour).result;
  return inPage(linkTo(radar), async (user, record) => {
    await user.click('button', 'Pause');
    const times = [];
    for (const part of [1, 0.13, 0.87, 0.31, 0.55, 0.02, 0.99, 0.71]) times.push(await timeSeek(user, record, Math.round(hour * part)));
    return [
      faster('Seek within an hour of a building with four attachments, WebAssembly', ours, 'replay from frame 0', replay, 20, { inRefresh: true }),
      within('The same in the page, from the key to the redraw: the slowest of 8', Math.max(...times), 'a refresh', refresh, 1),
    ];
  });
}

const sparks = (count) => ({
  subject: { kind: 'particle-system', id: 'RAIL' },
  setup: { target: [2000, 0, 0] },
  view: 'timeline',
  files: {
    'rules.ini': `[Particles]\n0=DOT\n[ParticleSystems]\n0=RAIL\n[RAIL]\nBehavesLike=Railgun\nHoldsWhat=DOT\nParticlesPerCoord=${count / 2000}\n`
      + 'SpiralDeltaPerCoord=.03\nSpiralRadius=30\n[DOT]\nBehavesLike=Railgun\nVelocity=.05\nColorList=(210,240,255),(80,170,255)\nColorSpeed=.002\nMaxEC=20000\n',
  },
});

const puffs = (count) => ({
  ...sparks(count),
  files: { 'rules.ini': sparks(count).files['rules.ini'].replace(/\[DOT\][^]*/, '[DOT]\nBehavesLike=Gas\nStateAIAdvance=3\nEndStateAI=16\nMaxEC=20000\n') },
});

async function timePlaying(user, record) {
  await refreshes(user.page, 30);
  const redraws = redrawsIn(await record(() => refreshes(user.page, 90)));
  assert.ok(redraws.length > 20, 'it is not playing');
  return Object.fromEntries(['time', 'draws', 'sprites'].map((field) => [field, median(redraws.map((redraw) => redraw[field]))]));
}

export function drawing() {
  return inPage(linkTo({ ...radar, view: 'speeds' }), async (user, record) => {
    const play = async (scenario) => {
      await user.page.evaluate((hash) => void (location.hash = hash), linkTo(scenario));
      await user.settle();
      return timePlaying(user, record);
    };
    const speeds = await timePlaying(user, record);
    const [dots, few, pictures] = [await play(sparks(10_000)), await play(puffs(100)), await play(puffs(10_000))];
    assert.ok(Math.min(dots.sprites, pictures.sprites) >= 10_000 && few.sprites < 1000, 'the particles are not all drawn');
    return [
      within('A redraw of seven speeds, each with and without `Normalized`', speeds.time, 'a refresh', refresh, 0.25),
      within('A game frame and redraw of 10,000 particles, as dots', dots.time, 'a refresh', refresh, 0.25),
      within('The same, as pictures', pictures.time, 'a refresh', refresh, 0.25),
      within('Draw calls of the whole page for those 10,000', pictures.draws, 'for 100', few.draws, 1, String),
    ];
  });
}

export function idle() {
  return inPage('', async (user, record) => {
    const count = async () => redrawsIn(await record(() => refreshes(user.page, 120))).length;
    const playing = await count();
    assert.ok(playing > 0, 'redraws are not being seen');
    await user.click('button', 'Pause');
    // The tooltip of the button under the pointer is still to come.
    await user.page.waitForTimeout(1500);
    const paused = await count();
    return [{ ...within('Redraws in 120 refreshes, paused and untouched', paused, 'playing', playing, 0, String), ratio: '', target: 'none' }];
  });
}
