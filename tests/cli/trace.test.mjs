import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, folderOf, inBothBuilds, native, root, wasm } from './run.mjs';

const vectors = ['structures', 'attachments', 'animations', 'particles', 'units', 'weapons']
  .flatMap((name) => JSON.parse(readFileSync(join(root, `tests/conformance/${name}.json`), 'utf8')));

const scenario = (kind, rules, more = {}) => ({
  version: 1,
  files: { 'rules.ini': rules.replaceAll(' ', '\n') },
  subject: { kind, id: 'X' },
  ...more,
});
const system = (keys, particle, more) =>
  scenario('particle-system', `[ParticleSystems] 0=X [Particles] 0=P [X] HoldsWhat=P ${keys} [P] ${particle}`, more);
const puff = scenario('anim', '[Animations] 0=X', { shapes: { X: 2 } });
const piped = (json) => ({ input: JSON.stringify(json) });

inBothBuilds('trace', (run) => {
  test('passes every vector, given as one array on standard input', () => {
    const results = run.json(['trace', '-'], piped(vectors.map((vector) => vector.scenario)));
    assert.equal(results.length, 241);
    vectors.forEach(({ name, expect }, i) => {
      for (const [column, cells] of Object.entries(expect.columns)) {
        assert.deepEqual(results[i].columns[column], cells, `${name}: ${column}`);
      }
      assert.deepEqual(results[i].fault, expect.fault, name);
    });
  });

  test('reads a file, and runs 300 game frames by default', () => {
    const { columns, fault } = run.json(['trace', 'a b.json'], { cwd: folderOf({ 'a b.json': JSON.stringify(puff) }) });
    assert.deepEqual(columns.shape, [0, 0, 1, ...Array(298).fill(null)]);
    assert.equal(fault, null);
  });

  test('gives a crash and the object limit as results', () => {
    const results = run.json(['trace', '-'], piped([
      system('BehavesLike=Fire SpawnFrames=0', ''),
      system('BehavesLike=Railgun ParticlesPerCoord=100', 'MaxEC=9'),
    ]));
    assert.deepEqual(results[0], { columns: { emitted: [0], alive: [0] }, fault: { frame: 1, kind: 'divide-by-zero' } });
    assert.deepEqual(results[1].fault, { frame: 1, kind: 'object-limit' });
  });

  test('refuses a bad scenario, and names its place', () => {
    assertRefused(run(['trace', '-'], { input: '{\n"version":}' }), /^standard input:2:11: error: not valid JSON/);
    assertRefused(run(['trace', '-'], piped([puff, { ...puff, version: 2 }])), /\[1\]\.version is 2/);
    assertRefused(run(['trace', '-'], piped({ ...puff, frames: 1000001 })), /1,000,000/);
    assertRefused(run(['trace', '-'], piped({ ...puff, subject: { kind: 'anim', id: 'Y' } })), /no anim called Y/);
    assertRefused(run(['trace', '-'], piped(scenario('aircraft', '[AircraftTypes] 0=X'))), /explained and not played/);
  });
});

test('seeded traces are the same natively and as WebAssembly', () => {
  const flying = 'MaxEC=20 Velocity=28.3 Deacc=.07 EndStateAI=9 Normalized=yes XVelocity=9 ZVelocityRange=40 ColorList=1,2,3,4,5,6';
  const scenarios = [1, 2, 3].flatMap((seed) => {
    const more = { seed, frames: 80, setup: { target: [1008, -756, 40] } };
    return [
      scenario('voxel-anim', '[VoxelAnims] 0=X [X] Duration=70 MinZVel=9.3 MaxZVel=30', more),
      ...['Fire', 'Smoke', 'Gas', 'Spark', 'Railgun'].flatMap((behaviour) => [
        scenario('particle', `[Particles] 0=X [X] BehavesLike=${behaviour} ${flying}`, more),
        system(`BehavesLike=${behaviour} Slowdown=.1 SpawnCutoff=5 SparkSpawnFrames=9 SpawnSparkPercentage=.5`, `BehavesLike=${behaviour} ${flying}`, more),
      ]),
    ];
  });
  const result = native(['trace', '-'], piped(scenarios));
  assert.equal(result.status, 0);
  assert.deepEqual(wasm(['trace', '-'], piped(scenarios)), result);
});
