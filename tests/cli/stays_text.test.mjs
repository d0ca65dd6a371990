// Names and values that look like markup, formats, formulas or terminal commands stay text in all that is printed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderOf, inBothBuilds } from './run.mjs';

// An ID has at most 24 characters. The second has C0, DEL and C1 controls; the third, each kind of direction control.
const ids = ['=<b>%n%s{0}##-', '+\x1b[2J\x07\x7f\u009b\u0085x', '@\u202e\u2066\u200f\u061c\u2028x'];
const nasty = `-${ids.join('')}[a](b)`;
const shown = '-=<b>%n%s{0}##-+\\x1B[2J\\x07\\x7F\\xC2\\x9B\\xC2\\x85x@\\xE2\\x80\\xAE\\xE2\\x81\\xA6\\xE2\\x80\\x8F\\xD8\\x9C\\xE2\\x80\\xA8x[a](b)';
const unsafe = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const [building, anim, flame] = ids;

const rules = `[BuildingTypes]\n0=${building}\n[Animations]\n0=${anim}\n[Particles]\n0=${flame}\n[Colors]\n${nasty}=1,2,3
[${building}]\nStrength=9 ${nasty}\nName=${nasty}\n[${flame}]\nBehavesLike=Fire\nVelocity=28\nMaxEC=99\nEndStateAI=9\nImage=${nasty}\n`;
const art = `[${building}]\nAnimIdle=0,2,3\nAnimActive=0,2,3 ${nasty}\nActiveAnim=${anim}\nBuildup=${flame}\n${nasty}
[${anim}]\nRate=450 ${nasty}\nRate=300 ${nasty}\nNormalized=${nasty}\nTrailerAnim=${flame}\nNext=${anim} ; tickscope: ignore ${nasty}\n`;

// A file's name can also hold a line break, which could pass for a line of ours.
const file = (ending) => `./${nasty}\nforged ${ending}`;
const scenario = { version: 1, files: { [file('rules.ini')]: rules, [file('art.ini')]: art }, subject: { kind: 'anim', id: anim }, theater: nasty, [nasty]: 1 };
const cwd = folderOf({
  [file('rules.ini')]: rules,
  [file('art.ini')]: art,
  [file('.json')]: JSON.stringify(scenario),
  [file('broken.json')]: `{"a":${nasty}}`,
  [file('.shp')]: 'cut',
  [file('.mix')]: Buffer.alloc(10),
  [file('baseline')]: `${nasty}\n`,
});
const mod = [file('rules.ini'), file('art.ini')];

const commands = [
  ['list', ...mod, file('.shp')],
  ...ids.map((id) => ['explain', ...mod, `--id=${id}`, '--frame=1']),
  ...ids.map((id) => ['solve', ...mod, `--id=${id}`, '--seconds=1']),
  ['lint', ...mod, '--notes', '--whole-art'],
  ['lint', ...mod, '--baseline', file('baseline')],
  ['lint', ...mod, '--write-baseline', file('new baseline')],
  ['lint', ...mod, `--only=${nasty}`],
  ['trace', file('.json')],
  ['trace', file('broken.json')],
  ['inspect', file('.shp')],
  ['inspect', `${file('.mix')}!${nasty}`],
  ['render', ...mod, `--id=${flame}`, '--frames=1', '--out', file('.gif')],
  ['link', file('.json'), `--base=${nasty}`],
  ['explain', ...mod, `--id=${nasty}`, `--stand-in=${flame}x=1`],
  ['explain', ...mod, `--speed=${nasty}`],
  [nasty],
];

inBothBuilds('a user\'s text', (anywhere) => {
  const run = (...args) => {
    const { status, stdout, stderr } = anywhere(args, { cwd });
    assert.ok([0, 1, 2].includes(status), stderr);
    assert.doesNotMatch(stdout + stderr, unsafe);
    assert.doesNotMatch(`${stdout}\n${stderr}`, /^forged/m);
    return { stdout, both: stdout + stderr };
  };
  const json = (...args) => JSON.parse(run(...args).stdout);

  commands.forEach((args, i) => {
    test(`is shown, and drives no terminal: command ${i + 1}`, () => assert.ok(run(...args).both.includes(shown)));
  });

  test('comes back whole from JSON', () => {
    assert.deepEqual(json('list', ...mod, '--json').types.slice(0, 2).map(({ id }) => id), [building, anim]);
    assert.equal(json('trace', file('.json')).columns.type[0], anim);
    assert.equal(json('solve', ...mod, `--id=${flame}`, '--seconds=1', '--json').section, flame);
    const { subject, calculations } = json('explain', file('.json'), '--json');
    assert.deepEqual([subject.id, calculations[0].steps[0].inputs[0].file], [anim, file('art.ini')]);
    assert.ok(json('lint', ...mod, '--json').findings.some((each) => each.type === anim && each.message.includes(nasty)));
  });

  test('makes no placeholder, link or address in SARIF', () => {
    const { results } = json('lint', ...mod, '--format=sarif').runs[0];
    const texts = results.flatMap((result) => [result, ...result.relatedLocations ?? []].map(({ message }) => message.text))
      .concat(results.flatMap(({ fixes = [] }) => fixes.map(({ description }) => description.text)));
    assert.ok(texts.some((text) => text.includes('=<b>%n%s{{0}}##-')));
    for (const text of texts) {
      assert.doesNotMatch(text.replace(/\{\{|\}\}/g, ''), /[{}]|\]\(/);
      assert.doesNotMatch(text, unsafe);
    }
    for (const { locations } of results) {
      const { uri } = locations[0].physicalLocation.artifactLocation;
      assert.match(uri, /^[\w.~%-]+$/);
      assert.ok(mod.includes(`./${decodeURIComponent(uri)}`));
    }
  });
});
