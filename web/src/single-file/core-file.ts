// In the single file, this takes the place of ../core-file.ts. tools/single_file.ts wrote the elements that it reads.
import { unpackParts } from '../core-parts.ts';

function carried(name: string): Uint8Array<ArrayBuffer> {
  const text = document.getElementById(name)?.textContent ?? '';
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export const wholeCore = (): Promise<WebAssembly.Module> => WebAssembly.compile(unpackParts(carried('core.wasm')));

// Help links to the notices by their name on the site.
const openAddress = window.open.bind(window);
window.open = (address, ...rest) => openAddress(
  address === 'notices.txt' ? URL.createObjectURL(new Blob([document.getElementById(address)?.textContent ?? ''], { type: 'text/plain;charset=utf-8' })) : address,
  ...rest,
);
