// A teacher makes a lesson without writing JSON.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './harness.mjs';

const site = useBrowser();
const still = { reducedMotion: 'reduce' };
const box = (user, name) => user.find('textbox', name);
const headings = (user) => user.page.locator('#maker .step button[aria-expanded]').allTextContents();

async function press(user, name) {
  await user.find('button', name).first().click();
  await user.settle();
}

test('steps come from the stage, are reordered, outlast a reload, and reach a learner with the core\'s answers', async (t) => {
  const context = await site.newContext(t, still);
  const teacher = await site.visit(t, { context });
  await teacher.choose('Lessons', 'Make a lesson…');
  await teacher.page.keyboard.type('<b>Fires</b>');
  await press(teacher, 'Add what is on the stage as a step');
  await teacher.page.keyboard.type('A pump');
  await teacher.select('MYFIRE');
  await press(teacher, 'Add what is on the stage as a step');
  await teacher.page.keyboard.type('A fire');
  await box(teacher, 'Text').fill('Divide:\n    900 / Rate');
  // Rate=300, at 30 game frames a second.
  await press(teacher, /, in seconds 0\.1 s$/);
  await box(teacher, 'Question').fill('How long?');
  await box(teacher, 'After the answer').fill('So {answer}.');
  await press(teacher, 'Move step 2 up');
  await press(teacher, 'Remove step 2');
  await press(teacher, 'Put step 2 back');
  await teacher.reload();
  assert.deepEqual(await headings(teacher), ['1. A fire', '2. A pump']);

  await press(teacher, 'Preview');
  assert.equal(await teacher.find('heading', 'A pump').count(), 1);
  await teacher.click('button', 'Close the preview');
  await box(teacher, 'Step title').fill('');
  await press(teacher, 'Copy link');
  assert.equal(await teacher.page.locator('#maker [role=alert]').textContent(), 'step 2: title is empty');
  await box(teacher, 'Step title').fill('A pump');
  const sheet = await teacher.download(() => press(teacher, 'Save worksheet'));
  assert.match(String(sheet.bytes), /&lt;b&gt;Fires.*How long\?.*Answer key.*So 0\.1 s\./s);
  const file = await teacher.download(() => press(teacher, 'Save file'));
  assert.deepEqual(JSON.parse(file.bytes).steps[0].question, { text: 'How long?', ask: 'seconds', of: 'anim-delay' });
  await press(teacher, 'Copy link');

  const learner = await site.visit(t, { context, hash: new URL(await teacher.page.evaluate(() => navigator.clipboard.readText())).hash });
  await learner.type('Your prediction', '0.1');
  assert.match(await learner.text('Lesson'), /Right: 0\.1 s.*900 \/ Rate.*So 0\.1 s\./s);
});

test('a copy of a lesson is a further draft, and a browser that cannot keep it says so', async (t) => {
  const user = await site.visit(t, { ...still, hash: '#lesson=rate' });
  await user.choose('Hand out', 'Change a copy in the lesson maker');
  assert.equal((await headings(user)).length, 5);
  const frame = user.find('spinbutton', 'Game frame to ask about');
  await frame.fill('7');
  await frame.blur();
  await press(user, 'Show FIRE on the stage');
  assert.match(await user.text('Calculation'), /900 \/ 1000/);
  const file = await user.download(() => press(user, 'Save file'));
  assert.equal(JSON.parse(file.bytes).steps[4].question.frame, 7);

  await press(user, 'New');
  assert.deepEqual(await user.page.locator('#maker option').allTextContents(), ['Integer division and Rate', 'My lesson']);
  await user.page.evaluate(() => (Storage.prototype.setItem = () => {
    throw new Error('full');
  }));
  await box(user, 'Lesson title').fill('Mine');
  assert.match(await user.page.locator('#maker').textContent(), /will not keep the draft/);
});
