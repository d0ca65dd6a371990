// Downloads the core's two parts.
import { nameOfPart, unpackParts } from './core-parts.ts';

/** From tools/bundle.ts: the name of the parts that this script was built with. */
declare const coreName: string;

// A rest that comes this soon is from a cache, and a first picture would only delay it.
const promptMilliseconds = 50;

async function download(address: string): Promise<Uint8Array> {
  // The second try passes over the browser's cache, which may hold another release's file.
  for (const cache of ['default', 'reload'] as const) {
    const part = await fetch(address, { cache }).then(async (response) => new Uint8Array(await response.arrayBuffer())).catch(() => undefined);
    if (part && nameOfPart(part) === coreName) return part;
  }
  throw new Error(`${address} could not be downloaded`);
}

/** `meanwhile` gets the first part as a module, unless the rest is there at once. If it fails, it is only not seen. */
export async function wholeCore(meanwhile?: (first: WebAssembly.Module) => Promise<void>): Promise<WebAssembly.Module> {
  const first = download('core.wasm');
  // It has the connection to itself.
  if (meanwhile) await first;
  const both = Promise.all([first, download(`parts/core-${coreName}.wasm`)]);
  if (meanwhile && !await Promise.race([both, new Promise((resolve) => setTimeout(resolve, promptMilliseconds))])) {
    await WebAssembly.compile(unpackParts(await first)).then(meanwhile).catch((error: unknown) => console.warn('No first picture:', error));
  }
  return WebAssembly.compile(unpackParts(...await both));
}
