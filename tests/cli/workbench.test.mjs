// The solve and link commands.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import { assertRefused, folderOf, inBothBuilds } from './run.mjs';

const mod = folderOf({
  'rules.ini':
    '[Animations]\n0=PUFF\n1=OTHER\n[BuildingTypes]\n0=SILO\n[Particles]\n0=FLAME\n[SILO]\nStrength=100\n'
    + '[FLAME]\nBehavesLike=Fire\nVelocity=28\nStateAIAdvance=1\nEndStateAI=19\nMaxEC=500\n',
  'art.ini':
    '[PUFF]\nRate=450 ; quick\nEnd=20\n[OTHER]\nRate=1\n[SILO]\nAnimIdle=0,3,1\nAnimActive=3,5,1\nBuildup=SILOMK\n',
});

inBothBuilds('solve and link', (run) => {
  const solve = (...args) => run.json(['solve', mod, '--json', ...args]);

  test('twenty stages take two seconds at Rate 300', () => {
    const { options } = solve('--id', 'PUFF', '--seconds', '2');
    assert.deepEqual([options[0].seconds, options[0].lines], [2, ['Rate=300']]);
    const misses = options.map((option) => Math.abs(option.frames - 60));
    assert.deepEqual(misses, misses.toSorted((a, b) => a - b));
    assert.deepEqual(solve('--id', 'PUFF', '--seconds', '2', '--speed', '6').options[0].lines, ['Rate=900']);
  });

  test('a building is solved for idle unless told otherwise, and says so', () => {
    assert.match(run.output(['solve', mod, '--id', 'SILO', '--seconds', '1']), /idle sequence[^]*AnimIdle=0,3,5/);
    const active = solve('--id', 'SILO', '--seconds', '1', '--sequence', 'active');
    assert.deepEqual(active.options[0].lines, ['AnimActive=3,5,6']);
    const buildup = solve('--id', 'SILO', '--seconds', '1', '--buildup', '--stand-in', 'SILOMK=22');
    assert.deepEqual([buildup.section, buildup.options[0].frames], ['General', 30]);
  });

  test('a flame is solved for its reach', () => {
    const [option] = solve('--id', 'FLAME', '--reach', '280').options;
    assert.deepEqual([option.leptons, option.lines], [280, ['FinalDamageState=10']]);
  });

  test('unusable goals are refused', () => {
    for (const args of [
      ['--id', 'PUFF'],
      ['--id', 'PUFF', '--seconds', '0'],
      ['--id', 'PUFF', '--seconds', 'nan'],
      ['--id', 'PUFF', '--seconds', '1', '--buildup'],
      ['--id', 'PUFF', '--reach', '100'],
      ['--id', 'SILO', '--seconds', '1', '--sequence', 'dance'],
    ]) {
      assertRefused(run(['solve', mod, ...args]), /error/);
    }
  });

  test('a link holds a scenario of the subject alone, which trace plays', () => {
    const link = run.output(['link', mod, '--id', 'PUFF', '--speed', '1', '--frame', '7']);
    const [, body] = link.match(/^http:\/\/127\.0\.0\.1:8080\/#s=([\w-]+)\n$/);
    const text = inflateRawSync(Buffer.from(body, 'base64url')).toString();
    const scenario = JSON.parse(text);
    assert.deepEqual(scenario.files, { 'rules.ini': '[Animations]\n0=PUFF\n', 'art.ini': '[PUFF]\nRate=450\nEnd=20\n' });
    assert.deepEqual([scenario.speed, scenario.frame, scenario.shapes], [1, 7, { PUFF: 20 }]);
    assert.equal(run.json(['trace', '-'], { input: text }).columns.delay[0], 2);
    assert.ok(run.output(['link', mod, '--id', 'PUFF', '--base', 'page.html']).startsWith('page.html#s='));
  });

  test('a link is a PATH, as an argument or in a file', () => {
    const link = run.output(['link', mod, '--id', 'PUFF', '--base', 'page.html']).trim();
    const cwd = folderOf({ 'link.txt': `${link}\n`, 'wide.txt': Buffer.from(`\ufeff${link}\r\n`, 'utf16le'), 'odd#s=name.ini': '[OWN]\nRate=300\n' });
    for (const path of [link, 'link.txt', 'wide.txt']) {
      assert.equal(run.json(['trace', path], { cwd }).columns.delay[0], 2);
      assert.equal(run.json(['explain', path, '--json'], { cwd }).calculations[0].result, 2);
    }
    assert.equal(run.json(['list', 'odd#s=name.ini', '--json'], { cwd }).types[0].id, 'OWN');
    for (const command of ['trace', 'list']) assertRefused(run([command, link.slice(0, -2)]), /cannot be opened: it is damaged/);
  });
});
