// What the rows share: their inputs, the programs that measure, and the form of a line of the table.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { corpus, root } from '../browser/harness.mjs';
import { writeMod } from './generated-mod.mjs';

export const refresh = 1000 / 60;
export const built = (path) => join(root, 'build', path);

/** `usual` is about as large as Tiberian Sun, and `large` as Yuri's Revenge. */
export function inputs() {
  if (existsSync(corpus())) {
    return {
      usual: { name: '`ts-client`', paths: [corpus('ts-client/INI/Rules.ini'), corpus('ts-client/INI/Art.ini')] },
      large: { name: '`yuri`', paths: [corpus('yuri/rulesmd.ini'), corpus('yuri/artmd.ini')] },
      archive: { name: '`Cache.mix`', path: corpus('ts-client/MIX/Cache.mix') },
    };
  }
  return {
    usual: { name: 'a generated mod', paths: writeMod(built('bench/usual'), { groups: 110 }) },
    large: { name: 'a large generated mod', paths: writeMod(built('bench/large'), { groups: 400 }) },
    archive: { name: 'the sample art', path: built('wasm/samples/samples.mix') },
  };
}

/** Runs tests/bench/measure, whose first line is JSON. Any further lines come as `rest`. */
export function measure(preset, ...words) {
  const [program, ...first] = preset === 'wasm' ? [process.execPath, built('wasm/measure.cjs')] : [built('native/measure')];
  const output = execFileSync(program, [...first, ...words.map(String)], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const [json, ...rest] = output.trimEnd().split('\n');
  return { result: JSON.parse(json), rest };
}

export const processes = (rounds, ...commands) => measure('native', 'processes', rounds, ...commands.flatMap((command) => ['--', ...command])).result;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const figure = (value) => value >= 100 ? Math.round(value).toLocaleString('en-GB') : value.toPrecision(value < 1 ? 2 : 3);
export const ms = (value) => `${figure(value)} ms`;
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;

/** A line whose target is to be `least` times as fast as the peer, and perhaps to fit inside a refresh too. */
export function faster(work, ours, peerName, peer, least, { inRefresh = false } = {}) {
  return {
    work,
    ours: ms(ours),
    peer: `${peerName}: ${ms(peer)}`,
    ratio: `${figure(peer / ours)} times as fast`,
    target: `${least} times${inRefresh ? ', and inside a refresh' : ''}`,
    met: peer / ours >= least && (!inRefresh || ours < refresh),
  };
}

/** A line whose target is to take at most `most` times what the peer does. */
export function within(work, ours, peerName, peer, most, unit = ms) {
  return { work, ours: unit(ours), peer: `${peerName}: ${unit(peer)}`, ratio: `${figure(ours / peer)} times that`, target: `at most ${most}`, met: ours / peer <= most };
}
