// The rows that need no browser.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { writeMod } from './generated-mod.mjs';
import { built, faster, figure, inputs, measure, megabytes, ms, processes, within } from './support.mjs';

const tickscope = built('native/tickscope');
const sum = (values) => values.reduce((a, b) => a + b);

/** The dialects differ in corners, such as a comment after a header, so a few entries may too. */
function assertAgreement(lines, peerName, peerEntries) {
  const plain = (entry) => entry.split(';')[0].trimEnd();
  const known = new Set(peerEntries.map(plain));
  const ours = entriesOf('ours', lines);
  const shared = ours.filter((entry) => known.has(plain(entry))).length;
  assert.ok(shared > 0.98 * Math.max(ours.length, known.size), `${peerName} has ${known.size} entries and we have ${ours.length}, but only ${shared} agree`);
}

const entriesOf = (parser, lines) => lines.filter((line) => line.startsWith(`${parser}\t`)).map((line) => line.slice(parser.length + 1));

export async function parse() {
  const { name, paths } = inputs().usual;
  const native = measure('native', 'parse', ...paths);
  assertAgreement(native.rest, 'SimpleIni', entriesOf('simpleIni', native.rest));

  const { default: ini } = await import('ini');
  const texts = paths.map((path) => readFileSync(path, 'utf8'));
  let [ours, peer] = [Infinity, Infinity];
  for (let turn = 0; turn < 2; turn++) {
    const wasm = measure('wasm', 'parse', ...paths);
    ours = Math.min(ours, wasm.result.ours);
    let parsed;
    const before = process.cpuUsage();
    for (let round = 0; round < 40; round++) {
      const start = performance.now();
      parsed = texts.map((text) => ini.parse(text));
      peer = Math.min(peer, performance.now() - start);
    }
    // On a busy machine no round this long goes undisturbed, and the mean processor time is then the lower figure.
    peer = Math.min(peer, sum(Object.values(process.cpuUsage(before))) / 1000 / 40);
    assertAgreement(wasm.rest, 'npm ini', parsed.flatMap((file, index) => Object.entries(file).flatMap(
      ([section, keys]) => Object.entries(keys).filter(([, value]) => value !== '').map((entry) => [index, section, ...entry].join('\t')),
    )));
  }
  return [
    faster(`Parse ${name}, native`, native.result.ours, 'SimpleIni', native.result.simpleIni, 3),
    faster(`Parse ${name}, WebAssembly`, ours, 'npm `ini`', peer, 8),
  ];
}

export function commands() {
  const { name, paths } = inputs().large;
  const [list, lint, peer] = processes(60, [tickscope, 'list', ...paths], [tickscope, 'lint', ...paths], [built('native/simpleini_only'), ...paths]);
  return [
    within(`Whole process, \`list\` on ${name}`, list.time, 'only parsing, with SimpleIni', peer.time, 0.5),
    within(`Whole process, \`lint\` on ${name}`, lint.time, 'the same', peer.time, 2),
  ];
}

export function shp() {
  const { name, path } = inputs().archive;
  return Object.entries({ native: 'native', wasm: 'WebAssembly' }).map(([preset, title]) => {
    const { result } = measure(preset, 'decode', path);
    const line = faster(`Check and decode the ${figure(result.frames)} frames of ${name}, ${title}`, result.ours, 'unchecked', result.peer, 1.5);
    return { ...line, peer: `${line.peer}; \`memcpy\`: ${ms(result.memcpy)}` };
  });
}

// The size of a mod, its subject and the frames played, for a factor of 1 or 10.
const growths = {
  'types': (factor) => [{ groups: 300 * factor }, 'HALL1', 300],
  'lines': (factor) => [{ groups: 300, wordiness: factor }, 'HALL1', 300],
  '`Next` chain': (factor) => [{ groups: 2, chain: 2000 * factor }, 'CHAIN0', 24000 * factor],
  'frames': (factor) => [{ groups: 2 }, 'HALL1', 100000 * factor],
};

/** The best of a few turns at each size, taken alternately. */
function grow(growth) {
  const sizes = [1, 10].map((factor) => {
    const [size, subject, frames] = growth(factor);
    const folder = built(`bench/times-${factor}`);
    return { paths: writeMod(folder, size), words: ['phases', folder, subject, frames], phases: {} };
  });
  for (let turn = 0; turn < 7; turn++) {
    for (const { words, phases } of sizes) {
      for (const [phase, time] of Object.entries(measure('native', ...words).result)) phases[phase] = Math.min(phases[phase] ?? Infinity, time);
    }
  }
  return sizes;
}

export function scale() {
  const program = built('native/measure');
  writeMod(built('bench/idle'), { groups: 1 });
  const [idle, idleLint] = processes(3, [program, 'phases', built('bench/idle'), 'HALL0', 1], [tickscope, 'lint', built('bench/idle')]);
  const againstText = (name, paths) => within(`Peak memory of \`lint\` above idle, on ${name}`, processes(2, [tickscope, 'lint', ...paths])[0].bytes - idleLint.bytes, 'the INI text', sum(paths.map((path) => statSync(path).size)), 10, megabytes);
  const { name, paths } = inputs().large;
  const memoryLines = [againstText(name, paths)];
  const lines = Object.entries(growths).flatMap(([what, growth]) => {
    const [usual, large] = grow(growth);
    const time = within(`Ten times the ${what}: time`, sum(Object.values(large.phases)), 'the usual size', sum(Object.values(usual.phases)), 13);
    time.ratio += ` (${Object.keys(usual.phases).map((phase) => `${phase} ${(large.phases[phase] / usual.phases[phase]).toFixed(1)}`).join(', ')})`;
    const [less, more] = processes(1, [program, ...usual.words], [program, ...large.words]);
    if (what === 'types') memoryLines.push(againstText('ten times the types', large.paths));
    return [time, within(`Ten times the ${what}: memory above idle`, more.bytes - idle.bytes, 'the usual size', less.bytes - idle.bytes, 13, megabytes)];
  });
  return [...lines, ...memoryLines];
}

export async function download() {
  const { firstPicture, singleFile } = await (await import('./download.mjs')).downloadSizes();
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;
  const line = (work, bytes, most) => ({ ...within(work, bytes, 'a bare Dear ImGui page', 160_000, most / 160_000, kilobytes), target: `at most ${kilobytes(most)}` });
  return [line('Download before the first picture, brotli', firstPicture, 350_000), line('The single file, brotli', singleFile, 700_000)];
}
