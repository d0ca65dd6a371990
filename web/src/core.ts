// Starts the WebAssembly core, and carries messages to and from it.
import createCore, { type CoreModule } from 'tickscope-core';
import { whileBusy } from './busy.ts';
import { coreBytes } from './core-file.ts';
import type { FromCore, ToCore } from './protocol.ts';

export type Bytes = Uint8Array<ArrayBuffer>;
type AnyListener = (message: FromCore, bytes: Bytes) => void;
type Listener<Type> = (message: Extract<FromCore, { type: Type }>, bytes: Bytes) => void;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);
export const reasonOf = (error: unknown): string => error instanceof Error ? error.message : String(error);

function sendTo(module: CoreModule, message: ToCore, payload: Uint8Array | string): void {
  const json = encoder.encode(JSON.stringify(message, (_key, value: unknown) => typeof value === 'string' ? value.toWellFormed() : value));
  const bytes = typeof payload === 'string' ? encoder.encode(payload) : payload;
  const block = module._malloc(json.length + bytes.length);
  if (block === 0) throw new Error('out of memory');
  module.HEAPU8.set(json, block);
  module.HEAPU8.set(bytes, block + json.length);
  module._tickscope_receive(block, json.length, bytes.length);
  module._free(block);
}

export class Core {
  private module?: CoreModule;
  private readonly listeners = new Map<string, AnyListener[]>();
  private readonly waiting: [ToCore, Uint8Array | string][] = [];

  start(canvas: HTMLCanvasElement, screen: HTMLElement, onAbort: (reason: unknown) => void): Promise<void> {
    return whileBusy(this.load(canvas, screen, onAbort));
  }

  private async load(canvas: HTMLCanvasElement, screen: HTMLElement, onAbort: (reason: unknown) => void): Promise<void> {
    const code = await WebAssembly.compile(await coreBytes());
    const module = await new Promise<CoreModule>((resolve, reject) => {
      createCore({
        canvas,
        onAbort,
        instantiateWasm: (imports, receive) => void WebAssembly.instantiate(code, imports).then(receive).catch(reject),
        host: {
          deliver: (json, bytes) => this.receive(JSON.parse(textOf(json)) as FromCore, bytes.slice()),
          room: (axis) => Math.max(axis === 0 ? screen.clientWidth : screen.clientHeight, 1),
        },
      }).then(resolve, reject);
    });
    module.callMain();
    this.module = module;
    for (const [message, payload] of this.waiting.splice(0)) this.send(message, payload);
  }

  // Listeners run once the core has returned, so that they may send to it.
  private receive(message: FromCore, bytes: Bytes): void {
    queueMicrotask(() => this.listeners.get(message.type)?.forEach((listener) => listener(message, bytes)));
  }

  on<Type extends FromCore['type']>(type: Type, listener: Listener<Type>): void {
    this.listeners.set(type, [...this.listeners.get(type) ?? [], listener as AnyListener]);
  }

  /** What is sent before the core has started waits for it. */
  send(message: ToCore, payload: Uint8Array | string = ''): void {
    if (this.module) sendTo(this.module, message, payload);
    else this.waiting.push([message, payload]);
  }

  showError(file: string, message: string): void {
    this.send({ type: 'show-message', error: true, file, message });
  }

  showMessage(message: string): void {
    this.send({ type: 'show-message', error: false, file: '', message });
  }
}
