// The processor time of one refresh while a gallery of 1,000 animations is scrolled and plays, in the built page.
import assert from 'node:assert/strict';
import { textFile } from '../browser/harness.mjs';
import { inPage, refresh, refreshes } from './in-page.mjs';
import { figure } from './support.mjs';

// They have no art, which is the harder case: each length has stand-in pictures of its own to draw.
function thousandAnimations() {
  const ids = Array.from({ length: 1000 }, (_, index) => `PUFF${index}`);
  const keys = (index) => `Rate=${[900, 450, 300, 150][index % 4]}\nEnd=${6 + index % 23}\nLoopCount=${index % 3 - 1}\nNormalized=${index % 5 === 0}`;
  return [
    textFile('rules.ini', `[Animations]\n${ids.map((id, index) => `${index}=${id}\n`).join('')}`),
    textFile('art.ini', ids.map((id, index) => `[${id}]\n${keys(index)}\n`).join('')),
  ];
}

export function gallery() {
  return inPage(async (user, record) => {
    const { page } = user;
    await user.pick(thousandAnimations());
    await user.click('tab', 'Gallery');
    const list = user.find('listbox', 'Gallery');
    await page.mouse.move(...await user.point(list));
    await list.evaluate((element) => void (window.probe.watched = () => element.lastElementChild.textContent));
    const marks = await record(async () => {
      for (let notch = 0; notch < 60; notch++) {
        await page.mouse.wheel(0, 100);
        await refreshes(page, 1);
      }
    });
    // From the end of one turn of the main loop to the end of the next, so that the browser's own layout counts too.
    const ends = marks.filter(({ name }) => name === 'end');
    const times = ends.slice(1).flatMap((mark, index) => mark.watched === ends[index].watched ? [] : [mark.time - ends[index].time]);
    assert.ok(times.length >= 20, 'the gallery did not scroll');
    const median = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
    return [{
      work: 'Scrolling a gallery of 1,000 animations, for a refresh that brings in a new row',
      ours: `${figure(median)} ms`,
      target: `under half a refresh, ${figure(refresh / 2)} ms`,
      met: median < refresh / 2,
    }];
  });
}
