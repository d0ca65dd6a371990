// Unpacks the parts of a zip that may belong to a mod. It streams, so that a zip's size on disk does not matter.
import { type AsyncFlateStreamHandler, Unzip, UnzipInflate, UnzipPassThrough, ZipPassThrough } from 'fflate';
import { reasonOf } from './core.ts';
import { mayBelongToMod } from './game-files.ts';
import type { UserFile } from './user-files.ts';
import { type ZipMember, readZipDirectory } from './zip-directory.ts';

const mostUnpackedBytes = 512 * 2 ** 20;
const unpackFirst = 'Unpack it, and drop the folder';
const tooLarge = `it unpacks to over the 512 MB limit for a zip. ${unpackFirst}`;
// Deflate expands at most about a thousandfold, which bounds what one push can unpack.
const pushBytes = 16 * 2 ** 10;
const readBytes = 2 ** 20;

// Films and music hold no art, and are most of a game's size.
const isWanted = (name: string): boolean => mayBelongToMod(name) && !/(^|\/)(movies|scores)\d*\.mix$/i.test(name);

const withSlashes = (name: string): string => name.replaceAll('\\', '/');

/** Throws if the zip is one that Tickscope cannot read, whole or not. */
async function checkReadable(zip: Blob, directory?: ZipMember[]): Promise<void> {
  const start = await zip.slice(0, 4).text();
  const otherKind = start === 'Rar!' ? 'a RAR' : start.startsWith('7z') ? 'a 7-Zip' : undefined;
  if (otherKind) throw new Error(`it is ${otherKind} archive, which Tickscope cannot read. ${unpackFirst}`);
  if (directory?.some(({ name, hasPassword }) => hasPassword && isWanted(withSlashes(name)))) throw new Error(`it has a password. ${unpackFirst}`);
}

function findDamage(unpacked: Map<string, number>, directory?: ZipMember[]): string | undefined {
  if (!directory) return 'the zip is damaged or cut short';
  // Of members with one name, the last counts.
  const stated = new Map(directory.map(({ name, checksum }) => [withSlashes(name), checksum]));
  const damaged = [...stated.keys(), ...unpacked.keys()].find((name) => isWanted(name) && stated.get(name) !== unpacked.get(name));
  return damaged && `the zip is damaged: ${damaged} does not match its checksum. Download or pack it again`;
}

export async function unpack(zip: UserFile): Promise<UserFile[]> {
  const directory = await readZipDirectory(zip.blob);
  await checkReadable(zip.blob, directory);
  const files: UserFile[] = [];
  const checksums = new Map<string, number>();
  let [entries, unfinished, unpacked] = [0, 0, 0];
  let failure: string | undefined;
  const unzip = new Unzip((entry) => {
    entries++;
    const name = withSlashes(entry.name);
    const wanted = isWanted(name);
    // Blobs, unlike arrays, are the browser's to move out of memory.
    const parts: Blob[] = [];
    // fflate works out a checksum only as it packs.
    const summer = Object.assign(new ZipPassThrough(name), { ondata: () => undefined });
    unfinished++;
    // A zip that was written as a stream states no sizes, and is found out only by unpacking it.
    const statedEnd = unpacked + (entry.originalSize ?? 0);
    if (wanted && statedEnd > mostUnpackedBytes) failure ??= tooLarge;
    entry.ondata = (error, chunk, final) => {
      if (error) {
        failure ??= `${name} cannot be unpacked: ${error.message}`;
        return;
      }
      if (wanted) parts.push(new Blob([chunk]));
      if (wanted) unpacked += chunk.length;
      if (wanted) summer.push(chunk, final);
      if (final && wanted) checksums.set(name, summer.crc | 0);
      if (entry.originalSize !== undefined && unpacked > statedEnd) failure ??= `the zip is damaged: ${name} unpacks to more than its stated size`;
      if (final) unfinished--;
      if (final && wanted) files.push({ path: `${zip.path}/${name}`, blob: new Blob(parts), inFolder: true });
    };
    // fflate keeps the bytes of an entry that is never started, so an unwanted one is run through a sink.
    const decoder = entry.compression === 0 ? UnzipPassThrough : UnzipInflate;
    unzip.register(wanted ? decoder : sinkFor(entry.compression));
    if (wanted && entry.compression !== 0 && entry.compression !== 8) failure ??= `${name} uses a compression other than deflate. ${unpackFirst}`;
    else entry.start();
  });

  for (let at = 0; at < zip.blob.size && failure === undefined; at += readBytes) {
    const bytes = new Uint8Array(await zip.blob.slice(at, at + readBytes).arrayBuffer());
    for (let from = 0; from < bytes.length && failure === undefined; from += pushBytes) {
      try {
        unzip.push(bytes.subarray(from, from + pushBytes), at + from + pushBytes >= zip.blob.size);
      } catch (error) {
        failure ??= `the zip is damaged or cut short (${reasonOf(error)})`;
      }
      if (unpacked > mostUnpackedBytes) failure ??= tooLarge;
    }
  }
  if (entries === 0) failure ??= 'not a zip file, or an empty one';
  if (unfinished > 0) failure ??= 'the zip is damaged or cut short';
  failure ??= findDamage(checksums, directory);
  if (failure !== undefined) throw new Error(failure);
  return files;
}

function sinkFor(compression: number): Parameters<Unzip['register']>[0] {
  return class Sink {
    static compression = compression;
    ondata: AsyncFlateStreamHandler = () => undefined;
    push(_chunk: Uint8Array, final: boolean): void {
      this.ondata(null, new Uint8Array(), final);
    }
  };
}
