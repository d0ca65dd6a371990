// Opens a share link: the page's address, "#s=", and the scenario as raw deflate in unpadded base64url.
import { Inflate } from 'fflate';
import { type Core, reasonOf } from './core.ts';

const mostUnpackedBytes = 16 * 2 ** 20;
const pushBytes = 1024;

async function unpackLink(encoded: string): Promise<Uint8Array> {
  // Chat programs add a full stop or a bracket, and mail programs break long lines.
  const digits = decodeURIComponent(encoded).replace(/\s+/g, '').replace(/[.,)>\]]+$/, '');
  const packed = Uint8Array.from(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    parts.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += pushBytes) {
    inflate.push(packed.subarray(at, at + pushBytes), at + pushBytes >= packed.length);
    if (size > mostUnpackedBytes) throw new RangeError('it unpacks to over the 16 MB limit for a link');
  }
  if (size === 0) throw new Error('it is empty');
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export const hasLink = (): boolean => location.hash.startsWith('#s=');

export async function openLink(core: Core): Promise<void> {
  try {
    core.send({ type: 'scenario', name: 'the link' }, await unpackLink(location.hash.slice('#s='.length)));
  } catch (error) {
    const cause = error instanceof RangeError ? error.message : `it is damaged or was cut short when it was copied (${reasonOf(error)})`;
    core.complain('', `This link cannot be opened: ${cause}.`);
  }
}
