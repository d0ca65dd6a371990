// A dropped folder, read through its entries: a directory handle may leave out INI files on Windows, without a word.
// The handle is used only for writing, where the browser has one.
import type { Bytes } from '../core.ts';
import { mayBelongToMod } from '../game-files.ts';
import { type Folder, type Listing, pause } from './folder.ts';

type Handle = FileSystemHandle & Record<'queryPermission' | 'requestPermission', (options: { mode: 'readwrite' }) => Promise<PermissionState>>;
export interface DroppedItem { entry: FileSystemEntry; handle?: Promise<FileSystemHandle | null> }
interface Found { entry: FileSystemFileEntry; blob: File; stamp: string }

const millisecondsBetweenLooks = 250;
// A question that the user ignores is never answered, and must not hold up every Save.
const millisecondsToAllow = 10_000;

async function fileAt(entry: FileSystemFileEntry): Promise<Found[]> {
  const blob = await new Promise<File | undefined>((resolve) => entry.file(resolve, () => resolve(undefined)));
  return blob ? [{ entry, blob, stamp: `${blob.size} ${blob.lastModified}` }] : [];
}

async function filesUnder(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) return fileAt(entry as FileSystemFileEntry);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Found[] = [];
  // A reader gives a folder's entries in batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    const wanted = batch.filter(({ isFile, name }) => isFile ? mayBelongToMod(name) : !name.startsWith('.'));
    files.push(...(await Promise.all(wanted.map(filesUnder))).flat());
  }
}

const pathOf = (entry: FileSystemEntry): string => entry.fullPath.slice(1);

export class DroppedFolder implements Folder {
  key: string;
  readonly name: string;
  private readonly items: DroppedItem[];
  private found?: Map<string, Found>;
  // A game's thousands of files take a while to go through. These are looked at meanwhile: INI files, archives, and
  // whatever has ever changed.
  private readonly watched = new Map<string, FileSystemFileEntry>();
  private walking?: Promise<void>;
  private failure?: Error;
  private asking?: Promise<unknown>;

  /** At least one item is a folder. */
  constructor(items: DroppedItem[]) {
    this.items = items;
    this.name = items.filter(({ entry }) => entry.isDirectory).map(({ entry }) => entry.name).join(', ');
    this.key = `${this.name}/${Math.random()}`;
  }

  private async walk(): Promise<Map<string, Found>> {
    const files = (await Promise.all(this.items.map(({ entry }) => filesUnder(entry)))).flat();
    return new Map(files.map((file) => [pathOf(file.entry), file]));
  }

  private async watchWhatDiffers(known: Map<string, Found>): Promise<void> {
    const began = performance.now();
    try {
      const now = await this.walk();
      for (const [path, { entry }] of [...known, ...now]) {
        if (known.get(path)?.stamp !== now.get(path)?.stamp) this.watched.set(path, entry);
      }
      this.failure = undefined;
    } catch {
      this.failure = new Error('it cannot be read. If it has been moved, drop it in again.');
    }
    await pause(2 * (performance.now() - began));
    this.walking = undefined;
  }

  async look(): Promise<Listing> {
    if (this.found) {
      this.walking ??= this.watchWhatDiffers(this.found);
      await pause(millisecondsBetweenLooks);
      if (this.failure) throw this.failure;
      for (const [path, [file]] of await Promise.all([...this.watched].map(async ([path, entry]) => [path, await fileAt(entry)] as const))) {
        if (file) this.found.set(path, file);
        else this.found.delete(path);
      }
    } else {
      this.found = await this.walk();
      for (const [path, { entry }] of this.found) if (/\.(ini|mix)$/i.test(path)) this.watched.set(path, entry);
    }
    return new Map([...this.found].map(([path, { blob, stamp }]) => [path, { path, blob, stamp, inFolder: path.includes('/') }]));
  }

  private async mayWrite(root: Handle, mayAsk: boolean): Promise<boolean> {
    if (await root.queryPermission({ mode: 'readwrite' }) === 'granted') return true;
    if (!mayAsk) throw new DOMException('the browser must first allow that. Ctrl+S asks it', 'NotAllowedError');
    this.asking ??= Promise.race([root.requestPermission({ mode: 'readwrite' }).catch(() => 'denied').finally(() => (this.asking = undefined)), pause(millisecondsToAllow)]);
    return await this.asking === 'granted';
  }

  async write(path: string, expected: Bytes, bytes: Bytes, mayAsk: boolean): Promise<boolean> {
    const [top, ...below] = path.split('/');
    let handle = await this.items.find(({ entry }) => entry.name === top)?.handle;
    const root = handle as Handle | undefined;
    // The file is sought first, so that nobody is asked for a permission that would be of no use.
    for (const [depth, name] of below.entries()) {
      const folder = handle as FileSystemDirectoryHandle | undefined;
      handle = await (depth + 1 < below.length ? folder?.getDirectoryHandle(name) : folder?.getFileHandle(name))?.catch(() => undefined);
    }
    if (!handle || !root || !await this.mayWrite(root, mayAsk)) {
      throw new DOMException('the browser has not let the page write it. "tickscope serve" saves in any browser', 'NotAllowedError');
    }
    const file = handle as FileSystemFileHandle;
    const now = new Uint8Array(await (await file.getFile()).arrayBuffer());
    if (now.length !== expected.length || now.some((byte, at) => byte !== expected[at])) return false;
    // The browser writes beside the file, and puts that in its place on closing.
    const stream = await file.createWritable();
    await stream.write(bytes);
    await stream.close();
    return true;
  }
}
