// Cuts the page's fonts down to the characters that it draws: node subset_fonts.ts FOLDER
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';

const range = (first: number, last: number): string => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
const web = (path: string): string => join(import.meta.dirname, '..', path);

// Windows-1252, which is what mods are written in, and the signs of the formulas.
const letters = `${range(0x20, 0x7E)}${range(0xA0, 0xFF)}€‚„…‘’“”•–—Œœ−≤≥√←→\uFFFD`;
const iconHeader = await readFile(web('../src/ui/widgets/icons.h'), 'utf8');
const icons = [...iconHeader.matchAll(/\\u([0-9A-F]{4})/g)].map((match) => String.fromCodePoint(Number.parseInt(match[1] ?? '', 16))).join('');

const fonts: [name: string, source: string, characters: string][] = [
  ['regular', '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf', letters],
  ['bold', '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf', letters],
  ['mono', '@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf', letters],
  ['icons', '@vscode/codicons/dist/codicon.ttf', icons],
];

const folder = process.argv[2] ?? '.';
await mkdir(folder, { recursive: true });
for (const [name, source, characters] of fonts) {
  // Dear ImGui uses neither ligatures nor hints.
  const options = { targetFormat: 'truetype', noLayoutClosure: true, noHinting: true, dropTables: ['GPOS', 'GSUB', 'GDEF'] } as const;
  await writeFile(join(folder, `${name}.ttf`), await subsetFont(await readFile(web(`node_modules/${source}`)), characters, options));
}
