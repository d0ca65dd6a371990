// `diff`, and what `explain` says of a type's users.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { corpus, needsCorpus } from '../corpus.mjs';
import { assertRefused, folderOf, inBothBuilds } from './run.mjs';

const rules = (second = 'OLD') => `[Animations]\n0=LAMP\n1=${second}\n[BuildingTypes]\n0=SILO\n[SILO]\nStrength=100\n`;
const art = (rate) => `[SILO]\nActiveAnim=LAMP\n[LAMP]\nRate=${rate}\nLoopEnd=4\nLoopCount=-1\n`;
const modWith = (rate, second) => folderOf({ 'rules.ini': rules(second), 'art.ini': art(rate) });
const brief = ({ changes }) => changes.map(({ kind, id, change }) => `${kind} ${id} ${change}`);

inBothBuilds('the whole mod', (run) => {
  test('diff lists what plays differently, and exits with 0', () => {
    assert.deepEqual(brief(run.json(['diff', modWith(500), modWith(800), '--json'])), []);
    assert.deepEqual(brief(run.json(['diff', modWith(500), modWith(300, 'NEW'), '--json'])), ['anim OLD removed', 'building SILO plays-differently', 'anim LAMP plays-differently', 'anim NEW added']);
  });

  test('diff takes two single files beside what they share, and says how they differ', () => {
    const [before, after] = [modWith(500), modWith(300)];
    assert.match(run.output(['diff', join(before, 'art.ini'), join(after, 'art.ini'), '--with', join(before, 'rules.ini')]), /^SILO \(building\) plays differently\n {2}One pass of LAMP \(ActiveAnim\) takes 12 game frames, was 4\..*\n {2}Changed: \[LAMP\] Rate: 500 → 300\n/);
  });

  test('diff refuses a version that is not there, and warns of one that lacks its art INI', () => {
    assertRefused(run(['diff', modWith(500), 'nowhere']), /nowhere/);
    assert.match(run(['diff', modWith(500), join(modWith(500), 'rules.ini')]).stderr, /rules\.ini: warning: this version has no art INI/);
  });

  test('a real mod does not differ from itself', needsCorpus, () => {
    assert.deepEqual(brief(run.json(['diff', corpus('tse'), corpus('tse'), '--json'])), []);
  });

  test('explain names the types that use one', () => {
    assert.deepEqual(run.json(['explain', modWith(500), '--id', 'LAMP', '--json']).used_by, [{ kind: 'building', id: 'SILO', key: 'ActiveAnim' }]);
  });
});
