// `tickscope lint` as a mod's CI would run it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderOf, inBothBuilds, root } from './run.mjs';

const rules = '[Animations]\n0=PUFF\n1=FIRE\n';
const noteOnly = '[PUFF]\nRate=500\n';
const warning = `${noteOnly}[FIRE]\nRate=1000 ; fast\n`;
const crash = `${warning}TrailerAnim=PUFF\n`;

inBothBuilds('lint', (run) => {
  function modWith(art) {
    const cwd = folderOf({ 'rules.ini': rules, 'art.ini': art });
    return {
      write: (file, text) => writeFileSync(join(cwd, file), text),
      lint: (...args) => run(['lint', 'rules.ini', 'art.ini', ...args], { cwd }),
    };
  }

  test('text shows the source line, hides notes and says that art was skipped', () => {
    const { lint } = modWith(warning);
    const { status, stdout, stderr } = lint();
    assert.equal(status, 0);
    assert.match(stdout, /^art\.ini:4:6: warning: .* \[rate-frozen\]\n +4 \| Rate=1000 ; fast\n +\| {6}\^~~~\n/);
    assert.doesNotMatch(stdout, /rate-rounded/);
    assert.match(stderr, /^tickscope: note: no art was supplied.*skipped\n$/);
    assert.match(lint('--notes').stdout, /art\.ini:2:6: note: .*\[rate-rounded\]/);
  });

  test('an error fails, and a warning only when asked', () => {
    assert.equal(modWith(crash).lint().status, 1);
    assert.equal(modWith(warning).lint('--warnings-as-errors').status, 1);
    assert.equal(modWith(noteOnly).lint('--warnings-as-errors').status, 0);
  });

  test('JSON has every finding, and its scenario halts in trace', () => {
    const { lint } = modWith(crash);
    const { findings } = JSON.parse(lint('--format', 'json').stdout);
    assert.deepEqual(
      findings.map((f) => [f.rule, f.severity, f.type, f.file, f.line, f.column]),
      [
        ['rate-rounded', 'note', 'PUFF', 'art.ini', 2, 6],
        ['rate-frozen', 'warning', 'FIRE', 'art.ini', 4, 6],
        ['trailer-no-separation', 'error', 'FIRE', 'art.ini', 5, 13],
      ],
    );
    const [{ offset, length, text }] = findings[1].fix.replacements;
    assert.equal(crash.slice(0, offset) + text + crash.slice(offset + length), crash.replace('1000', '900'));
    assert.deepEqual(findings[2].reproduction.subject, { kind: 'anim', id: 'FIRE' });

    const scenario = lint('--scenario', String(findings[2].number)).stdout;
    assert.deepEqual(JSON.parse(run(['trace', '-'], { input: scenario }).stdout).fault, { frame: 1, kind: 'divide-by-zero' });
    assert.equal(run(['lint', '-'], { input: scenario }).status, 1);
  });

  test('SARIF ties each result to a rule, a region and a fix', () => {
    const log = JSON.parse(modWith(warning).lint('--format', 'sarif', '--no-notes').stdout);
    assert.equal(log.version, '2.1.0');
    const [{ tool, results }] = log.runs;
    assert.equal(results.length, 1);
    const [{ ruleIndex, level, locations, fixes }] = results;
    assert.equal(tool.driver.rules[ruleIndex].id, 'rate-frozen');
    assert.equal(level, 'warning');
    assert.deepEqual(locations[0].physicalLocation, {
      artifactLocation: { uri: 'art.ini' },
      region: { startLine: 4, startColumn: 6, endLine: 4, endColumn: 10 },
    });
    assert.deepEqual(fixes[0].artifactChanges[0].replacements, [
      { deletedRegion: { startLine: 4, startColumn: 6, endColumn: 10 }, insertedContent: { text: '900' } },
    ]);
  });

  test('switches choose rules and severities', () => {
    const { lint } = modWith(crash);
    assert.equal(lint('--disable', 'rate-frozen,trailer-no-separation', '--warnings-as-errors').status, 0);
    assert.equal(lint('--severity', 'trailer-no-separation=warning').status, 0);
    assert.match(lint('--only', 'rate-rounded').stdout, /\[rate-rounded\][^]*0 errors, 0 warnings, 1 note\n$/);
  });

  test('a note about a file is said once, and not at all when it is silenced', () => {
    const said = (art, ...args) => {
      const cwd = folderOf({ 'rules.ini': rules, 'my art.ini': art });
      const { stdout, stderr } = run(['lint', '.', '--engine', 'opents', ...args], { cwd });
      return (stdout + stderr).match(/\[(file-role|foreign-syntax)\]/g)?.toSorted() ?? [];
    };
    const foreign = '[PUFF]\nRate=450\n$Inherits=FIRE';
    assert.deepEqual(said(foreign), ['[file-role]', '[foreign-syntax]']);
    assert.deepEqual(said(foreign, '--notes'), ['[file-role]', '[foreign-syntax]']);
    assert.deepEqual(said(foreign, '--disable', 'file-role,foreign-syntax'), []);
    assert.deepEqual(said(`${foreign} ; tickscope: ignore foreign-syntax`, '--no-notes'), []);
  });

  test('a baseline accepts old findings and no others', () => {
    const { lint, write } = modWith(crash);
    assert.equal(lint('--write-baseline', 'accepted.txt').status, 0);
    write('art.ini', `; moved down\n${crash}`);
    assert.equal(lint('--baseline', 'accepted.txt', '--warnings-as-errors').status, 0);
    write('art.ini', `${crash}[PUFF]\nTrailerAnim=SPARK\n`);
    assert.equal(lint('--baseline', 'accepted.txt').status, 1);
  });

  test('unusable arguments exit with 2 and name the cause', () => {
    const { lint } = modWith(warning);
    for (const [args, cause] of [
      [['--format', 'xml'], /text, json or sarif/],
      [['--disable', 'rate-frozn'], /Did you mean rate-frozen\?/],
      [['--severity', 'rate-frozen'], /RULE=LEVEL/],
      [['--baseline', 'absent.txt'], /absent\.txt/],
      [['--baseline', 'art.ini'], /art\.ini:1:1: .*not a baseline entry/],
      [['--scenario', '9'], /no finding 9/],
    ]) {
      const { status, stdout, stderr } = lint(...args);
      assert.deepEqual([status, stdout], [2, ''], args.join(' '));
      assert.match(stderr, cause);
    }
  });

  test('docs/rules.md is what --list-rules prints', () => {
    const { stdout } = run(['lint', '--list-rules']);
    assert.equal(stdout, readFileSync(join(root, 'docs/rules.md'), 'utf8'));
  });
});
