// A learner predicts, a teacher presents and prints, and a teacher's own lesson opens.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { commandLine, linkTo, root, textFile, useBrowser } from './harness.mjs';

const site = useBrowser();
const everything = (user) => user.page.locator('#mirror').textContent();
const status = (user) => user.find('region', 'Lesson').getByRole('status').textContent();
const focused = (user) => user.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabAndPress(user, isWanted) {
  for (let presses = 0; !isWanted(await focused(user)); presses++) {
    assert.ok(presses < 8, 'it is too many Tabs away');
    await user.page.keyboard.press('Tab');
  }
  await user.press('Enter');
}

const ownLesson = (words) => ({
  version: 1,
  title: words,
  scenario: { files: { 'art.ini': '[OWN]\nRate=7\n' }, subject: { kind: 'anim', id: 'OWN' } },
  steps: [{ title: words, text: [words, `    ${words}`], question: { text: words, of: 'anim-delay' }, after: `${words} {answer}` }],
});

test('the answer is nowhere on the page until it is predicted, and a wrong one is traced', async (t) => {
  const user = await site.visit(t);
  await user.choose('Lessons', 'Why Normalized is only roughly right');
  await user.choose(/^Contents/, '2. The cure');
  assert.doesNotMatch(await everything(user), /\b18\b/);
  assert.equal(await user.find('button', 'Play').count(), 0);

  await user.type('Your prediction', 'about twenty');
  assert.match(await user.find('alert').textContent(), /"about twenty" is not a number/);
  assert.equal(await focused(user), 'Your prediction');
  await user.type('Your prediction', '24');
  assert.match(await status(user), /^Not 24 game frames\. Go through it/);
  assert.doesNotMatch(await everything(user), /\b18\b/);
  for (const typed of ['9', '24']) {
    await user.page.keyboard.type(typed);
    await user.press('Enter');
  }
  assert.equal(await status(user), 'Not 24 game frames: the answer is 18 game frames. It went astray at step 3 of the working.');
  assert.match(await user.text('Lesson'), /astray here: you had 24 game frames3\. Rescale.*8 × 9 \/ \(3 \+ 1\) = 18/);
  assert.equal(await user.find('button', 'Pause').count(), 1);

  await user.type('Game frame', 'soon');
  assert.match(await user.messages(), /Game frame takes a number.*not "soon"/);

  await user.click('button', 'Explore it in the workbench');
  assert.match(await user.text('Calculation'), /^FIRE.*900 \/ 100/s);
  await user.click('button', 'Back to the lesson');
  assert.match(await status(user), /^Not 24 game frames: the answer is 18/);
  await user.reload();
  assert.match(await status(user), /^Not 24 game frames: the answer is 18/);
});

test('every built-in lesson can be finished by keyboard alone, with wrong answers and the command line\'s', async (t) => {
  const user = await site.visit(t, { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });
  const enter = async (text) => {
    await user.page.keyboard.type(text);
    await user.press('Enter');
  };
  const files = readdirSync(join(root, 'web/lessons'));
  assert.ok(files.length >= 7);
  for (const file of files) {
    await user.page.goto(`${site.url}#lesson=${file.replace('.json', '')}`);
    await user.settle();
    const { steps } = JSON.parse(commandLine('lesson', join(root, 'web/lessons', file), '--json'));
    for (const [index, { title, answer }] of steps.entries()) {
      assert.equal(await user.find('heading', title).count(), 1, title);
      if (answer !== null) {
        assert.equal(await focused(user), title);
        const isWrong = index === 2 || index === 3;
        if (typeof answer === 'number') await enter(String(isWrong ? 777 : answer));
        else await tabAndPress(user, (name) => /^(yes|no|idle|active|aux\d)$/.test(name) && (name === answer) !== isWrong);
        if (isWrong) await enter('777');
        assert.match(await status(user), isWrong ? /It went astray at step/ : /^Right/, title);
        assert.match(await focused(user), /^(Next|Finish)$/);
      }
      assert.equal(await user.messages(), '');
      await tabAndPress(user, (name) => name === 'Next' || name === 'Finish');
    }
    assert.match(await user.messages(), /You got \d of \d predictions right/);
    assert.equal(await focused(user), 'Lessons');
    assert.equal(await user.find('region', 'Lesson').count(), 0);
  }
});

