// The lesson command.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, folderOf, inBothBuilds, root } from './run.mjs';

const frozen = (name) => join(root, 'tests/data/version-1', name);
const documented = /```json\n(.*?)```/s.exec(readFileSync(join(root, 'docs/teaching.md'), 'utf8'))[1];

inBothBuilds('lesson', (run) => {
  test('a version 1 lesson has the same answers from its file and from its link', () => {
    for (const name of ['lesson.json', 'lesson-link.txt']) {
      const { title, steps } = run.json(['lesson', frozen(name), '--json']);
      assert.equal(title, 'A frozen lesson');
      assert.deepEqual(steps.map(({ answer }) => answer), [null, 10, 0.5, 2, 'yes']);
      assert.deepEqual(steps[1].given.slice(0, 2), ['Rate=180', 'Normalized=yes']);
    }
  });

  test('the manual\'s example is read without a warning, and makes a worksheet', () => {
    const cwd = folderOf({});
    const { status, stdout, stderr } = run(['lesson', '-', '--worksheet', 'sheet.html'], { cwd, input: documented });
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /900 \/ 120 = 7 game frames.*Answer: 0\.7 s/s);
    assert.match(readFileSync(join(cwd, 'sheet.html'), 'utf8'), /Answer key.*So it takes 0\.7 s\./s);
  });

  test('its text cannot drive a terminal', () => {
    const input = documented.replaceAll(/"(title|text)": "/g, '$&\\u001b[2J\\u009b');
    assert.equal([...run.output(['lesson', '-'], { input })].some((character) => '\x1B\x9B'.includes(character)), false);
  });

  test('a lesson and a scenario are each refused where the other is wanted', () => {
    assertRefused(run(['explain', frozen('lesson.json')]), /lesson\.json.*use `tickscope lesson`/);
    assertRefused(run(['lesson', frozen('scenario.json')]), /scenario\.json.*title is missing/);
  });
});
