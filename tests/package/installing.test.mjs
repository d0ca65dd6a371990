// Installs what ships, outside the checkout, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { newFolder, output, pathWith, programsCalled, root, run } from './outside.mjs';

const { version } = JSON.parse(readFileSync(join(root, 'package.json')));
const dist = join(root, 'build/dist');
const art = '[BLINK]\nRate=180\n';

// The package promises Node.js 20, so it gets the oldest that this machine has from there on.
const majorOf = (node) => Number.parseInt(execFileSync(node, ['--print', 'process.versions.node']));
const [oldest] = programsCalled('node').map((node) => ({ node, major: majorOf(node) }))
  .filter(({ node, major }) => major >= 20 && existsSync(join(dirname(node), 'npx')))
  .sort((a, b) => a.major - b.major);
const [npm, npx] = ['npm', 'npx'].map((name) => join(dirname(oldest.node), name));

function newProject() {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'art.ini'), art);
  const settings = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  return { cwd, settings, env: { HOME: newFolder(), PATH: pathWith(oldest.node, 'sh'), ...settings } };
}

async function assertExplains(program, words, options) {
  const { calculations } = JSON.parse(await output(program, [...words, 'explain', 'art.ini', '--id', 'BLINK', '--json'], options));
  assert.equal(calculations.find(({ id }) => id === 'anim-delay').result, 900 / 180);
}

