// Builds embed.js, the classic script for other people's pages, and ships the types of its interface beside it.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

const source = join(import.meta.dirname, '../src/embed');

export async function bundleEmbed(site: string): Promise<void> {
  await build({
    entryPoints: [join(source, 'main.ts')],
    outfile: join(site, 'embed.js'),
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    logLevel: 'warning',
  });
  // It holds nothing but types.
  await cp(join(source, 'messages.ts'), join(site, 'embed.d.ts'));
}
