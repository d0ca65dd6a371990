// Builds the static site: node bundle.ts CORE_FOLDER SITE_FOLDER LIBRARY=LICENCE...
import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleEmbed } from './bundle_embed.ts';
import { notices } from './notices.ts';

const [coreFolder = '', site = '', ...libraries] = process.argv.slice(2);
const web = join(import.meta.dirname, '..');

await rm(join(site, 'parts'), { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [join(web, 'src/main.ts'), join(web, 'src/player.ts')],
  outdir: site,
  chunkNames: 'parts/[name]-[hash]',
  alias: { 'tickscope-core': join(coreFolder, 'core.mjs') },
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});
await bundleEmbed(site);
await writeFile(join(site, 'notices.txt'), await notices(libraries, Object.keys(metafile.inputs)));
await cp(join(coreFolder, 'core.wasm'), join(site, 'core.wasm'));
await cp(join(web, 'static'), site, { recursive: true });
