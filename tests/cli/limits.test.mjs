// Each limit of docs/scenarios.md is refused at once and by name: within a cap on memory and on processor time.
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { assertRefused, capped, folderOf } from './run.mjs';

const megabyte = 2 ** 20;
// Less memory than the smallest of the oversized files, so reading one is a failure.
const cap = { megabytes: 60, seconds: 10 };

const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const rulesIniId = 0xf025a96c;
const mixOf = (id, size, data = Buffer.alloc(0)) => Buffer.concat([words(0, 0, 1), longs(size, id, 0, size), data]);
const nested = (depth) => (depth === 0 ? Buffer.from('core') : mixOf(1, nested(depth - 1).length, nested(depth - 1)));
const shpOf = (width, height, frames, ...record) => Buffer.concat([words(0, width, height, frames), ...record]);
const linkOf = (text) => `#s=${deflateRawSync(text).toString('base64url')}`;

const puff = { version: 1, files: { 'art.ini': '[PUFF]\nRate=450\n' }, subject: { kind: 'anim', id: 'PUFF' } };
const railgun = (density, life) => JSON.stringify({
  version: 1,
  files: { 'rules.ini': `[Particles]\n0=P\n[ParticleSystems]\n0=X\n[X]\nBehavesLike=Railgun\nHoldsWhat=P\nParticlesPerCoord=${density}\n[P]\nMaxEC=${life}\n` },
  subject: { kind: 'particle-system', id: 'X' },
  frames: 1e6,
});
// Full blocks of a megabyte of spaces, one after another: 512 MB from half of one.
const spaces = deflateRawSync(Buffer.alloc(megabyte, ' '), { finishFlush: 3 });
const bomb = Buffer.concat([...Array(512).fill(spaces), deflateRawSync('')]);
const overLimit = 64 * megabyte + 1;

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

const cwd = folderOf({
  'sections.ini': lines(250001, (i) => `[${i}]\na=1`),
  'keys.ini': lines(10, (i) => `[${i}]\n${'a=1\n'.repeat(200001)}`),
  'list.ini': `[Animations]\n${lines(250001, (i) => `${i}=A${i}`)}`,
  'chain/rules.ini': '[Animations]\n0=A0\n',
  'chain/art.ini': lines(30000, (i) => `[A${i}]\nNext=A${i + 1}`),
  'loop/art.ini': '[A]\nLoopCount=-1\n',
  'puff.json': JSON.stringify(puff),
  'huge.ini': '[A]\nRate=1\n',
  'largest.ini': '[A]\nRate=1\n'.padEnd(5000),
  'mod/rules.ini': '[A]\nRate=1\n',
  'packed/local.mix': mixOf(rulesIniId, overLimit),
  'huge.shp': shpOf(1, 1, 0),
  'huge.json': '{}',
  'eight.mix': nested(8),
  'nine.mix': nested(9),
  'widest.shp': shpOf(4096, 4096, 0),
  'wide.shp': shpOf(4097, 1, 0),
  'tall.shp': shpOf(1, 32767, 0),
  'frame.shp': shpOf(9, 9, 1, words(0, 0, 32767, 32767, 3, 0, 0, 0, 0, 0), longs(32)),
  'shared.shp': shpOf(4096, 4096, 300, ...Array(300).fill([words(0, 0, 4096, 4096, 3, 0, 0, 0, 0, 0), longs(8 + 300 * 24)]).flat(), words(...Array(4096).fill(2))),
  'frames.shp': shpOf(9, 9, 32767),
  'pixels.shp': shpOf(4096, 4096, 1, words(0, 0, 4096, 4096, 1, 0, 0, 0, 0, 0), longs(32)),
  'member.mix': mixOf(1, 0xffffffff),
  'index.mix': Buffer.concat([words(0, 0, 65535), longs(0)]),
  'largest.txt': linkOf('x'.repeat(16 * megabyte)),
  'over.txt': linkOf('x'.repeat(16 * megabyte + 1)),
  'bomb.txt': `#s=${bomb.toString('base64url')}`,
  'values.txt': linkOf(`{"version":1,"events":[${'0,'.repeat(7e6)}0]}`),
  'files.txt': linkOf(JSON.stringify({ ...puff, files: Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [i, ''])) })),
  'layers.txt': linkOf(JSON.stringify({ ...puff, layers: { art: Array(1001).fill('art.ini') } })),
  'arrays.json': '['.repeat(4 * megabyte),
  'objects.txt': linkOf('{"a":'.repeat(megabyte)),
  'long.json': JSON.stringify({ ...puff, frames: 1000001 }),
  'longer.json': JSON.stringify({ ...puff, frames: 1e300 }),
  'late.json': JSON.stringify({ ...puff, frame: 2 ** 53 }),
  'crowd.json': railgun(1e6, 9),
  'slow.json': railgun(70, 30000),
  'breeding.json': JSON.stringify({
    ...puff,
    files: { 'art.ini': '[PUFF]\nRate=0\nTrailerAnim=PUFF\nTrailerSeperation=1\n' },
    setup: { offspring: true },
  }),
});
// These take no room on disk.
for (const [name, size] of [
  ['huge.ini', overLimit],
  ['largest.ini', 64 * megabyte],
  ['mod/rules.ini', 5 * 2 ** 30],
  ['packed/local.mix', overLimit + 22],
  ['huge.shp', 5 * 2 ** 30],
  ['huge.json', 5 * 2 ** 30],
]) truncateSync(join(cwd, name), size);