async function startServing(context, options) {
  const server = spawn(npx, ['tickscope', 'serve', '--port', '0'], { ...options, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  context.after(() => process.kill(-server.pid));
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  assert.match(String(line), /^Tickscope is at http:\/\/127\.0\.0\.1:\d+\/ /);
  return /http\S+/.exec(line)[0];
}

async function assertServesTheSite(url, source = dist) {
  const names = readdirSync(source, { recursive: true }).filter((name) => statSync(join(source, name)).isFile());
  assert.ok(names.includes('tickscope.html'));
  for (const name of names) {
    const served = Buffer.from(await (await fetch(url + name)).arrayBuffer());
    assert.ok(served.equals(readFileSync(join(source, name))), `${name} is not served as it was built`);
  }
}

function assertNotices(text, parts) {
  for (const part of ['{fmt}', 'JSON for Modern C++', 'CLI11', 'zlib', ...parts]) assert.ok(text.includes(`== ${part}`), `no notice for ${part}`);
  assert.match(text, /Niels Lohmann[^=]*Permission is hereby granted/);
  assert.match(text, /University of Cincinnati[^=]*Redistributions in binary form/);
}

describe(`tickscope.tgz, with Node.js ${oldest.major} alone`, () => {
  const project = newProject();
  const tickscope = (...words) => run(npx, ['tickscope', ...words], project);
  before(() => output(npm, ['install', join(root, 'build/tickscope.tgz')], project));

  test('every command in its help runs', async () => {
    const scenario = { version: 1, files: { 'art.ini': art }, subject: { kind: 'anim', id: 'BLINK' }, shapes: { BLINK: 4 } };
    writeFileSync(join(project.cwd, 'blink.json'), JSON.stringify(scenario));
    const uses = {
      list: [['art.ini'], /BLINK/],
      explain: [['blink.json'], /900/],
      trace: [['blink.json'], /"columns"/],
      lint: [['art.ini', '--format', 'json'], /"findings"/],
      inspect: [[join(root, 'build/wasm/samples/samples.mix'), '--json'], /"members"/],
      render: [['blink.json', '--out', 'blink.gif'], /^/],
      solve: [['art.ini', '--id', 'BLINK', '--seconds', '2'], /Rate=/],
      link: [['blink.json'], /#s=/],
      serve: [['--help'], /--port/],
    };
    const { stdout: help } = await tickscope('--help');
    for (const [command, [words, expected]] of Object.entries(uses)) {
      assert.match(help, new RegExp(`^ +${command} `, 'm'));
      assert.match(await output(join(project.cwd, 'node_modules/.bin/tickscope'), [command, ...words], project), expected);
    }
    assert.equal(readFileSync(join(project.cwd, 'blink.gif'), 'latin1').slice(0, 6), 'GIF89a');
    await assertExplains(npx, ['tickscope'], project);
  });

  test('it has the package\'s version, and passes on an exit status', async () => {
    assert.equal((await tickscope('--version')).stdout, `tickscope ${version}\n`);
    assert.equal((await tickscope('list', 'absent.ini')).status, 2);
  });

  test('serve gives every file of the site, and refuses a port that is taken', async (context) => {
    const url = await startServing(context, project);
    await assertServesTheSite(url);
    assert.match(await (await fetch(url)).text(), /<title>Tickscope/);
    assert.equal((await fetch(`${url}..%2f..%2fpackage.json`)).status, 404);
    const second = await tickscope('serve', '--port', new URL(url).port);
    assert.match(second.stderr, /^cannot serve: .*already in use/);
    assert.equal(second.status, 2);
  });

  test('serve names a bad argument', async () => {
    for (const [words, message] of [[['--port', '70000'], /--port takes .*"70000"/], [['--prot', '1'], /--prot/], [['MyMod'], /MyMod/]]) {
      const { status, stderr } = await tickscope('serve', ...words);
      assert.match(stderr, message);
      assert.equal(status, 2);
    }
  });

  test('the site, the single file and the command line each carry their notices', () => {
    const installed = (name) => readFileSync(join(project.cwd, 'node_modules/tickscope/build/dist', name), 'utf8');
    const runtime = ['Emscripten', 'musl', 'libc++ ', 'libc++abi', 'compiler-rt'];
    assertNotices(installed('tickscope.cjs'), runtime);
    for (const name of ['notices.txt', 'tickscope.html']) {
      assertNotices(installed(name), [...runtime, 'Dear ImGui', '@codemirror/view', 'fflate', 'Inter', 'JetBrains Mono', 'Codicons']);
    }
  });
});

// Compiling in npm's clone takes minutes, so unless TICKSCOPE_TEST_COMPILE is set, the clone takes this checkout's build.
test('it installs from a git URL', async (context) => {
  const repository = newFolder();
  const files = await output('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: root });
  for (const file of files.split('\0').filter((name) => name && existsSync(join(root, name)))) cpSync(join(root, file), join(repository, file));
  const git = (...words) => output('git', ['-c', 'user.name=Test', '-c', 'user.email=', '-c', 'commit.gpgsign=false', ...words], { cwd: repository });
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'The files of the checkout');

  const project = newProject();
  const compiles = Boolean(process.env.TICKSCOPE_TEST_COMPILE);
  const env = { ...process.env, ...(compiles ? {} : { ...project.settings, TICKSCOPE_PREBUILT: join(root, 'build') }) };
  await output('npm', ['install', '--no-audit', `git+file://${repository}`], { cwd: project.cwd, env });
  await assertExplains(npx, ['tickscope'], project);
  await assertServesTheSite(await startServing(context, project), compiles ? join(project.cwd, 'node_modules/tickscope/build/dist') : dist);
});

test('cmake --install gives a native command that needs nothing of the build, and its notices', async () => {
  const [prefix, { cwd }] = [newFolder(), newProject()];
  await output('cmake', ['--install', join(root, 'build/native'), '--prefix', prefix]);
  const program = join(prefix, 'bin/tickscope');
  await assertExplains(program, [], { cwd, env: {} });
  assertNotices(readFileSync(join(prefix, 'share/doc/tickscope/notices.txt'), 'utf8'), ['libstdc++ and libgcc']);
  if (process.platform === 'linux') {
    const loading = await run(program, ['--version'], { env: { LD_DEBUG: 'libs' } });
    assert.match(loading.stderr, /find library=libc\./);
    assert.doesNotMatch(loading.stderr, /RUNPATH|RPATH|libstdc\+\+/);
  }

  const { status, stderr } = await run(program, ['serve', '--port', '8000']);
  assert.match(stderr, /npm package.*tickscope\.tgz/);
  assert.equal(status, 2);
});
