import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, corpus, folderOf, inBothBuilds, needsCorpus, root } from './run.mjs';

const expected = () => JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8'));

inBothBuilds('real files', (run) => {
  const inCorpus = (...args) => run.json([...args, '--json'], { cwd: corpus });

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
    const { stdout, stderr } = run(['explain', 'ts-retail', '--id', 'FireStream', '--json'], { cwd: corpus });
    assert.equal(JSON.parse(stdout).calculations.find((each) => each.id === 'particle-interval').result, 4);
    assert.equal(stderr, '');
  });
});
