// ./dev setup on machines that lack conda, an emsdk and Debian's sources. A server on loopback stands in for the
// makers' downloads. Dear ImGui, zlib and stb are the real sources; the installers are scripts that record their arguments.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { parseEnv } from 'node:util';
import { newFolder, pathWith, root, run } from './outside.mjs';

const pins = parseEnv(readFileSync(join(root, 'emsdk.env'), 'utf8'));
const ownCache = /^TICKSCOPE_CACHE:PATH=(.*)$/m.exec(readFileSync(join(root, 'build/wasm/CMakeCache.txt'), 'utf8'))[1];
const everydayTools = 'bash env dirname cat mkdir rm mv cp ln chmod grep awk cut sort xargs cmp tar gzip touch curl sha256sum shasum mktemp id sed tail'.split(' ');
const headers = ['doctest', 'nlohmann', 'CLI', 'fmt'];
const script = (body) => `#!/usr/bin/env bash\n${body}\n`;

function folderOf(files, folder = newFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  return folder;
}
const archiveOf = (folder) => execFileSync('tar', ['-czf', '-', '-C', dirname(folder), folder.split('/').at(-1)], { maxBuffer: 1 << 26 });

const conda = script(`echo "\${0##*/} $*" >>"$CALLS"
mkdir -p "$4"/include/{${headers}} "$4/lib/emscripten-${pins.EMSCRIPTEN_VERSION}"
touch "$4/lib/emscripten-${pins.EMSCRIPTEN_VERSION}/.emscripten"`);
const emcc = script(`echo ${pins.EMSCRIPTEN_VERSION}`);
const emsdk = script(`echo "emsdk $*" >>"$CALLS"
cd "$(dirname "$0")" && mkdir -p upstream/emscripten && cp emcc.in upstream/emscripten/emcc`);

const micromambaPath = `/mamba-org/micromamba-releases/releases/download/${pins.MICROMAMBA_RELEASE}/micromamba-linux-64`;
const imguiPath = `/ocornut/imgui/archive/refs/tags/v${pins.IMGUI_VERSION}.tar.gz`;
const imgui = join(ownCache, `src/imgui-${pins.IMGUI_VERSION}`);
const stb = newFolder();
cpSync(join(ownCache, `src/stb-${pins.STB_VERSION}/stb_image.h`), join(stb, 'stb_image.h'));
const downloads = {
  [micromambaPath]: conda,
  [`${micromambaPath}.sha256`]: createHash('sha256').update(conda).digest('hex'),
  [`/emscripten-core/emsdk/archive/refs/tags/${pins.EMSCRIPTEN_VERSION}.tar.gz`]: archiveOf(folderOf({ emsdk, 'emcc.in': emcc })),
  [imguiPath]: archiveOf(imgui),
  [`/madler/zlib/archive/refs/tags/v${pins.ZLIB_VERSION}.tar.gz`]: archiveOf(join(ownCache, `src/zlib-${pins.ZLIB_VERSION}`)),
  [`/nothings/stb/archive/${pins.STB_VERSION.split('.').at(-1)}.tar.gz`]: archiveOf(stb),
  [`/doctest/doctest/archive/refs/tags/v${pins.DOCTEST_VERSION}.tar.gz`]: archiveOf(folderOf({ 'doctest/main.h': 'doctest' })),
  [`/nlohmann/json/archive/refs/tags/v${pins.NLOHMANN_JSON_VERSION}.tar.gz`]: archiveOf(folderOf({ 'include/nlohmann/main.h': 'nlohmann' })),
  [`/CLIUtils/CLI11/archive/refs/tags/v${pins.CLI11_VERSION}.tar.gz`]: archiveOf(folderOf({ 'include/CLI/main.h': 'CLI' })),
  [`/fmtlib/fmt/archive/refs/tags/${pins.FMT_VERSION}.tar.gz`]: archiveOf(folderOf({ 'include/fmt/main.h': 'fmt' })),
};
// Debian may have given this checkout a newer Dear ImGui, which rightly fails the hash of the pinned one.
const needsPinnedImGui = { skip: existsSync(join(imgui, '.substitute')) && 'the pinned Dear ImGui is not in the cache' };

async function newMachine(context, { platform = 'Linux x86_64', programs = {}, offered = { ...downloads } } = {}) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(offered[url] ? 200 : 404).end(offered[url]);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  context.after(() => server.close());
  const [cache, calls] = [newFolder(), join(folderOf({ calls: '' }), 'calls')];
  const PATH = folderOf({ uname: script(`echo ${platform}`), ...programs }, pathWith(...everydayTools, process.execPath));
  const env = { PATH, HOME: newFolder(), CALLS: calls, TICKSCOPE_CACHE: cache, TICKSCOPE_GITHUB: `http://127.0.0.1:${server.address().port}` };
  const attempt = () => run(join(root, 'dev'), ['setup'], { env });
  return {
    cache,
    asked,
    offered,
    attempt,
    calls: () => readFileSync(calls, 'utf8'),
    async setUp() {
      const { status, stderr } = await attempt();
      assert.equal(status, 0, stderr);
      for (const path of asked) assert.ok(stderr.includes(path), `it did not say that it downloads ${path}`);
      assert.ok(readFileSync(join(cache, `src/imgui-${pins.IMGUI_VERSION}/imgui.cpp`)).equals(readFileSync(join(imgui, 'imgui.cpp'))));
      asked.length = 0;
      assert.deepEqual(await attempt(), { status: 0, stdout: '', stderr: '' });
      assert.deepEqual(asked, [], 'a second run downloads nothing');
    },
  };
}
const ownTools = { cmake: script(''), ninja: script(''), python3: script(''), npm: script('exit 1') };
const createsTools = (name) => new RegExp(`^${name} create --yes --prefix \\S+/env --override-channels --channel conda-forge emscripten=${pins.EMSCRIPTEN_VERSION} `);

