// Starts the WebAssembly core, and carries messages to and from it.
import createCore, { type CoreModule } from 'tickscope-core';
import { wholeCore } from './core-file.ts';
import type { FromCore, ToCore } from './protocol.ts';

export type Bytes = Uint8Array<ArrayBuffer>;
type Listener<Type> = (message: Extract<FromCore, { type: Type }>, bytes: Bytes) => void;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);
export const reasonOf = (error: unknown): string => error instanceof Error ? error.message : String(error);

export class Core {
  private module?: CoreModule;
  private readonly listeners = new Map<string, ((message: FromCore, bytes: Bytes) => void)[]>();
  private readonly early: [ToCore, Uint8Array | string][] = [];

  async start(canvas: HTMLCanvasElement, screen: HTMLElement, onAbort: (reason: unknown) => void): Promise<void> {
    const code = await wholeCore();
    this.module = await createCore({
      canvas,
      onAbort,
      instantiateWasm: (imports, receive) => void WebAssembly.instantiate(code, imports).then(receive, onAbort),
      host: {
        // Listeners run once the core has returned, so that they may send to it.
        deliver: (json, bytes) => {
          const message = JSON.parse(textOf(json)) as FromCore;
          const copy = bytes.slice();
          queueMicrotask(() => this.listeners.get(message.type)?.forEach((listener) => listener(message, copy)));
        },
        room: (axis) => Math.max(axis === 0 ? screen.clientWidth : screen.clientHeight, 1),
      },
    });
    for (const [message, payload] of this.early.splice(0)) this.send(message, payload);
  }

  on<Type extends FromCore['type']>(type: Type, listener: Listener<Type>): void {
    this.listeners.set(type, [...this.listeners.get(type) ?? [], listener as (message: FromCore, bytes: Bytes) => void]);
  }

  /** What is sent before the core has started waits for it. */
  send(message: ToCore, payload: Uint8Array | string = ''): void {
    const module = this.module;
    if (!module) {
      this.early.push([message, payload]);
      return;
    }
    const json = encoder.encode(JSON.stringify(message, (_key, value: unknown) => typeof value === 'string' ? value.toWellFormed() : value));
    const bytes = typeof payload === 'string' ? encoder.encode(payload) : payload;
    const block = module._malloc(json.length + bytes.length);
    if (block === 0) throw new Error('out of memory');
    module.HEAPU8.set(json, block);
    module.HEAPU8.set(bytes, block + json.length);
    module._tickscope_receive(block, json.length, bytes.length);
    module._free(block);
  }

  complain(file: string, message: string): void {
    this.send({ type: 'tell', error: true, file, message });
  }

  inform(message: string): void {
    this.send({ type: 'tell', error: false, file: '', message });
  }
}
