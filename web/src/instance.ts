// One running copy of the core. The build's rehearsal of the first picture (tools/split/) runs this under node.
import type { CoreModule, CoreSettings, default as createCore } from 'tickscope-core';
import type { FromCore, ToCore } from './protocol.ts';

export type Bytes = Uint8Array<ArrayBuffer>;
export type Delivery = [message: FromCore, bytes: Bytes];

export interface Surroundings {
  create: typeof createCore;
  canvas: HTMLCanvasElement;
  screen: { clientWidth: number; clientHeight: number };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
// As in src/platform/application.cpp.
const redrawsToSettle = 3;

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

export function startInstance(
  { create, canvas, screen }: Surroundings,
  instantiate: (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>,
  { clock, deliver, onAbort }: { clock: CoreSettings['host']['clock']; deliver: (...delivery: Delivery) => void; onAbort: CoreSettings['onAbort'] },
): Promise<CoreModule> {
  return new Promise((resolve, reject) => {
    create({
      canvas,
      onAbort,
      instantiateWasm: (imports, receive) => void instantiate(imports).then(receive).catch(reject),
      host: {
        clock,
        deliver: (json, bytes) => deliver(JSON.parse(textOf(json)) as FromCore, bytes.slice()),
        room: (axis) => Math.max(axis === 0 ? screen.clientWidth : screen.clientHeight, 1),
      },
    }).then(resolve, reject);
  });
}

export function sendTo(module: CoreModule, message: ToCore, payload: Uint8Array | string = ''): void {
  const json = encoder.encode(JSON.stringify(message, (_key, value: unknown) => typeof value === 'string' ? value.toWellFormed() : value));
  const bytes = typeof payload === 'string' ? encoder.encode(payload) : payload;
  const block = module._malloc(json.length + bytes.length);
  if (block === 0) throw new Error('out of memory');
  module.HEAPU8.set(json, block);
  module.HEAPU8.set(bytes, block + json.length);
  module._tickscope_receive(block, json.length, bytes.length);
  module._free(block);
}

/** Redraws, on the spot, until the layout has settled. */
export function settle(module: CoreModule): void {
  for (let redraw = 0; redraw < redrawsToSettle; redraw++) module.tick();
}

/** Draws the page as it opens, with an instance that then retires. Its clock stands still, so nothing plays or is checked. */
export async function drawOnce(surroundings: Surroundings, instantiate: Parameters<typeof startInstance>[1], dark: boolean): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  const module = await startInstance(surroundings, instantiate, { clock: { now: () => 0 }, deliver: (...delivery) => deliveries.push(delivery), onAbort: () => undefined });
  try {
    module.callMain();
    sendTo(module, { type: 'theme', dark });
    settle(module);
  } finally {
    module.retire();
  }
  return deliveries;
}
