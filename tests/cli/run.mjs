// Runs the command line as a user would, in both of its builds.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe } from 'node:test';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// `run(args, { cwd, input })` gives status, stdout and stderr.
// `run.output` expects success and gives stdout, which `run.json` parses.
function runner(program, ...firstArgs) {
  const run = (args, options = {}) => {
    const result = spawnSync(program, [...firstArgs, ...args], {
      encoding: 'utf8',
      input: '',
      maxBuffer: 1 << 28,
      timeout: 120_000,
      ...options,
    });
    assert.ifError(result.error);
    return { status: result.status, stdout: result.stdout, stderr: result.stderr };
  };
  run.output = (args, options) => {
    const { status, stdout, stderr } = run(args, options);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  // Under a shell script, in which "$@" is the command.
  run.inShell = (script, args, options) => runner('sh', '-c', script, 'sh', program, ...firstArgs)(args, options);
  run.json = (args, options) => JSON.parse(run.output(args, options));
  return run;
}

const nativePath = join(root, 'build/sanitize/tickscope');
const wasmPath = join(root, 'build/dist/tickscope.cjs');
export const native = runner(nativePath);
export const wasm = runner(process.execPath, wasmPath);

// A build that is killed once it passes `seconds` of processor time, which a busy machine does not use up, and that
// cannot take more than `megabytes`. AddressSanitizer reserves terabytes of addresses, so `ulimit -v` cannot cap it.
// Its own check of resident memory is periodic, and must leave room for the program; its check of each block is exact.
export function capped(build, { megabytes, seconds }) {
  const sanitizer = `max_allocation_size_mb=${megabytes}:hard_rss_limit_mb=${megabytes + 64}:quarantine_size_mb=1`;
  const command = build === 'native'
    ? ['env', `ASAN_OPTIONS=${sanitizer}`, nativePath]
    : [process.execPath, `--wasm-max-mem-pages=${megabytes * 16}`, wasmPath];
  return runner('sh', '-c', 'ulimit -c 0; ulimit -t "$0"; exec "$@"', String(seconds), ...command);
}

// Declares the same tests for each build.
export function inBothBuilds(title, declare) {
  describe(`${title}, native`, () => declare(native));
  describe(`${title}, WebAssembly`, () => declare(wasm));
}

const scratch = mkdtempSync(join(tmpdir(), 'tickscope-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

// A folder of the given files, removed when the process ends.
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'mod-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

// Unusable input exits 2, with a message and no result.
export function assertRefused({ status, stdout, stderr }, message) {
  assert.match(stderr, message);
  assert.equal(stdout, '');
  assert.equal(status, 2);
}
