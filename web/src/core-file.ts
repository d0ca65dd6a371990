// Downloads the core's WebAssembly.

/** From tools/bundle.ts. It holds a hash of the file, so no cache can pair this script with another release's core. */
declare const coreAddress: string;

// Not compiled as a stream, which would need the host to name the file's type.
export async function coreBytes(): Promise<ArrayBuffer> {
  const bytes = await fetch(coreAddress).then((response) => response.ok ? response.arrayBuffer() : undefined).catch(() => undefined);
  if (!bytes) throw new Error(`${coreAddress} could not be downloaded`);
  return bytes;
}