const within = (count) => '!00000001'.repeat(count);
const refusals = [
  [/over the 64 MB limit for an INI file/, 'list huge.ini', 'lint mod', 'explain --art huge.ini --id A', 'list packed'],
  [/sections\.ini: .*over the limit of 250,000 sections/, 'list sections.ini'],
  [/keys\.ini: .*over the limit of 2,000,000 keys/, 'list keys.ini'],
  [/list\.ini: .*over the limit of 250,000 keys in one section/, 'list list.ini'],
  [/over the limit of 100,000 for an animation/, 'render loop --id A --out a.gif --frames 1000000'],
  [/over the limit of 6,000,000,000 pixels/, 'render loop --id A --out a.gif --frames 100000 --zoom 8'],
  [/over the limit of 128 MB for a single file/, 'inspect huge.shp', 'trace huge.json'],
  [/nested 9 deep, over the limit of 8 archives/, `inspect nine.mix${within(9)}`],
  [/over the limit of 4096 x 4096/, 'inspect wide.shp', 'inspect tall.shp', 'inspect frame.shp'],
  [/over the limit of 4,000,000,000 pixels/, 'inspect shared.shp'],
  [/past the end of (the file|its archive)/, 'inspect frames.shp', 'inspect pixels.shp', 'inspect index.mix', `inspect member.mix${within(1)}`],
  [/limit of 1,000,000 game frames/, 'trace long.json', 'trace longer.json', 'explain late.json'],
  [/limit of 1,000,000 game frames/, 'explain puff.json --frame 1000001', 'link puff.json --frame 1000001'],
  [/limit of 1,000,000 game frames/, 'render puff.json --out a.gif --frames 1000001', 'render puff.json --out a.gif --from 1000001'],
  [/over the 16 MB limit for a link/, 'trace over.txt', 'list bomb.txt'],
  [/over the limit of 250,000 values/, 'trace values.txt', 'list values.txt'],
  [/over the limit of 1,000 files/, 'list files.txt', 'list layers.txt'],
  [/nests more than 64 deep/, 'trace arrays.json', 'list objects.txt'],
];

for (const build of ['native', 'WebAssembly']) {
  describe(`under a cap, ${build}`, () => {
    const run = (command, caps = cap) => capped(build, caps)(command.split(' '), { cwd });

    for (const [message, ...commands] of refusals) {
      for (const command of commands) test(`refuses ${command}`, () => assertRefused(run(command), message));
    }

    test('takes what is just within each limit', () => {
      for (const command of ['inspect widest.shp', `inspect eight.mix${within(7)}`, 'explain puff.json --frame 1000000']) {
        const { status, stderr } = run(command);
        assert.equal(status, 0, stderr);
      }
      assertRefused(run('list largest.txt'), /not valid JSON/);
    });

    test('refuses to solve at either end of a long Next chain', () => {
      for (const id of ['A0', 'A29999']) {
        assertRefused(run(`solve chain --id ${id} --seconds 2`, { megabytes: 1000, seconds: 100 }), /over the limit of 10,000 for solving/);
      }
    });

    test('renders any number of game frames of a subject that ends sooner', () => {
      assert.equal(run('render puff.json --out a.gif --frames 1000000').status, 0);
    });

    test('halts past 100,000 live objects, as a result', () => {
      for (const file of ['crowd.json', 'breeding.json']) {
        const { status, stdout, stderr } = run(`trace ${file}`, { ...cap, megabytes: 120 });
        assert.equal(status, 0, stderr);
        assert.equal(JSON.parse(stdout).fault.kind, 'object-limit');
        assert.match(stderr, /100,000/);
      }
    });

    test('the caps do bite: on reading an INI file of exactly 64 MB, and on a crowd that lives long', () => {
      const hungry = run('list largest.ini');
      assert.notEqual(hungry.status, 0);
      assert.match(hungry.stderr, build === 'native' ? /AddressSanitizer.*(allocation size|rss limit)/ : /not enough memory|OOM/);
      assert.equal(run('trace slow.json', { megabytes: 500, seconds: 1 }).status, null);
    });
  });
}
