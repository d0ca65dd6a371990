// From a key in the editor to the updated calculation, and the checking that follows.
import { writeMod } from './generated-mod.mjs';
import { inPage, installPeer, median, refresh, refreshes, responseTimes, turnTimes, watch } from './in-page.mjs';
import { built, inputs, timed } from './support.mjs';

export async function startTyping(user, paths) {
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
}

/** Each key waits until the whole mod has been checked again. */
const typeKeys = (user, record) => record(async () => {
  await refreshes(user.page, 2);
  for (const key of [...'6789'].flatMap((digit) => [digit, 'Backspace'])) await user.press(key);
});

export function keystroke() {
  const { name, paths } = inputs().mod;
  return inPage(async (user, record) => {
    await startTyping(user, paths);
    const runPeer = await installPeer(user.page, record, paths);
    const [ours, peer] = [[], []];
    for (let turn = 0; turn < 3; turn++) {
      ours.push(...responseTimes(await typeKeys(user, record)));
      peer.push(...await runPeer());
    }
    return [{
      ...timed(`Keystroke to updated calculation on ${name}, in the page`, median(ours), 'npm `ini`, only parsing', median(peer)),
      target: 'a quarter of the peer, and inside a refresh',
      met: median(ours) <= Math.min(median(peer) / 4, refresh),
    }];
  });
}

export async function largeMod() {
  const typeIn = (groups) => inPage(async (user, record) => {
    await startTyping(user, writeMod(built(`bench/mod-${groups}`), groups));
    const marks = [...await typeKeys(user, record), ...await typeKeys(user, record)];
    return { key: median(responseTimes(marks)), longest: Math.max(...turnTimes(marks)) };
  });
  const [usual, large] = [await typeIn(400), await typeIn(4000)];
  return [
    { ...timed('Keystroke on ten times the types', large.key, 'the usual size', usual.key), target: 'at most 3 times', met: large.key <= 3 * usual.key },
    { ...timed('Longest wait while that mod is loaded and checked again', large.longest, 'a refresh', refresh), target: 'at most 3 times', met: large.longest <= 3 * refresh },
  ];
}
