// The rows that need no browser.
import { writeMod } from './generated-mod.mjs';
import { built, figure, inputs, measure, timed } from './support.mjs';

export function list() {
  const { name, paths } = inputs().mod;
  const [ours, peer] = measure('native', 'processes', 200, '--', built('native/tickscope'), 'list', ...paths, '--', built('native/simpleini_only'), ...paths);
  return [{ ...timed(`Whole process, \`list\` on ${name}`, ours, 'SimpleIni, only parsing', peer), target: 'less than the peer', met: ours < peer }];
}

export function shp() {
  const { name, path } = inputs().archive;
  return Object.entries({ native: 'native', wasm: 'WebAssembly' }).map(([preset, title]) => {
    const { ours, peer, frames } = measure(preset, 'decode', path);
    const work = `Check and decode the ${figure(frames)} frames of ${name}, ${title}`;
    return { ...timed(work, ours, 'an unchecked decoder', peer), target: 'no slower than the peer', met: ours <= peer };
  });
}

export function scale() {
  const sizes = [400, 4000].map((groups) => ({ paths: writeMod(built(`bench/mod-${groups}`), groups), best: [] }));
  for (let round = 0; round < 7; round++) {
    for (const size of sizes) size.best = measure('native', 'phases', ...size.paths).map((time, phase) => Math.min(time, size.best[phase] ?? Infinity));
  }
  const [usual, large] = sizes.map(({ best }) => best.reduce((sum, time) => sum + time));
  return [{ ...timed('Load, simulate, explain and lint on ten times the types', large, 'the usual size', usual), target: 'at most 13 times', met: large <= 13 * usual }];
}
