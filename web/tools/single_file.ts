// Makes tickscope.html: the site's page, with everything that it would download inside it.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type BuildOptions, type Plugin } from 'esbuild';

const sources = join(import.meta.dirname, '../src');

const singleFileModules: Plugin = {
  name: 'single-file',
  setup: (bundler) => bundler.onResolve({ filter: /^\.\/(offline|core-file)\.ts$/ }, ({ path }) => ({ path: join(sources, 'single-file', basename(path)) })),
};

function element(tag: string, attributes: string, text: string): string {
  if (new RegExp(`</${tag}|<!--`, 'i').test(text)) throw new Error(`the text of <${tag}${attributes}> would not end where it should`);
  return `<${tag}${attributes}>${text}</${tag}>`;
}

export async function singleFile(site: string, core: Buffer, options: BuildOptions): Promise<string> {
  // Without splitting, every dynamic import is inlined.
  const { outputFiles } = await build({ ...options, entryPoints: [join(sources, 'main.ts')], plugins: [singleFileModules], write: false });
  const text = (name: string): string => readFileSync(join(site, name), 'utf8');
  const page = text('index.html')
    .replace(/^ *<(link rel="(module)?preload"|script type="module").*\n/gm, '')
    .replace(/<link rel="icon" href="(.+?)">/, (_link, name: string) => `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(text(name))}">`)
    .replace(/<link rel="stylesheet" href="(.+?)"(.*?)>/g, (_link, name: string, attributes: string) => element('style', attributes, text(name)));
  const outside = /<(link|script|img)\b[^>]* (href|src)="(?!data:).*/.exec(page);
  if (outside) throw new Error(`the single file would still download ${outside[0]}`);
  return page.replace('</body>', () => [
    element('script', ' type="text/plain" id="notices.txt"', text('notices.txt')),
    element('script', ' type="module"', (outputFiles[0]?.text ?? '').replaceAll('<!--', '\\x3C!--')),
    element('script', ' type="application/octet-stream" id="core.wasm"', gzipSync(core, { level: 9 }).toString('base64')),
    '</body>',
  ].join('\n'));
}