test('bare Linux gets the makers\' micromamba', needsPinnedImGui, async (context) => {
  const machine = await newMachine(context);
  await machine.setUp();
  assert.match(machine.calls(), createsTools('micromamba'));
});

for (const name of ['mamba', 'conda']) {
  test(`${name} is used where it is present`, needsPinnedImGui, async (context) => {
    const machine = await newMachine(context, { programs: { [name]: conda } });
    await machine.setUp();
    assert.match(machine.calls(), createsTools(name));
    assert.ok(!existsSync(join(machine.cache, 'micromamba')));
  });
}

test('another platform gets the emsdk and the makers\' headers, even if it has conda', needsPinnedImGui, async (context) => {
  const machine = await newMachine(context, { platform: 'Darwin arm64', programs: { ...ownTools, conda } });
  await machine.setUp();
  assert.equal(machine.calls(), `emsdk install ${pins.EMSCRIPTEN_VERSION}\nemsdk activate ${pins.EMSCRIPTEN_VERSION}\n`);
  for (const name of headers) assert.equal(readFileSync(join(machine.cache, 'include', name, 'main.h'), 'utf8'), name);
});

test('the user\'s own emcc spares the download of a compiler', needsPinnedImGui, async (context) => {
  const machine = await newMachine(context, { programs: { ...ownTools, emcc } });
  await machine.setUp();
  assert.equal(machine.calls(), '');
});

test('a missing tool is named before anything is downloaded', async (context) => {
  const machine = await newMachine(context, { platform: 'Linux aarch64' });
  assert.match((await machine.attempt()).stderr, /cmake is missing/);
  assert.deepEqual(machine.asked, []);
});

test('a damaged micromamba is never run', async (context) => {
  const machine = await newMachine(context, { offered: { ...downloads, [micromambaPath]: `${conda}\n` } });
  const { status, stderr } = await machine.attempt();
  assert.match(stderr, /does not have the checksum/);
  assert.deepEqual([status, machine.calls()], [1, '']);
});

test('an archive that is absent or altered is refused, and a later run recovers', needsPinnedImGui, async (context) => {
  const altered = newFolder();
  cpSync(imgui, altered, { recursive: true });
  appendFileSync(join(altered, 'imgui.h'), '\n');
  const machine = await newMachine(context);
  for (const [archive, message] of [[undefined, /could not fetch imgui.*IMGUI_DIR/], [archiveOf(altered), /imgui .* does not have the hash/]]) {
    machine.offered[imguiPath] = archive;
    const { status, stderr } = await machine.attempt();
    assert.match(stderr, message);
    assert.equal(status, 1);
  }
  machine.offered[imguiPath] = downloads[imguiPath];
  machine.asked.length = 0;
  await machine.setUp();
});

/** An apt whose only source package is Dear ImGui, of that version and with those files. */
function debianWith(version, folder) {
  const archive = join(folderOf({ 'imgui.orig.tar.gz': archiveOf(folder) }), 'imgui.orig.tar.gz');
  return {
    'apt-cache': script(`echo "Version: ${version}"`),
    'apt-get': script(`case $* in
indextargets*) echo "file:/nowhere/debian stable main" ;;
*" source "*" imgui=${version}") cp "${archive}" . ;;
*" source "*) exit 100 ;;
esac`),
  };
}
const needsDebian = { skip: needsPinnedImGui.skip || (!existsSync('/usr/share/keyrings/debian-archive-keyring.gpg') && 'Debian\'s keyring is absent') };
const newerImGui = () => debianWith('9.0+ds-1', folderOf({ 'imgui.h': 'newer' }));

test('the pinned Dear ImGui comes from Debian while Debian has it', needsDebian, async (context) => {
  const machine = await newMachine(context, { programs: debianWith(`${pins.IMGUI_VERSION}+ds-1`, imgui) });
  assert.equal((await machine.attempt()).status, 0);
  assert.ok(!machine.asked.includes(imguiPath));
});

test('once Debian has moved on, the pinned Dear ImGui comes from its makers', needsDebian, async (context) => {
  const machine = await newMachine(context, { programs: newerImGui() });
  await machine.setUp();
});

test('Debian\'s newer Dear ImGui is taken, with a warning, only if the makers are out of reach', needsDebian, async (context) => {
  const machine = await newMachine(context, { programs: newerImGui(), offered: { ...downloads, [imguiPath]: undefined } });
  const { status, stderr } = await machine.attempt();
  assert.equal(status, 0, stderr);
  assert.match(stderr, /warning: imgui .* using Debian's signed 9\.0\+ds-1/);
  assert.ok(machine.asked.includes(imguiPath));
  assert.equal(readFileSync(join(machine.cache, `src/imgui-${pins.IMGUI_VERSION}/imgui.h`), 'utf8'), 'newer');
});

test('a Debian copy of the pinned version that fails its hash is never taken for a newer one', needsDebian, async (context) => {
  const programs = debianWith(`${pins.IMGUI_VERSION}+ds-1`, folderOf({ 'imgui.h': 'altered' }));
  const machine = await newMachine(context, { programs, offered: { ...downloads, [imguiPath]: undefined } });
  const { status, stderr } = await machine.attempt();
  assert.match(stderr, /could not fetch imgui/);
  assert.equal(status, 1);
});
