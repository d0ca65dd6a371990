import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { corpus, needsCorpus } from '../corpus.mjs';
import { assertRefused, folderOf, inBothBuilds, root } from './run.mjs';

const expected = () => JSON.parse(readFileSync(corpus('expected.json'), 'utf8'));

inBothBuilds('real files', (run) => {
  const inCorpus = (...args) => run.json([...args, '--json'], { cwd: corpus() });

  test('inspect gives every SHP\'s size and checksum', needsCorpus, () => {
    for (const { path, width, height, frames, all_frames_crc32: crc32 } of expected().shp) {
      assert.deepEqual(inCorpus('inspect', path), { format: 'shp', width, height, frames, crc32 }, path);
    }
  });

  test('inspect gives every archive\'s members', needsCorpus, () => {
    for (const { path, encrypted, entries, members } of expected().mix) {
      const mix = inCorpus('inspect', path);
      assert.deepEqual([mix.format, mix.encrypted, mix.members.length], ['mix', encrypted, entries], path);
      for (const { id, size } of members) assert.equal(mix.members.find((each) => each.id === id)?.size, size, path);
    }
  });

  test('inspect names a damaged file or a missing member', () => {
    const cwd = folderOf({ 'cut.shp': readFileSync(join(root, 'tests/data/made/kinds.shp')).subarray(0, 20) });
    assertRefused(run(['inspect', 'cut.shp'], { cwd }), /^cut\.shp: error: \w/);
    assertRefused(run(['inspect', 'tests/data/made/nested.mix!absent.shp'], { cwd: root }), /nested\.mix.*absent\.shp/);
  });

  test('a mod\'s folder lists the types of its rules and expansion', needsCorpus, () => {
    const { registered } = expected().ini_sets.find((set) => set.name === 'tse');
    const { types } = inCorpus('list', 'tse');
    const listed = (kind) => types.filter((type) => type.kind === kind && type.listed).length;
    assert.deepEqual([listed('building'), listed('anim')], [registered.BuildingTypes, registered.Animations]);
  });

  test('the retail flame has an interval of 4, and draws no warning', needsCorpus, () => {
    const { stdout, stderr } = run(['explain', 'ts-retail', '--id', 'FireStream', '--json'], { cwd: corpus() });
    assert.equal(JSON.parse(stdout).calculations.find((each) => each.id === 'particle-interval').result, 4);
    assert.doesNotMatch(stderr, /: (warning|error): /);
  });
});

// The same behaviours for those who lack the corpus. The figures are from the program that wrote tests/data/made.
inBothBuilds('made-up files', (run) => {
  const inspect = (path) => run.json(['inspect', path, '--json'], { cwd: join(root, 'tests/data/made') });

  test('inspect gives an SHP\'s size and checksum, loose or in an archive', () => {
    for (const path of ['kinds.shp', 'nested.mix!encrypted.mix!kinds.shp']) {
      assert.deepEqual(inspect(path), { format: 'shp', width: 8, height: 6, frames: 5, crc32: 'e393a7b3' }, path);
    }
  });

  test('inspect gives an archive\'s members', () => {
    for (const [path, encrypted] of [['noflags.mix', false], ['digest.mix', false], ['encrypted.mix', true]]) {
      const mix = inspect(path);
      assert.deepEqual([mix.format, mix.encrypted], ['mix', encrypted], path);
      assert.deepEqual(Object.fromEntries(mix.members.map(({ id, size }) => [id, size])), { '298121e3': 196, '22ff5f24': 768, 'f025a96c': 51 }, path);
    }
  });

  test('a mod\'s folder lists the types of its rules and expansion', () => {
    const folder = folderOf({
      'INI/rules.ini': '[BuildingTypes]\n0=HALL\n[Animations]\n0=PUFF\n',
      'INI/firestrm.ini': '[BuildingTypes]\n0=SHED\n1=HALL\n[Animations]\n0=HAZE\n',
      'INI/art.ini': '[PUFF]\nRate=300\n',
    });
    const { types } = run.json(['list', folder, '--json']);
    const listed = (kind) => types.filter((type) => type.kind === kind && type.listed).map(({ id }) => id);
    assert.deepEqual([listed('building'), listed('anim')], [['HALL', 'SHED'], ['PUFF', 'HAZE']]);
  });

  test('a sound flame has its interval, and draws no warning', () => {
    const { stdout, stderr } = run(['explain', 'src/page_state/examples', '--id', 'MYFLAME', '--distance', '1280', '--json'], { cwd: root });
    assert.equal(JSON.parse(stdout).calculations.find((each) => each.id === 'particle-interval').result, Math.trunc(1280 / 28 / (14 + 1) + 1));
    assert.equal(stderr, '');
  });
});
