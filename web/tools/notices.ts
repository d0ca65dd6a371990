// Gathers the licences of the third-party parts in each thing that ships.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

/** Where the C++ libraries are. A native build has no `emscripten`. */
export interface Folders { headers: string; zlib: string; imgui: string; emscripten?: string }
type Part = [name: string, notice: Promise<string>];

const textAt = (...path: string[]): Promise<string> => readFile(join(...path), 'utf8');
const packages = join(import.meta.dirname, '../node_modules');
const licenceText = (licence: string): Promise<string> => textAt(import.meta.dirname, 'licences', `${licence}.txt`);

/** Reads the options that CMake passes as LIBRARY_FOLDERS. */
export function readArguments(): { folders: Folders; positionals: string[] } {
  const folder = { type: 'string', default: '' } as const;
  const { values, positionals } = parseArgs({ options: { headers: folder, zlib: folder, imgui: folder, emscripten: { type: 'string' } }, allowPositionals: true });
  return { folders: values, positionals };
}

async function openingComment(header: string): Promise<string> {
  const text = await textAt(header);
  return text.slice(0, text.search(/^#/m));
}

// This library's headers only name their licence, and some have authors of their own.
async function jsonNotice(folder: string): Promise<string> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.hpp')).sort();
  const headers = (await Promise.all(names.map((name) => textAt(folder, name)))).join('\n');
  const owners = new Set([...headers.matchAll(/SPDX-FileCopyrightText: (.*)/g)].map((match) => `Copyright (c) ${match[1] ?? ''}`));
  return `${[...owners].join('\n')}\n\n${await licenceText('MIT')}`;
}

function runtimeParts({ emscripten }: Folders): Part[] {
  if (emscripten === undefined) {
    const about = 'On Linux these are linked in. Copyright (C) Free Software Foundation, Inc. They are under the GNU General Public\n'
      + 'License, version 3, with this exception. The C library is the system\'s own, and is not included.\n\n';
    return [['libstdc++ and libgcc', licenceText('GCC-exception-3.1').then((text) => about + text)]];
  }
  const inSystem = (path: string): Promise<string> => textAt(emscripten, 'system/lib', path);
  return [
    ['Emscripten', textAt(emscripten, 'LICENSE')],
    ['musl', inSystem('libc/musl/COPYRIGHT')],
    ['dlmalloc', Promise.resolve('Written by Doug Lea, and released to the public domain.')],
    ['libc++', inSystem('libcxx/LICENSE.TXT')],
    ['libc++abi', inSystem('libcxxabi/LICENSE.TXT')],
    ['libunwind', inSystem('libunwind/LICENSE.TXT')],
    ['compiler-rt', inSystem('compiler-rt/LICENSE.TXT')],
  ];
}

export function commandParts(folders: Folders): Part[] {
  const { headers, zlib } = folders;
  return [
    ['{fmt}', openingComment(join(headers, 'fmt/format.h'))],
    ['JSON for Modern C++', jsonNotice(join(headers, 'nlohmann'))],
    ['CLI11', Promise.all([openingComment(join(headers, 'CLI/CLI.hpp')), licenceText('CLI11')]).then((texts) => texts.join(''))],
    ['zlib', textAt(zlib, 'LICENSE')],
    ...runtimeParts(folders),
  ];
}

/** `bundled` are the paths of the bundle's inputs. The site's folder holds the command line too. */
export function siteParts(folders: Folders, bundled: string[]): Part[] {
  const npmNames = new Set(bundled.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  return [
    ['Dear ImGui', textAt(folders.imgui, 'LICENSE.txt')],
    ...commandParts(folders),
    ...[...npmNames].sort().map((name): Part => [name, textAt(packages, name, 'LICENSE')]),
    ['Inter (a subset)', textAt(packages, '@expo-google-fonts/inter/LICENSE_FONT')],
    ['JetBrains Mono (a subset)', textAt(packages, '@expo-google-fonts/jetbrains-mono/LICENSE_FONT')],
    ['Codicons, by Microsoft Corporation (a subset)', textAt(packages, '@vscode/codicons/LICENSE')],
  ];
}

export async function noticesOf(parts: Part[]): Promise<string> {
  const texts = await Promise.all(parts.map(async ([name, notice]) => `== ${name} ==\n\n${(await notice).trim()}\n`));
  return `Tickscope contains these third-party parts.\n\n${texts.join('\n')}`;
}
