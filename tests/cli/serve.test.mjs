// The guards of `tickscope serve PATH`, each against a server that the test starts on a folder of its own.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { serveMod } from '../../web/tools/serve_mod.ts';
import { folderOf } from './run.mjs';

const art = Buffer.from('; caf\xE9\r\n[PUFF]\r\nRate=300\r\n', 'latin1');
const edited = Buffer.from('; caf\xE9\r\n[PUFF]\r\nRate=450\r\n', 'latin1');
const tagOf = (bytes) => `"${createHash('sha256').update(bytes).digest('hex')}"`;

async function served(t, files = {}, prepare = () => 'Mod') {
  const top = folderOf({ 'site/index.html': 'the page', 'outside/rules.ini': 'private', 'Mod/INI/Art.INI': art, ...files });
  const at = (path) => join(top, path);
  const { server, url } = await serveMod(at('site'), at(prepare(at)), 0);
  t.after(() => server.close().closeAllConnections());
  const { port, searchParams } = new URL(url);
  const begin = (method, path, { query, headers } = {}) => request({
    host: '127.0.0.1',
    port,
    method,
    headers,
    agent: false,
    path: `${path}?${new URLSearchParams({ token: searchParams.get('token'), ...query })}`,
  });
  const ask = async (method, path, options = {}) => {
    const [response] = await once(begin(method, path, options).end(options.body), 'response');
    return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
  };
  const list = async (seen = '') => JSON.parse((await ask('GET', '/mod/files', { query: { seen } })).body);
  const slices = async (...wanted) => (await ask('POST', '/mod/slices', { body: JSON.stringify(wanted) })).body;
  const read = async (path) => {
    const answer = await slices({ size: 1, ...(await list()).files.find((file) => file.path === path), path, offset: 0 });
    return answer[0] === 1 ? answer.subarray(1) : undefined;
  };
  const write = (path, before, body, headers) => ask('PUT', '/mod/file', { query: { path }, headers: { 'if-match': tagOf(before), ...headers }, body });
  const paths = async () => (await list()).files.map(({ path }) => path).sort();
  return { server, url, port, at, begin, ask, list, slices, read, write, paths };
}

const artPath = 'Mod/INI/Art.INI';

