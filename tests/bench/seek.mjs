// Going to a far game frame in the page.
import assert from 'node:assert/strict';
import { linkTo } from '../browser/harness.mjs';
import { inPage, refresh, refreshes, responseTimes, watch } from './in-page.mjs';
import { timed } from './support.mjs';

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
  return inPage(async (user, record) => {
    await user.click('button', 'Pause');
    const times = [];
    for (const part of [1, 0.13, 0.87, 0.31, 0.55, 0.02, 0.99, 0.71]) times.push(await timeSeek(user, record, Math.round(hour * part)));
    const slowest = Math.max(...times);
    const work = 'Seek within an hour of a structure with four attachments, in the page: the slowest of 8';
    return [{ ...timed(work, slowest, 'a refresh', refresh), target: 'inside a refresh', met: slowest <= refresh }];
  }, linkTo(radar));
}
