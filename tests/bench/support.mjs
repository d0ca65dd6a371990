// What the rows share: their inputs, the programs that measure, and the form of a line of the table.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../browser/harness.mjs';
import { corpus, hasCorpus } from '../corpus.mjs';
import { writeMod } from './generated-mod.mjs';

export const built = (path) => join(root, 'build', path);

export function inputs() {
  if (hasCorpus) {
    return {
      mod: { name: '`yuri`', paths: [corpus('yuri/rulesmd.ini'), corpus('yuri/artmd.ini')] },
      archive: { name: '`Cache.mix`', path: corpus('ts-client/MIX/Cache.mix') },
    };
  }
  return {
    mod: { name: 'a generated mod', paths: writeMod(built('bench/mod')) },
    archive: { name: 'the sample art', path: built('wasm/samples/samples.mix') },
  };
}

/** Runs tests/bench/measure, which prints JSON. */
export function measure(preset, ...words) {
  const [program, ...first] = preset === 'wasm' ? [process.execPath, built('wasm/measure.cjs')] : [built('native/measure')];
  return JSON.parse(execFileSync(program, [...first, ...words.map(String)], { encoding: 'utf8' }));
}

export const figure = (value) => value >= 100 ? Math.round(value).toLocaleString('en-GB') : value.toPrecision(value < 1 ? 2 : 3);

/** Two times in milliseconds, as a line of the table. */
export function timed(work, ours, peerName, peer) {
  return { work, ours: `${figure(ours)} ms`, peer: `${peerName}: ${figure(peer)} ms`, ratio: figure(ours / peer) };
}
