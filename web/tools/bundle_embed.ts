// Builds embed.js, the classic script for other people's pages, with the part for keys' pages, and ships the types of its interface beside it.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

const source = join(import.meta.dirname, '../src/embed');

export async function bundleEmbed(site: string): Promise<void> {
  await build({
    entryPoints: { 'embed': join(source, 'main.ts'), 'embed-keys': join(source, 'key-page.ts') },
    outdir: site,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    logLevel: 'warning',
  });
  // It holds nothing but types.
  await cp(join(source, 'messages.ts'), join(site, 'embed.d.ts'));
}
