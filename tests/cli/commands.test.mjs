import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, folderOf, inBothBuilds, native, wasm } from './run.mjs';

const rules = `[BuildingTypes]
0=MYSILO
[Animations]
0=PUFF
[Particles]
0=Flame
[MYSILO]
Strength=400
[Flame]
BehavesLike=Fire
Normalized=yes
Velocity=28
FinalDamageState=14
`;
const art = '[MYSILO]\nAnimIdle=0,2,5\nAnimActive=2,5,4\nBuildup=MK\n[PUFF]\nRate=180\nNormalized=yes\nNext=HAZE\n';
const cwd = folderOf({
  'mod/INI/Rules.ini': rules,
  'mod/INI/Art.ini': art,
  'my rules.txt': rules,
  'art (1).ini': art,
  'nameless': '[PUFF]\nStrength=1\n',
  'slip.ini': '[PUFF]\nRate=180\nnormalized=yes\n',
  'escape.ini': '[A\x1b[2J\u009b]\nRate=\x1b]0;x\x07\n',
  'broken.ini': Buffer.from([0, 1, 2, 3, 0, 0, 0, 4, 5, 6, 7, 1, 2]),
  'empty/notes.md': '',
  'cut.shp': Buffer.from([0, 0, 9, 0, 9, 0, 9, 0]),
  'other/rules.ini': '[Weapons]\n0=Gun\n[Gun]\nAttachedParticleSystem=Stream\n',
  'saved.json': JSON.stringify({ version: 1, files: { rules, art }, subject: { kind: 'anim', id: 'PUFF' }, speed: 1 }),
});

inBothBuilds('the command line', (anywhere) => {
  const run = (...args) => anywhere(args, { cwd });
  const explain = (...args) => Object.fromEntries(
    anywhere.json(['explain', '--json', ...args], { cwd }).calculations.map((each) => [each.id, each]),
  );

  test('has help for itself and for each command', () => {
    for (const command of [[], ['list'], ['explain'], ['trace'], ['inspect']]) {
      const { status, stdout } = run(...command, '--help');
      assert.equal(status, 0);
      assert.match(stdout, command.length ? /--json/ : /explain[^]*Exit status/);
    }
  });

  test('refuses unusable arguments and files by name', () => {
    assertRefused(run(), /explain/);
    assertRefused(run('dance'), /dance/);
    assertRefused(run('list', 'absent.ini'), /^absent\.ini: error: cannot open it: No such file/);
    assertRefused(run('list', 'empty'), /^empty: error: this folder holds no/);
    assertRefused(run('list', 'broken.ini'), /^broken\.ini: error: .*binary/);
    assertRefused(run('explain', 'mod'), /--id is required/);
    assertRefused(run('explain', 'mod', '--id', 'MYSIL0'), /Did you mean MYSILO\?/);
    assertRefused(run('explain', 'mod', '--id', 'PUFF', '--kind', 'building'), /one of the kind anim/);
    assertRefused(run('explain', 'mod', '--id', 'PUFF', '--speed', 'fast'), /--speed/);
  });

  test('lists types, and whether a list names them', () => {
    assert.deepEqual(anywhere.json(['list', 'mod', '--json'], { cwd }).types, [
      { kind: 'building', id: 'MYSILO', listed: true },
      { kind: 'anim', id: 'PUFF', listed: true },
      { kind: 'anim', id: 'HAZE', listed: false },
      { kind: 'particle', id: 'Flame', listed: true },
    ]);
  });

  test('explains each kind, with every input\'s file and line', () => {
    const silo = explain('mod', '--id', 'mysilo', '--stand-in', 'MK=18');
    const ids = ['idle-delay', 'first-idle-delay', 'buildup-delay', 'damage-offset'];
    assert.deepEqual(ids.map((id) => silo[id].result), [10, 5, 5, 7]);
    assert.equal(explain('mod', '--id', 'Flame', '--distance', '420')['particle-interval'].result, 2);

    const { result, steps: [step] } = explain('mod', '--id', 'PUFF', '--speed', '0')['anim-delay'];
    assert.deepEqual([result, step.value], [40, 5]);
    assert.match(step.text, /900 \/ 180/);
    assert.deepEqual(step.inputs.map(({ key, file, line }) => [key, file, line]), [['Rate', 'mod/INI/Art.ini', 6]]);
  });

  test('takes a scenario, or INI text on standard input', () => {
    assert.equal(explain('saved.json')['anim-delay'].result, 20);
    assert.match(anywhere(['explain', '-', '--id', 'PUFF'], { input: art }).stdout, /= 10 game frames = 0\.333 s/);
  });

  test('says which role it gave an odd name, and takes another', () => {
    const { stderr, stdout } = run('explain', 'art (1).ini', 'my rules.txt', '--id', 'PUFF');
    assert.match(stderr, /^art \(1\)\.ini: note: read as art/m);
    assert.match(stdout, /= 10 game frames/);
    assert.equal(explain('my rules.txt', '--art', 'nameless', '--id', 'PUFF')['anim-delay'].result, 1);
  });

  test('plays a slip as the game would, and reports it on standard error', () => {
    const { status, stdout, stderr } = run('explain', 'slip.ini', '--id', 'PUFF', '--json');
    assert.equal(status, 0);
    assert.equal(JSON.parse(stdout).calculations[0].result, 5);
    assert.match(stderr, /^slip\.ini:3:1: warning: .*Did you mean Normalized\?/m);
  });

  test('says when an argument or a file has no effect', () => {
    const { stderr } = run('explain', 'my rules.txt', 'cut.shp', '--id', 'MYSILO', '--stand-in', 'NOPE=3', '--distance', '9');
    for (const message of [/NOPE=3 is not used/, /--distance is not used/, /no art INI file/, /^cut\.shp: error: /m]) {
      assert.match(stderr, message);
    }
    assert.match(run('list', 'mod/INI/Rules.ini', 'other/rules.ini').stderr, /^other\/rules\.ini: note: applied on top/);
    assert.match(run('explain', 'other/rules.ini', '--id', 'Gun').stdout, /^Gun \(weapon\)/);
  });

  test('loads the rest beside a damaged file', () => {
    const { status, stdout, stderr } = run('list', 'broken.ini', 'mod');
    assert.equal(status, 0);
    assert.match(stdout, /MYSILO/);
    assert.match(stderr, /^broken\.ini: error: /);
  });

  test('prints terminal escapes in names and values as text', () => {
    const id = 'A\x1b[2J\u009b';
    for (const args of [['list'], ['list', '--json'], ['explain', '--id', id], ['explain', '--id', id, '--json'], ['explain', '--id', `no${id}`]]) {
      const { stdout, stderr } = run(...args, 'escape.ini');
      assert.match(stdout + stderr, /\\x1B/);
      assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /\p{Cc}/u);
    }
  });
});

test('explanations are the same natively and as WebAssembly', () => {
  for (const id of ['MYSILO', 'PUFF', 'Flame']) {
    const args = ['explain', 'mod', '--id', id, '--frame', '12', '--seed', '7', '--json'];
    const result = native(args, { cwd });
    assert.equal(result.status, 0);
    assert.deepEqual(wasm(args, { cwd }), result);
  }
});
