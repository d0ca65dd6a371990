// What the command line finds on disk, and what it leaves there.
import assert from 'node:assert/strict';
import { chmodSync, existsSync, linkSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, folderOf, inBothBuilds, root, wasm } from './run.mjs';

const rules = '[Animations]\n0=PUFF\n';
const art = '[PUFF]\nRate=300\nLoopCount=-1\n';
const lesson = readFileSync(join(root, 'tests/data/version-1/lesson.json'), 'utf8');
const textAt = (...path) => readFileSync(join(...path), 'utf8');

inBothBuilds('outputs', (run) => {
  test('never replace an input, by any path or link', () => {
    const files = { 'mod/rules.ini': rules, 'mod/Backup/rules.ini': rules, 'mod/my art.txt': art, 'art.gif': art, 'l.json': lesson };
    const cwd = folderOf(files);
    symlinkSync('mod/rules.ini', join(cwd, 'soft.txt'));
    linkSync(join(cwd, 'mod/rules.ini'), join(cwd, 'hard.txt'));
    for (const args of [
      ['lint', '--write-baseline', 'mod/rules.ini', 'mod/rules.ini'],
      ['lint', '--write-baseline', 'soft.txt', '--rules', 'mod/rules.ini'],
      ...['./mod/../mod/rules.ini', 'hard.txt', 'mod/Backup/rules.ini', 'mod/my art.txt'].map((out) => ['lint', 'mod', '--write-baseline', out]),
      ['render', '--art', 'art.gif', '--id', 'PUFF', '--frames', '1', '--out', 'art.gif'],
      ['lesson', 'l.json', '--worksheet', join(cwd, 'l.json')],
    ]) assertRefused(run(args, { cwd }), /would replace the input/);
    assertRefused(run.inShell('"$@" < l.json', ['lesson', '-', '--worksheet', 'l.json'], { cwd }), /would replace the input/);
    for (const [name, text] of Object.entries(files)) assert.equal(textAt(cwd, name), text);
  });

  test('a baseline never replaces a mod\'s INI file that was left out of the inputs by a slip', () => {
    const cwd = folderOf({ 'rules.ini': rules, 'art.ini': art });
    assertRefused(run(['lint', '--write-baseline', 'rules.ini', 'art.ini'], { cwd }), /^rules\.ini: error: .*is an INI file/m);
    assert.equal(textAt(cwd, 'rules.ini'), rules);
  });

  test('a baseline in the mod\'s folder can be renewed, through a link, and keeps its permissions', () => {
    const cwd = folderOf({ 'mod/rules.ini': rules, 'mod/art.ini': '[PUFF]\nRate=1000\n', 'mod/baseline.txt': 'old' });
    chmodSync(join(cwd, 'mod/baseline.txt'), 0o640);
    symlinkSync('mod/baseline.txt', join(cwd, 'link'));
    for (const out of ['link', 'mod/baseline.txt']) run.output(['lint', 'mod', '--write-baseline', out], { cwd });
    assert.match(textAt(cwd, 'mod/baseline.txt'), /PUFF/);
    assert.equal(statSync(join(cwd, 'mod/baseline.txt')).mode & 0o777, 0o640);
    assert.ok(lstatSync(join(cwd, 'link')).isSymbolicLink());
  });

  test('a write that fails half way leaves the old file, and nothing beside it', () => {
    const cwd = folderOf({ 'l.json': lesson, 'sheet.html': 'old' });
    for (const out of ['sheet.html', 'new.html']) {
      assertRefused(run.inShell('ulimit -f 1; exec "$@"', ['lesson', 'l.json', '--worksheet', out], { cwd }), /\.html: error: cannot write it: File too large/);
    }
    assert.equal(textAt(cwd, 'sheet.html'), 'old');
    assert.deepEqual(readdirSync(cwd).sort(), ['l.json', 'sheet.html']);
  });

  // Emscripten writes a named file at an offset, which a pipe refuses.
  test('standard output can be named as the file', { skip: run === wasm }, () => {
    const cwd = folderOf({ 'l.json': lesson });
    assert.match(run.inShell('"$@" | cat', ['lesson', 'l.json', '--worksheet', '/dev/stdout'], { cwd }).stdout, /Answer key/);
  });

  test('a full disk under standard output is exit 2 with the cause', { skip: !existsSync('/dev/full') }, () => {
    const cwd = folderOf({ 'art.ini': art });
    for (const args of [['list', 'art.ini'], ['lint', 'art.ini', '--json'], ['lint', '--list-rules'], ['--help'], ['--version']]) {
      assertRefused(run.inShell('"$@" > /dev/full', args, { cwd }), /standard output: error: cannot write it: No space left/);
    }
  });
});

inBothBuilds('folders', (run) => {
  const fileOfRate = (cwd) => run.output(['explain', 'mod', '--id', 'PUFF'], { cwd }).match(/\S+art\.ini/)[0];

  test('give the copies that the game reads, and name the others', () => {
    const mix = readFileSync(join(root, 'tests/data/made/noflags.mix'));
    const cwd = folderOf({
      'mod/Backup/rules.ini': '[Animations]\n0=OLD\n',
      'mod/INI/rules.ini': rules,
      'mod/Backup/cache.mix': mix,
      'mod/MIX/cache.mix': mix,
    });
    const { stdout, stderr } = run(['list', 'mod'], { cwd });
    assert.match(stdout, /PUFF/);
    assert.match(stderr, /^mod\/INI\/rules\.ini: note: .*Passed over: mod\/Backup\/rules\.ini/m);
    assert.match(stderr, /^mod\/Backup\/cache\.mix: note: passed over: mod\/MIX\/cache\.mix/m);
  });

  test('are searched at any depth', () => {
    const deep = `mod/${'a/'.repeat(12)}`;
    assert.equal(fileOfRate(folderOf({ [`${deep}rules.ini`]: rules, [`${deep}art.ini`]: art })), `${deep}art.ini`);
  });

  test('are searched through links, but not round in circles or up into their neighbours', () => {
    const cwd = folderOf({ 'shared/rules.ini': rules, 'shared/art.ini': art, 'mod/readme.txt': '', 'firestrm.ini': '%PDF-' });
    for (const [link, target] of [['mod/Alias', '../shared'], ['mod/INI', '../shared'], ['shared/again', '.'], ['mod/up', '..'], ['mod/gone', 'nowhere'], ['mod/loop', 'loop']]) {
      symlinkSync(target, join(cwd, link));
    }
    assert.equal(fileOfRate(cwd), 'mod/INI/art.ini');
    assert.equal(run(['list', 'mod'], { cwd }).stderr, '');
  });
});
