// The game files of the folder that `tickscope serve PATH` was given. Nothing else is ever listed, read or written.
// It is all synchronous, so that no request comes between another's check and its write.
import { createHash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { mayBelongToMod } from '../src/game-files.ts';
import type { ServedFile, ServedSlice } from '../src/live/served-protocol.ts';

// A game with its maps has a few thousand. More means that this is not a mod's folder.
const mostEntries = 200_000;

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const sha256 = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex');
const stampOf = (stats: fs.Stats): string => `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}`;
// Any other text file is somebody's notes.
const isGameFile = (name: string): boolean => mayBelongToMod(name) && (!/\.txt$/i.test(name) || /(^|[^a-z])(rules|art|firestrm)(fs|md)?[^a-z]/i.test(name));
// The engine's programs are listed, since their names tell which engine it is.
const hasUsefulBytes = (name: string): boolean => /\.(ini|txt|mix|shp|pal|tem|sno)$/i.test(name);

function unlessFails<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export class ModFolder {
  readonly name: string;
  readonly key: string;
  /** Those that the last listing went through. */
  folders: string[] = [];
  private readonly root: string;
  /** If a file was given, and not a folder. */
  private readonly onlyFile?: string;
  private places = new Map<string, string>();
  private readonly served = new Set<string>();

  constructor(path: string) {
    const real = unlessFails(() => fs.realpathSync.native(path));
    if (real === undefined) throw new Error(`${path}: there is no such folder or file`);
    const isFolder = fs.statSync(real).isDirectory();
    this.root = isFolder ? real : dirname(real);
    if (!isFolder) this.onlyFile = basename(real);
    this.name = this.onlyFile ?? (basename(resolve(path)) || 'mod');
    this.key = sha256(`${real}\n${this.name}`).slice(0, 24);
    if (this.list().some((file) => hasUsefulBytes(file.path))) return;
    throw new Error(`${path}: ${isFolder ? 'this folder holds no' : 'give a mod\'s folder, or an'} INI, SHP, PAL or MIX file`);
  }

  /** Where a place leads, unless that is out of the folder or somewhere hidden. */
  private within(place: string): string | undefined {
    const real = unlessFails(() => fs.realpathSync.native(place));
    if (real === undefined) return undefined;
    const way = relative(this.root, real);
    return isAbsolute(way) || way.split(sep).some((name) => name.startsWith('.')) ? undefined : real;
  }

  /** Paths begin with the folder's name, as those of a dropped folder do. */
  list(): ServedFile[] {
    const [files, places] = [[] as ServedFile[], new Map<string, string>()];
    const waiting = [{ folder: this.root, prefix: this.onlyFile === undefined ? `${this.name}/` : '' }];
    const linked = new Set<string>();
    let entries = 0;
    for (const { folder, prefix } of waiting) {
      const read = (): fs.Dirent[] => fs.readdirSync(folder, { withFileTypes: true });
      for (const entry of folder === this.root ? read() : unlessFails(read) ?? []) {
        if (entry.name.startsWith('.') || entry.name !== (this.onlyFile ?? entry.name)) continue;
        if (++entries > mostEntries) throw new Error(`${this.name} holds over ${mostEntries} files. Give the mod's own folder`);
        const isLink = entry.isSymbolicLink();
        if (!isLink && !entry.isDirectory() && !isGameFile(entry.name)) continue;
        const real = isLink ? this.within(join(folder, entry.name)) : join(folder, entry.name);
        const stats = real === undefined ? undefined : unlessFails(() => fs.statSync(real));
        if (real === undefined || !stats) continue;
        if (stats.isFile() && isGameFile(entry.name) && isGameFile(basename(real))) {
          files.push({ path: prefix + entry.name, size: stats.size, stamp: stampOf(stats) });
          places.set(prefix + entry.name, real);
        } else if (stats.isDirectory() && !(isLink && (linked.has(real) || (folder + sep).startsWith(real + sep)))) {
          if (isLink) linked.add(real);
          waiting.push({ folder: real, prefix: `${prefix}${entry.name}/` });
        }
      }
    }
    this.places = places;
    this.folders = waiting.map(({ folder }) => folder);
    return files;
  }

  // A path is only ever looked up in the listing. A link may have taken the place of the file or its folder since.
  private placeOf(path: string): string | undefined {
    const place = this.places.get(path);
    const real = place === undefined ? undefined : this.within(place);
    return real !== undefined && isGameFile(basename(real)) && hasUsefulBytes(real) && fs.statSync(real).isFile() ? real : undefined;
  }

  /** Nothing, unless the file is still as it was listed. */
  read({ path, stamp, offset, size }: ServedSlice): Buffer | undefined {
    return unlessFails(() => {
      const place = this.placeOf(path);
      if (place === undefined) return undefined;
      const file = fs.openSync(place, 'r');
      try {
        if (!(offset >= 0 && offset + size <= fs.fstatSync(file).size)) return undefined;
        const bytes = Buffer.alloc(size);
        if (fs.readSync(file, bytes, 0, size, offset) !== size || stampOf(fs.fstatSync(file)) !== stamp) return undefined;
        this.served.add(path);
        return bytes;
      } finally {
        fs.closeSync(file);
      }
    });
  }

  /** Whole or not at all, and only over the bytes that have the SHA-256 `expected`. */
  write(path: string, expected: string, bytes: Uint8Array): void {
    const place = this.placeOf(path);
    // An empty file has no bytes to ask for.
    const wasServed = this.served.has(path) || (place !== undefined && fs.statSync(place).size === 0);
    if (!wasServed || !/\.ini$/i.test(path) || !/\.ini$/i.test(place ?? path)) throw new Refusal(403, 'only INI files that the page has read from the folder are written');
    if (place === undefined) throw new Refusal(410, 'it is no longer there');
    const { mode, uid, gid } = fs.statSync(place);
    // Renaming would get round the file's own permissions.
    if ((mode & 0o222) === 0 || unlessFails(() => (fs.accessSync(place, fs.constants.W_OK), true)) === undefined) throw new Refusal(403, 'it is read-only');
    const beside = join(dirname(place), `.tickscope-${randomBytes(6).toString('hex')}.tmp`);
    try {
      fs.writeFileSync(beside, bytes, { flag: 'wx', flush: true });
      // Only some users may give a file away, and only some disks have modes.
      unlessFails(() => fs.chownSync(beside, uid, gid));
      unlessFails(() => fs.chmodSync(beside, mode));
      if (sha256(fs.readFileSync(place)) !== expected) throw new Refusal(412, 'it has changed on disk');
      fs.renameSync(beside, place);
    } finally {
      fs.rmSync(beside, { force: true });
    }
  }
}
