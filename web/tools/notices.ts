// Gathers the licences of the third-party parts that the site and the command line contain.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const packages = join(import.meta.dirname, '../node_modules');
const fonts: [string, string][] = [
  ['Inter (a subset)', '@expo-google-fonts/inter/LICENSE_FONT'],
  ['JetBrains Mono (a subset)', '@expo-google-fonts/jetbrains-mono/LICENSE_FONT'],
  ['Codicons, by Microsoft Corporation (a subset)', '@vscode/codicons/LICENSE'],
];

// A header-only library carries its notice in the comment that opens its main header.
async function noticeIn(path: string): Promise<string> {
  const text = await readFile(path, 'utf8');
  return /\.(h|hpp)$/.test(path) ? text.slice(0, text.search(/^#/m)) : text;
}

/** `libraries` are "name=path of its licence"; `bundled` are the paths of the bundle's inputs. */
export async function notices(libraries: string[], bundled: string[]): Promise<string> {
  const npmNames = new Set(bundled.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const parts = [
    ...libraries.map((library) => [library.slice(0, library.indexOf('=')), library.slice(library.indexOf('=') + 1)]),
    ...[...npmNames].sort().map((name) => [name, join(packages, name, 'LICENSE')]),
    ...fonts.map(([name, path]) => [name, join(packages, path)]),
  ];
  const texts = await Promise.all(parts.map(async ([name = '', path = '']) => `== ${name} ==\n\n${(await noticeIn(path)).trim()}\n`));
  return `Tickscope contains these third-party parts.\n\n${texts.join('\n')}`;
}