test('it listens on loopback, and each run has a token of its own', async (t) => {
  const [first, second] = [await served(t), await served(t)];
  assert.equal(first.server.address().address, '127.0.0.1');
  assert.match(first.url, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  assert.notEqual(new URL(first.url).search, new URL(second.url).search);
  assert.equal(await (await fetch(first.url)).text(), 'the page');
});

test('nothing of the mod is listed, read or written without the token, or for another Host or Origin', async (t) => {
  const mod = await served(t);
  const [file] = (await mod.list()).files;
  await mod.read(artPath);
  const cases = [
    [401, { token: '' }],
    [401, { token: '0'.repeat(32) }],
    [403, {}, { host: `other.test:${mod.port}` }],
    [403, {}, { host: '127.0.0.1:1' }],
    [403, {}, { origin: 'http://other.test' }],
    [403, {}, { origin: 'null' }],
    [403, {}, { origin: 'http://127.0.0.1:1' }],
  ];
  for (const [status, query, headers] of cases) {
    for (const [method, path, body] of [['GET', 'files'], ['POST', 'slices', JSON.stringify([{ ...file, offset: 0 }])], ['PUT', 'file', edited]]) {
      const answer = await mod.ask(method, `/mod/${path}`, { query: { path: artPath, ...query }, headers: { 'if-match': tagOf(art), ...headers }, body });
      assert.equal(answer.status, status, JSON.stringify([method, query, headers]));
      assert.doesNotMatch(answer.body.toString(), /PUFF|Art\.INI/);
      assert.equal(answer.headers['access-control-allow-origin'], undefined);
    }
  }
  assert.equal((await mod.ask('GET', '/', { headers: { host: 'other.test' } })).status, 403);
  assert.deepEqual(fs.readFileSync(mod.at(artPath)), art);
  const own = `localhost:${mod.port}`;
  assert.equal((await mod.write(artPath, art, edited, { host: own, origin: `http://${own}` })).status, 204);
});

test('only game files are served, in any letter case', async (t) => {
  const others = ['notes.txt', 'game.exe', '.env', '.git/x.ini', '.hidden.ini'];
  const mod = await served(t, Object.fromEntries([...others, 'MIX/A.Mix', 'b.SHP', 'my rules.txt', 'Vinifera.dll'].map((name) => [`Mod/${name}`, 'x'])));
  assert.deepEqual(await mod.paths(), [artPath, 'Mod/MIX/A.Mix', 'Mod/Vinifera.dll', 'Mod/b.SHP', 'Mod/my rules.txt']);
  for (const name of [...others, 'Vinifera.dll', '../outside/rules.ini']) {
    const { size, mtimeMs, ctimeMs, ino } = fs.statSync(mod.at(`Mod/${name}`));
    for (const path of [`Mod/${name}`, mod.at(`Mod/${name}`)]) {
      assert.deepEqual([...await mod.slices({ path, stamp: `${size} ${mtimeMs} ${ctimeMs} ${ino}`, offset: 0, size })], [0], path);
    }
  }
  assert.equal((await mod.ask('GET', `/..%2f${artPath}`)).status, 404);
});

test('a link is followed within the folder, and not out of it', async (t) => {
  const mod = await served(t, { 'Mod/notes.txt': 'private' }, (at) => {
    for (const [name, target] of [['out.ini', '../outside/rules.ini'], ['Out', '../outside'], ['notes.ini', 'notes.txt'], ['Loop', '.'], ['broken.ini', 'none'], ['in.ini', 'INI/Art.INI']]) {
      fs.symlinkSync(target, at(`Mod/${name}`));
    }
    return 'Mod';
  });
  assert.deepEqual(await mod.paths(), [artPath, 'Mod/in.ini']);
  assert.deepEqual(await mod.read('Mod/in.ini'), art);
  assert.equal((await mod.write('Mod/in.ini', art, edited)).status, 204);
  assert.ok(fs.lstatSync(mod.at('Mod/in.ini')).isSymbolicLink());
  assert.deepEqual(await mod.read(artPath), edited);

  // The folder becomes a link after it was listed.
  const file = (await mod.list()).files.find(({ path }) => path === artPath);
  fs.renameSync(mod.at('Mod/INI'), mod.at('outside/INI'));
  fs.symlinkSync('../outside/INI', mod.at('Mod/INI'));
  assert.deepEqual([...await mod.slices({ ...file, offset: 0 })], [0]);
  assert.equal((await mod.write(artPath, edited, art)).status, 410);
  assert.deepEqual(fs.readFileSync(mod.at('outside/INI/Art.INI')), edited);
});

test('an archive is read in slices, and only as it was listed', async (t) => {
  const mod = await served(t, { 'Mod/a.mix': '0123456789' });
  const file = (await mod.list()).files.find(({ path }) => path === 'Mod/a.mix');
  const ranges = [[2, 3], [8, 3], [-1, 1], [0, 2 ** 40], [0, 'x'], [9, 1]];
  assert.equal(String(await mod.slices(...ranges.map(([offset, size]) => ({ ...file, offset, size })))), '\x01234\0\0\0\0\x019');
  fs.appendFileSync(mod.at('Mod/a.mix'), '!');
  assert.deepEqual([...await mod.slices({ ...file, offset: 0 })], [0]);
  for (const body of ['{', '{}', '[null]']) assert.equal((await mod.ask('POST', '/mod/slices', { body })).status, 400);
});

test('only an INI file that was served is written, byte for byte, with its mode', async (t) => {
  const mod = await served(t, { 'Mod/a.shp': 'x', 'Mod/sun.ini': 'x' });
  fs.chmodSync(mod.at(artPath), 0o640);
  await mod.read('Mod/a.shp');
  for (const path of ['Mod/a.shp', 'Mod/sun.ini', 'Mod/new.ini', 'Mod/../outside/rules.ini']) assert.equal((await mod.write(path, 'x', edited)).status, 403, path);
  await mod.read(artPath);
  assert.equal((await mod.write(artPath, art, edited)).status, 204);
  assert.deepEqual(fs.readFileSync(mod.at(artPath)), edited);
  assert.equal(fs.statSync(mod.at(artPath)).mode & 0o777, 0o640);
  assert.deepEqual(fs.readdirSync(mod.at('Mod'), { recursive: true }).sort(), ['INI', 'INI/Art.INI', 'a.shp', 'sun.ini']);
});

test('a file that has changed, is read-only, or arrives in part is left as it is', async (t) => {
  const mod = await served(t);
  await mod.read(artPath);
  assert.equal((await mod.write(artPath, edited, 'x')).status, 412);
  assert.equal((await mod.ask('PUT', '/mod/file', { query: { path: artPath }, body: 'x' })).status, 412);

  const cut = mod.begin('PUT', '/mod/file', { query: { path: artPath }, headers: { 'if-match': tagOf(art), 'content-length': edited.length } });
  cut.on('error', () => {}).write(edited.subarray(0, 9));
  const [, response] = await once(mod.server, 'request');
  cut.destroy();
  await once(response, 'close');

  fs.chmodSync(mod.at(artPath), 0o444);
  const { status, body } = await mod.write(artPath, art, edited);
  assert.deepEqual([status, String(body)], [403, 'it is read-only']);
  assert.deepEqual(fs.readFileSync(mod.at(artPath)), art);
  assert.deepEqual(fs.readdirSync(mod.at('Mod/INI')), ['Art.INI']);
});

test('the listing waits for a save in place, a save by renaming and a new file', async (t) => {
  const mod = await served(t);
  const after = async (change) => {
    const { revision } = await mod.list();
    const waiting = mod.list(revision);
    await once(mod.server, 'request');
    change();
    assert.notEqual((await waiting).revision, revision);
  };
  await after(() => fs.writeFileSync(mod.at(artPath), edited));
  assert.deepEqual(await mod.read(artPath), edited);
  fs.writeFileSync(mod.at('Mod/INI/art.tmp'), art);
  await after(() => fs.renameSync(mod.at('Mod/INI/art.tmp'), mod.at(artPath)));
  assert.deepEqual(await mod.read(artPath), art);
  await after(() => fs.writeFileSync(mod.at('Mod/new.shp'), 'x'));
  assert.deepEqual(await mod.paths(), [artPath, 'Mod/new.shp']);
});

test('one file can be served without its neighbours, and a path with no mod is named', async (t) => {
  const mod = await served(t, { 'Mod/INI/rules.ini': 'x', 'empty/a.doc': '' }, () => artPath);
  assert.deepEqual(await mod.paths(), ['Art.INI']);
  for (const [path, message] of [['absent', /absent: there is no such folder/], ['empty', /empty: this folder holds no INI/], ['empty/a.doc', /a\.doc: give a mod's folder/]]) {
    await assert.rejects(serveMod(mod.at('site'), mod.at(path), 0), message);
  }
});
