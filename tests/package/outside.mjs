// Folders outside the checkout, and programs run there with only the tools that a test grants.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tickscope-')));
process.on('exit', () => rmSync(scratch, { recursive: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'outside-'));

/** Every program of that name on PATH, in order. */
export const programsCalled = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).filter(existsSync);

/** A folder to use as the whole PATH. A name with a slash is that very program. */
export function pathWith(...names) {
  const folder = newFolder();
  for (const name of names) {
    const [program] = name.includes('/') ? [name] : programsCalled(name);
    if (program) symlinkSync(program, join(folder, name.split('/').at(-1)));
  }
  return folder;
}

export function run(program, args, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const finish = (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr });
    execFile(program, args, { maxBuffer: 1 << 26, ...options }, finish).stdin.on('error', () => {}).end(input);
  });
}

export async function output(program, args, options) {
  const { status, stdout, stderr } = await run(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stderr}`);
  return stdout;
}
