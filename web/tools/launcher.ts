// The npm package's `tickscope`, built as build/bin/tickscope.cjs. It serves the site, and leaves every other
// command, and all help, to the command line.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serve } from './serve.ts';

const defaultPort = 8080;
const site = join(__dirname, '../dist');

async function serveSite(args: string[]): Promise<void> {
  const { port } = parseArgs({ args, options: { port: { type: 'string' } } }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`);
  }
  const { url } = port === undefined
    ? await serve(site, defaultPort).catch(() => serve(site, 0))
    : await serve(site, Number(port));
  console.log(`Tickscope is at ${url} (Ctrl+C stops it)`);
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
