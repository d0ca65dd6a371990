// In the single file, this takes the place of ../core-file.ts. tools/single_file.ts wrote the elements that it reads.
import './links.ts';
import { unpackParts } from '../core-parts.ts';
import { decodeLzma } from './lzma.ts';

export async function wholeCore(): Promise<WebAssembly.Module> {
  const element = document.getElementById('core.wasm');
  if (!element) throw new Error('this file is damaged or cut short');
  const text = atob(element.textContent);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  element.remove();
  return WebAssembly.compile(unpackParts(decodeLzma(packed, Number(element.dataset.size))));
}
