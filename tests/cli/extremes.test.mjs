// Extreme values in every key. The native build has the sanitizers, so undefined behaviour there fails a test too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bases, casesOf, modOf, scenarioChanges, scenarioOf, singleChanges } from './extreme_cases.mjs';
import { native, wasm } from './run.mjs';

// Runs both builds, which must print the same, and gives the result.
function inAgreement(args, document) {
  const options = { input: JSON.stringify(document), timeout: 900_000 };
  const [ours, theirs] = [native(args, options), wasm(args, options)];
  assert.ok(ours.status === 0 || (ours.status === 1 && args[0] === 'lint' && ours.stdout !== ''), ours.stderr.slice(-3000));
  assert.equal(theirs.status, ours.status, theirs.stderr.slice(-3000));
  for (const stream of ['stdout', 'stderr']) {
    const [a, b] = [ours, theirs].map((result) => result[stream].split(/\n|(?=\{"column")/));
    const at = a.findIndex((line, i) => line !== b[i]);
    assert.equal(b[at], a[at], `${stream}, part ${at}:\nnative ${a[at]}\nwasm   ${b[at]}`);
    assert.equal(b.length, a.length);
  }
  return JSON.parse(ours.stdout);
}

function traceInBoth(scenarios) {
  const traces = inAgreement(['trace', '-'], scenarios);
  assert.equal(traces.length, scenarios.length);
  // Every row is there, unless a fault says why not.
  traces.forEach(({ columns, fault }, i) => {
    for (const cells of Object.values(columns)) assert.equal(cells.length, fault?.frame ?? scenarios[i].frames + 1);
  });
  return traces;
}

for (const base of bases) {
  const title = `${base.kind} with ${base.lines.split(' ').slice(0, 2).join(' ')}`;
  const cases = casesOf(base);

  test(`trace: ${title}`, () => {
    const [usual] = traceInBoth([
      scenarioOf(base),
      ...cases.map((one) => scenarioOf(one)),
      ...singleChanges('global').map((change) => scenarioOf({ ...base, change })),
      ...scenarioChanges(base.kind).map((more) => scenarioOf(base, more)),
    ]);
    assert.equal(usual.fault, null, 'the base itself must play, or the cases try nothing');
  });

  test(`lint: ${title}`, () => {
    assert.notEqual(inAgreement(['lint', '-', '--json'], modOf(cases)).findings.length, 0);
  });

  // A process explains one type, so each gets several extremes at once, picked by a fixed stride.
  test(`explain: ${title}`, () => {
    for (const seed of [1, 2]) {
      const picked = [1, 2, 3, 4, 5, 6].map((n) => cases[(seed * 101 + n * 37) % cases.length]);
      const [change, held] = ['change', 'held'].map((part) => picked.map((one) => one[part] ?? '').join(' '));
      const { calculations } = inAgreement(['explain', '-', '--frame', '6', '--json'], scenarioOf({ ...base, change, held }));
      assert.ok(calculations.length > 0 && calculations.every(({ summary }) => summary !== ''));
    }
  });
}

// [kind, lines, more of the scenario, column, its first cell or the fault], from docs/engine.
const flame = 'BehavesLike=Fire Normalized=yes MaxEC=9 Velocity=28 FinalDamageState=14';
const specified = [
  ...[['0', 0], ['-1', 1], ['-128', 0], ['127', 7], ['2147483647', 0], ['-2147483648', 0], ['nan', 0], ['1e38', 900]]
    .map(([rate, delay]) => ['anim', `art:Rate=${rate}`, {}, 'delay', delay]),
  ...[['0', 1], ['-1', 255], ['255', 255], ['-128', 128], ['65535', 255], ['2147483647', 255], ['-2147483648', 1]]
    .map(([count, passes]) => ['anim', `art:LoopCount=${count}`, {}, 'loops_left', passes]),
  ['anim', 'art:End=-1', { shapes: {} }, 'fault', 'missing-shape'],
  ['anim', 'art:TrailerAnim=PUFF art:TrailerSeperation=nan', {}, 'fault', 'divide-by-zero'],
  ['anim', 'art:Rate=1 art:Normalized=yes', { speed: -1 }, 'fault', 'divide-by-zero'],
  ['anim', 'art:Rate=450 art:Normalized=yes', { speed: 255 }, 'fault', 'unpredictable'],
  ['building', 'Strength=9 art:AnimIdle=0,2,-1', {}, 'fault', 'unpredictable'],
  ['building', 'Strength=9 art:AnimIdle=0,2,-2147483648', {}, 'fault', 'unpredictable'],
  ['particle', `${flame} FinalDamageState=-1`, {}, 'interval', 0],
  ['particle', `${flame} FinalDamageState=2147483647`, {}, 'interval', 0],
  ['particle', `${flame} Velocity=0`, {}, 'interval', -101],
  ['particle', `${flame} Velocity=1e-44`, {}, 'interval', -101],
  ['particle', `${flame} Velocity=1e38`, {}, 'interval', 1],
  ['particle', `${flame} MaxEC=0`, {}, 'fault', 'divide-by-zero'],
  ['particle', `${flame} MaxEC=-1`, {}, 'life', 65535],
  ['particle', `${flame} Translucency=255`, {}, 'translucency', -1],
  ['particle', 'BehavesLike=Gas MaxEC=9 WindEffect=2147483647', {}, 'fault', 'divide-by-zero'],
  ['particle-system', 'BehavesLike=Smoke SpawnCutoff=9 SpawnRadius=-1', {}, 'fault', 'divide-by-zero'],
  ['particle-system', 'BehavesLike=Spark SparkSpawnFrames=1 ParticleCap=-1', {}, 'fault', 'divide-by-zero'],
];

test('extreme values give what the engine pages specify, or say that it is unpredictable', () => {
  const traces = traceInBoth(specified.map(([kind, lines, more]) => scenarioOf({ kind, lines }, { events: [], ...more })));
  specified.forEach(([, lines, , column, wanted], i) => {
    assert.equal(column === 'fault' ? traces[i].fault?.kind : traces[i].columns[column][0], wanted, lines);
  });
});

test('a wind from outside the table is labelled unpredictable', () => {
  const isLabelled = (direction) => {
    const lines = `BehavesLike=Smoke MaxEC=9 WindEffect=1 General:WindDirection=${direction}`;
    return /unpredictable/i.test(native.output(['explain', '-'], { input: JSON.stringify(scenarioOf({ kind: 'particle', lines })) }));
  };
  assert.deepEqual([7, -1, 2147483647].map(isLabelled), [false, true, true]);
});
