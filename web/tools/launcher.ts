// The npm package's `tickscope`, built as build/bin/tickscope.cjs. It serves the site and a mod, and leaves every other
// command, and all help, to the command line.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serve } from './serve.ts';
import { serveMod } from './serve_mod.ts';

const defaultPort = 8080;
const site = join(__dirname, '../dist');

async function serveSite(args: string[]): Promise<void> {
  const { values: { port }, positionals: [path, extra] } = parseArgs({ args, options: { port: { type: 'string' } }, allowPositionals: true });
  if (extra !== undefined) throw new Error(`it takes one folder, and ${JSON.stringify(extra)} is a second. Put quotes around a path that has spaces`);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`);
  }
  const start = (on: number): ReturnType<typeof serve> => path === undefined ? serve(site, on) : serveMod(site, path, on);
  const { url } = port === undefined ? await start(defaultPort).catch(() => start(0)) : await start(Number(port));
  console.log(`Tickscope is at ${url} (Ctrl+C stops it)`);
  if (path !== undefined) console.log('Open that whole address. The page follows the mod\'s files, and Ctrl+S there saves to them.');
}

const [command, ...args] = process.argv.slice(2);
if (command === 'serve' && !args.includes('--help') && !args.includes('-h')) {
  serveSite(args).catch((error: unknown) => {
    console.error(`cannot serve: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  });
} else {
  createRequire(__filename)(join(site, 'tickscope.cjs'));
}
