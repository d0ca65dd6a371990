// The directory at the end of a zip. It has each member's checksum and flags, of which fflate tells nothing.
import { strFromU8 } from 'fflate';

export interface ZipMember { name: string; checksum: number; hasPassword: boolean }

const signatures = { member: 0x02014B50, end: 0x06054B50, end64: 0x06064B50 };
const [memberBytes, endBytes, end64AndLocatorBytes, longestComment] = [46, 22, 76, 0xFFFF];
const [passwordFlag, utf8Flag] = [1, 2048];
const mostDirectoryBytes = 32 * 2 ** 20;

const viewOf = async (part: Blob): Promise<DataView> => new DataView(await part.arrayBuffer());

async function findDirectory(zip: Blob): Promise<Blob | undefined> {
  const tail = await viewOf(zip.slice(-(end64AndLocatorBytes + endBytes + longestComment)));
  let end = tail.byteLength - endBytes;
  while (end >= 0 && tail.getUint32(end, true) !== signatures.end) end--;
  if (end < 0) return undefined;
  const end64 = end - end64AndLocatorBytes;
  const [size, start] = end64 >= 0 && tail.getUint32(end64, true) === signatures.end64
    ? [Number(tail.getBigUint64(end64 + 40, true)), Number(tail.getBigUint64(end64 + 48, true))]
    : [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  return size <= mostDirectoryBytes && start + size <= zip.size ? zip.slice(start, start + size) : undefined;
}

/** Nothing if the directory is missing or damaged. */
export async function readZipDirectory(zip: Blob): Promise<ZipMember[] | undefined> {
  const directory = await findDirectory(zip);
  if (!directory) return undefined;
  const view = await viewOf(directory);
  const members: ZipMember[] = [];
  for (let at = 0; at < view.byteLength;) {
    if (at + memberBytes > view.byteLength || view.getUint32(at, true) !== signatures.member) return undefined;
    const field = (offset: number): number => view.getUint16(at + offset, true);
    const [flags, nameBytes] = [field(8), field(28)];
    const name = new Uint8Array(view.buffer).subarray(at + memberBytes, at + memberBytes + nameBytes);
    members.push({ name: strFromU8(name, !(flags & utf8Flag)), checksum: view.getInt32(at + 16, true), hasPassword: (flags & passwordFlag) !== 0 });
    at += memberBytes + nameBytes + field(30) + field(32);
  }
  return members;
}
