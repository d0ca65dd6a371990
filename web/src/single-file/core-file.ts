// In the single file, this takes the place of ../core-file.ts. tools/single_file.ts wrote the element that it reads.
import './links.ts';

export async function coreBytes(): Promise<ArrayBuffer> {
  try {
    const element = document.getElementById('core.wasm');
    const text = atob(element?.textContent ?? '');
    element?.remove();
    const packed = new Uint8Array(text.length).map((_zero, at) => text.charCodeAt(at));
    return await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  } catch (cause) {
    throw new Error('this file is damaged or cut short', { cause });
  }
}
