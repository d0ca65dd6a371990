// Builds the static site, the single file and the package's launcher: node bundle.ts CORE_FOLDER SITE_FOLDER LIBRARY_FOLDERS...
import { createHash } from 'node:crypto';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { bundleEmbed } from './bundle_embed.ts';
import { noticesOf, readArguments, siteParts } from './notices.ts';
import { writeRelease } from './release.ts';
import { singleFile } from './single_file.ts';

const { folders, positionals: [coreFolder = '', site = ''] } = readArguments();
const web = join(import.meta.dirname, '..');
const forPage: BuildOptions = {
  alias: { 'tickscope-core': join(coreFolder, 'core.mjs') },
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
};

// Whatever the folder holds is cached and packed, so nothing of an earlier build may stay. The linker writes the command line.
await mkdir(site, { recursive: true });
for (const name of await readdir(site)) {
  if (!name.startsWith('tickscope.') || name === 'tickscope.html') await rm(join(site, name), { recursive: true });
}

const core = await readFile(join(coreFolder, 'core.wasm'));
const coreAddress = `parts/core-${createHash('sha256').update(core).digest('hex').slice(0, 16)}.wasm`;
const { metafile } = await build({
  ...forPage,
  entryPoints: [join(web, 'src/main.ts'), join(web, 'src/player.ts')],
  outdir: site,
  chunkNames: 'parts/[name]-[hash]',
  define: { coreAddress: JSON.stringify(coreAddress) },
  splitting: true,
  metafile: true,
});
await bundleEmbed(site);
await writeFile(join(site, 'notices.txt'), await noticesOf(siteParts(folders, Object.keys(metafile.inputs))));
await writeFile(join(site, coreAddress), core);
await cp(join(web, 'static'), site, { recursive: true });
const page = join(site, 'index.html');
await writeFile(page, (await readFile(page, 'utf8')).replace('href="core.wasm"', `href="${coreAddress}"`));
await writeRelease(site);
await writeFile(join(site, 'tickscope.html'), await singleFile(site, core, forPage));

await build({
  entryPoints: [join(web, 'tools/launcher.ts')],
  outfile: join(site, '../bin/tickscope.cjs'),
  banner: { js: '#!/usr/bin/env node' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
});
