// From a file being saved to the page showing it, through `tickscope serve`, in Chromium. Two processes take part, so
// this is time on the clock, and needs a quiet machine.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { serveMod } from '../../web/tools/serve_mod.ts';
import { launch, User } from '../browser/harness.mjs';
import { median } from './in-page.mjs';
import { built, inputs, timed } from './support.mjs';

export async function live() {
  const { name, paths } = inputs().mod;
  const folder = built('bench/live');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // The larger file is the one saved, and the key is one that every building's calculation cites.
  const [rules, ...others] = paths;
  const text = readFileSync(rules, 'latin1');
  const save = (digits) => writeFileSync(join(folder, basename(rules)), `${text}\n[General]\nBuildupTime=.0${digits}\n`, 'latin1');
  save(5);
  for (const path of others) copyFileSync(path, join(folder, basename(path)));

  const [{ server, url }, browser] = await Promise.all([serveMod(built('dist'), folder, 0), launch()]);
  try {
    const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' })).newPage();
    // Drawing in software would take the processor from what is being measured.
    await page.addInitScript(() => {
      const gl = WebGL2RenderingContext.prototype;
      gl.drawElements = gl.drawArraysInstanced = gl.clear = () => {};
    });
    await page.goto(url);
    const user = new User(page);
    await user.settle();
    await user.click('button', 'Pause');
    await page.evaluate(([source, texts]) => {
      const module = {};
      new Function('module', source)(module);
      window.timePeer = () => {
        const began = performance.now();
        window.parsed = texts.map((each) => module.exports.parse(each));
        return performance.now() - began;
      };
    }, [readFileSync(createRequire(import.meta.url).resolve('ini'), 'utf8'), paths.map((path) => readFileSync(path, 'latin1'))]);

    const [ours, peer] = [[], []];
    // Odd, since a last 0 would not be shown.
    for (let digits = 61; digits < 91; digits += 2) {
      // The calculation's text is brought up to date by the redraw that shows the new picture.
      await user.find('region', 'Calculation').evaluate((region, wanted) => {
        window.shownAt = new Promise((resolve, reject) => {
          const observer = new MutationObserver(() => {
            if (!region.textContent.includes(wanted)) return;
            resolve(Date.now());
            observer.disconnect();
          });
          observer.observe(region, { subtree: true, childList: true, characterData: true });
          setTimeout(() => reject(new Error('a save changed nothing')), 60_000);
        });
      }, `.0${digits}`);
      const savedAt = Date.now();
      save(digits);
      ours.push(await page.evaluate(() => window.shownAt) - savedAt);
      await user.settle();
      peer.push(await page.evaluate(() => window.timePeer()));
      await pause(100);
    }
    const row = timed(`A file saved to the picture updated, through \`serve\`, on ${name}`, median(ours), 'npm `ini`, only parsing', median(peer));
    return [{ ...row, target: 'ratio at most 10', met: median(ours) <= 10 * median(peer) }];
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