test('a clicker reveals one thing at a time in large type, with no network', async (t) => {
  const context = await site.newContext(t, { viewport: { width: 1280, height: 720 } });
  const user = await site.visit(t, { context, hash: '#lesson=frames' });
  await context.setOffline(true);
  const height = async () => (await user.find('heading', 'A game runs in frames').boundingBox()).height;
  const usual = await height();
  await user.click('button', 'Present');
  assert.ok(await height() > 1.3 * usual);

  await user.press('PageDown');
  for (const next of [/For how many seconds/, /900 \/ 150 = 6/, /Game frames in one second/, /The answer is 0\.2 s/]) {
    assert.doesNotMatch(await user.text('Lesson'), next);
    await user.press('ArrowRight');
    assert.match(await user.text('Lesson'), next);
  }
  await user.press('PageUp');
  assert.doesNotMatch(await everything(user), /0\.2 s/);
  // The pointer lands on the enlarged controls, too.
  await user.click('button', 'Reveal');
  assert.equal(await status(user), 'The answer is 0.2 s.');
  await user.press('Escape');
  assert.equal(await user.find('button', 'Present').getAttribute('aria-pressed'), 'false');
});

test('printing gives the worksheet, and then its key on a new page', async (t) => {
  const user = await site.visit(t, { hash: '#lesson=rate' });
  await user.page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await user.choose('Hand out', 'Print the worksheet and answer key');
  await user.page.emulateMedia({ media: 'print' });
  assert.equal(await user.page.locator('canvas').isVisible(), false);
  const [worksheet, key] = (await user.page.locator('#worksheet').innerText()).split('Answer key');
  assert.match(worksheet, /What delay does Rate=190 give\?/);
  assert.doesNotMatch(worksheet, /900 \/ 190/);
  assert.match(key, /2\. No half frames: 4 game frames/);
  assert.equal(await user.page.locator('.key').evaluate((part) => getComputedStyle(part).breakBefore), 'page');
});

test('a teacher\'s lesson opens from a file and from its link, and its text stays text', async (t) => {
  const words = '<img src=x onerror=alert(1)> %s {} ##id =1+1';
  const context = await site.newContext(t);
  const teacher = await site.visit(t, { context });
  await teacher.pick([textFile('mine (1).json', `\uFEFF${JSON.stringify(ownLesson(words))}\r\n`)]);
  await teacher.reload();
  await teacher.choose('Hand out', 'Copy a link to the lesson');
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

  const learner = await site.visit(t, { context, hash: new URL(link).hash });
  await learner.type('Your prediction', '128');
  assert.ok((await learner.text('Lesson')).includes(`${words} 128 game frames`));
  await learner.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.equal(await learner.page.locator('#worksheet h1').first().textContent(), words);
  assert.equal(await learner.page.locator('img').count(), 0);
});

test('a lesson leaves the work behind it alone, and a bad one leaves the lesson alone', async (t) => {
  const user = await site.visit(t);
  await user.pick([textFile('art.ini', '[MINE]\nRate=300\n')]);
  await user.click('tab', 'Keys');
  await user.type('Rate', '100');
  await user.choose('Lessons', 'Integer division and Rate');
  await user.type('Your prediction', '3');

  const broken = ownLesson('Broken');
  broken.steps[0].question.of = 'delay';
  await user.pick([textFile('broken.json', JSON.stringify(broken))]);
  assert.match(await user.messages(), /broken\.json: step 1: question asks for the calculation "delay"/);
  await user.pick([textFile('cut.json', '{"version": 1, "steps": [')]);
  assert.match(await user.messages(), /cut\.json:1: not valid JSON/);
  assert.equal(await status(user), 'Right: 3 game frames.');

  await user.page.reload();
  await user.settle();
  await user.click('button', 'Leave the lesson');
  assert.match(await user.text('Calculation'), /^MINE.*900 \/ 100/s);
  assert.equal(new URL(user.page.url()).hash, '');
});

test('a version 1 lesson opens from its frozen link, and a newer one says so', async (t) => {
  const user = await site.visit(t, { hash: readFileSync(join(root, 'tests/data/version-1/lesson-link.txt'), 'utf8').trim() });
  await user.click('button', 'Next');
  await user.type('Your prediction', '10');
  assert.match(await user.text('Lesson'), /It is 10 game frames, not 5\./);
  await user.page.goto(site.url + linkTo({ ...ownLesson('Later'), version: 2 }));
  await user.settle();
  assert.match(await user.messages(), /Use a newer Tickscope/);
});
