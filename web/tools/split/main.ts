// Splits core.wasm into what the first picture needs and the rest: node main.ts CORE_FOLDER SAMPLE_ARCHIVE
// It writes core.first, core.rest and, for the single file, core.whole. The same core always splits the same way.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { blockBytes, type Piece, unpackParts } from '../../src/core-parts.ts';
import type { Surroundings } from '../../src/instance.ts';
import { instrument } from './instrument.ts';
import { packPart, piecesOf } from './pack.ts';
import { type Outcome, rehearse, type Screen } from './rehearsal.ts';

const largest: Screen = { width: 3840, height: 2100, ratio: 1, dark: true };
// Each layout of the page, with and without scrolling. On a screen that needs more, the page waits for the rest.
const screens: Screen[] = [
  largest,
  { width: 1920, height: 950, ratio: 1, dark: false },
  { width: 1440, height: 790, ratio: 2, dark: true },
  { width: 1280, height: 600, ratio: 1.5, dark: false },
  { width: 1024, height: 700, ratio: 1, dark: true },
  { width: 850, height: 330, ratio: 3, dark: true },
  { width: 768, height: 950, ratio: 2, dark: false },
  { width: 640, height: 300, ratio: 2, dark: false },
  { width: 390, height: 660, ratio: 3, dark: true },
  { width: 320, height: 200, ratio: 4, dark: false },
];
const stackBytes = 2 ** 20;

const [folder = '', archivePath = ''] = process.argv.slice(2);
const core = readFileSync(join(folder, 'core.wasm'));
const pieces = piecesOf(core);
const { default: create } = await import(pathToFileURL(join(folder, 'core.mjs')).href) as { default: Surroundings['create'] };
const compile = (bytes: Uint8Array): WebAssembly.Module => new WebAssembly.Module(new Uint8Array(bytes));

async function functionsNotCalled(): Promise<Piece[]> {
  const code = compile(instrument(core));
  const called: Uint8Array[] = [];
  for (const screen of screens) called.push(new Uint8Array(((await rehearse(create, code, screen)).exports.called as WebAssembly.Memory).buffer));
  return pieces.filter(({ isCode }) => isCode).filter((_piece, index) => called.every((marks) => marks[index] === 0));
}

/** For each member of the sample archive, the blocks of data that hold nothing else. */
function blocksOfMembers(): Piece[][] {
  const archive = readFileSync(archivePath);
  const [indexStart, entryBytes, count] = [10, 12, archive.readUInt16LE(4)];
  const blocks = pieces.filter(({ isCode, start, end }) => !isCode && end - start === blockBytes)
    .map((piece) => ({ piece, at: archive.indexOf(core.subarray(piece.start, piece.end)) - indexStart - entryBytes * count }));
  return Array.from({ length: count }, (_, member) => {
    const [offset = 0, size = 0] = [4, 8].map((field) => archive.readUInt32LE(indexStart + entryBytes * member + field));
    return blocks.filter(({ at }) => at >= offset && at + blockBytes <= offset + size).map(({ piece }) => piece);
  }).filter((each) => each.length > 0);
}

// Memory holds the data, then the stack, then the heap, with every picture that was decoded.
const heapOf = ({ memory }: Outcome): Buffer => memory.subarray(stackBytes + blockBytes * pieces.filter(({ isCode }) => !isCode).length);
const areAlike = (a: Outcome, b: Outcome): boolean => isDeepStrictEqual(a.deliveries, b.deliveries) && heapOf(a).equals(heapOf(b));

async function artNotRead(): Promise<Piece[]> {
  const expected = await rehearse(create, compile(core), largest);
  const unread: Piece[] = [];
  for (const blocks of blocksOfMembers()) {
    const without = Buffer.from(core);
    for (const { start, end } of blocks) without.fill(0, start, end);
    if (areAlike(await rehearse(create, compile(without), largest), expected)) unread.push(...blocks);
  }
  return unread;
}

const deferred = new Set([...await functionsNotCalled(), ...await artNotRead()].map(({ start }) => start));
const parts = {
  first: packPart(core, ({ start }) => !deferred.has(start)),
  rest: packPart(core, ({ start }) => deferred.has(start)),
  whole: packPart(core, () => true),
};
if (!core.equals(unpackParts(parts.first, parts.rest)) || !core.equals(unpackParts(parts.whole))) throw new Error('the parts do not add up to the core');
const [firstCode, wholeCode] = [compile(unpackParts(parts.first)), compile(core)];
for (const screen of screens) {
  if (!areAlike(await rehearse(create, firstCode, screen), await rehearse(create, wholeCode, screen))) throw new Error(`the first part draws another picture on ${JSON.stringify(screen)}`);
}
for (const [name, part] of Object.entries(parts)) writeFileSync(join(folder, `core.${name}`), part);
