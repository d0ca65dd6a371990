// `render` of an SHP that has no INI.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, folderOf, inBothBuilds, root } from './run.mjs';

const shp = readFileSync(join(root, 'tests/data/made/kinds.shp'));

inBothBuilds('an SHP by itself', (run) => {
  const cwd = folderOf({
    'puff.shp': shp,
    'a;b [1].SHP': shp,
    'puff.sno': shp,
    'cut.shp': shp.subarray(0, 20),
    'art.ini': '[PUFF]\nRate=900\n',
    'anim.pal': Buffer.from(Array.from({ length: 768 }, (_, at) => at % 64)),
  });
  const film = (...args) => {
    run.output(['render', ...args, '--out', 'out.png'], { cwd });
    return readFileSync(join(cwd, 'out.png'));
  };

  test('plays as an animation with the default keys does, whatever it is called', () => {
    const expected = film('art.ini', 'puff.shp', 'anim.pal', '--id', 'PUFF');
    for (const name of ['puff.shp', 'a;b [1].SHP', 'puff.sno']) assert.deepEqual(film(name, 'anim.pal'), expected, name);
  });

  test('says when it has no palette', () => {
    const { status, stderr } = run(['render', 'puff.shp', '--out', 'out.gif'], { cwd });
    assert.equal(status, 0);
    assert.equal(stderr, 'ANIM.PAL: warning: not found, so a grey stand-in palette is used\n');
  });

  test('is refused if it is damaged, or one of several', () => {
    assertRefused(run(['render', 'cut.shp', '--out', 'out.gif'], { cwd }), /^cut\.shp: error: .*past the end/);
    assertRefused(run(['render', 'puff.shp', 'puff.sno', '--out', 'out.gif'], { cwd }), /give one SHP/);
  });
});
