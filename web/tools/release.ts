// Writes the service worker for the files that a site's folder holds, and release.txt, which names that set of files.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';

// The downloads beside the site are not part of it. Hosts often withhold a file whose name begins with a dot.
const notCached = /^(tickscope\.[^/]*|service-worker\.js|release\.txt)$|(^|\/)\./;
const hashOf = (bytes: Uint8Array | string, encoding: 'base64' | 'hex'): string => createHash('sha256').update(bytes).digest(encoding);

export async function writeRelease(site: string): Promise<void> {
  const names = (await readdir(site, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((name) => !notCached.test(name))
    .sort();
  const files = await Promise.all(names.map(async (name) => [name, `sha256-${hashOf(await readFile(join(site, name)), 'base64')}`]));
  const id = hashOf(JSON.stringify(files), 'hex').slice(0, 16);
  await writeFile(join(site, 'release.txt'), `${id}\n`);
  await build({
    entryPoints: [join(import.meta.dirname, '../src/service-worker.ts')],
    outdir: site,
    define: { release: JSON.stringify({ id, files }) },
    bundle: true,
    minify: true,
    target: 'es2022',
    logLevel: 'warning',
  });
}
