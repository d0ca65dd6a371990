// `tickscope example`, and `trace` on what it prints.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, folderOf, inBothBuilds } from './run.mjs';

inBothBuilds('example', (run) => {
  const traced = (scenario) => run.json(['trace', '-'], { input: JSON.stringify({ ...scenario, shapes: scenario.stand_ins }) });

  test('a key\'s own example plays otherwise without the key', () => {
    const scenario = run.json(['example', '--key', 'Rate']);
    assert.equal(traced(scenario).columns.delay[0], 6);
    scenario.files['art.ini'] = scenario.files['art.ini'].replace('Rate=150\n', '');
    assert.equal(traced(scenario).columns.delay[0], 1);
    assert.equal(run.json(['example', '--key', 'normalized', '--kind', 'particle']).subject.kind, 'particle');
  });

  test('two blocks keep their lines, and get what they leave out', () => {
    const files = { 'a.ini': '[BAYART]\r\nSpecialAnim=ARM ; 12 pictures\r\n', 'b.ini': '[BAY]\nImage=BAYART' };
    const scenario = run.json(['example', 'a.ini', 'b.ini', '--key', 'SpecialAnim'], { cwd: folderOf(files) });
    for (const [name, text] of Object.entries(files)) assert.ok(scenario.files[name].startsWith(text), name);
    assert.deepEqual([scenario.subject, scenario.stand_ins.ARM], [{ kind: 'building', id: 'BAY' }, 12]);
    assert.ok(traced(scenario).columns.SpecialAnim.includes('ARM:11'));
  });

  test('what cannot be played is refused with its cause', () => {
    const cwd = folderOf({ 'sun.ini': '[Options]\nVolume=3\n' });
    assertRefused(run(['example']), /give a PATH with a snippet, or --key/);
    assertRefused(run(['example', '--key', 'Normalised']), /Did you mean Normalized\?/);
    assertRefused(run(['example', '--key', 'Rate', '--kind', 'cat']), /--kind takes/);
    assertRefused(run(['example', 'sun.ini'], { cwd }), /there is nothing to play/);
  });
});
