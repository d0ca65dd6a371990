// Starts the WebAssembly core, and carries messages to and from it.
//
// The core comes in two downloads. The first is enough to draw the page as it opens, which a short-lived instance does
// while the rest is on its way. Whatever the user does meanwhile waits for the whole core, which starts afresh.
import create, { type CoreModule } from 'tickscope-core';
import { whileBusy } from './busy.ts';
import { wholeCore } from './core-file.ts';
import { type Bytes, type Delivery, drawOnce, sendTo, settle, startInstance, type Surroundings } from './instance.ts';
import type { FromCore, ToCore } from './protocol.ts';

export { type Bytes, textOf } from './instance.ts';
type Listener<Type> = (message: Extract<FromCore, { type: Type }>, bytes: Bytes) => void;

export const reasonOf = (error: unknown): string => error instanceof Error ? error.message : String(error);

// What GLFW listens for.
const pointerEvents = ['mousemove', 'mousedown', 'mouseup', 'mouseenter', 'mouseleave', 'wheel', 'touchstart', 'touchmove', 'touchend', 'touchcancel'];
const openings = new Set<string>(['scenario', 'restore', 'files', 'paste']);

export class Core {
  private module?: CoreModule;
  private readonly listeners = new Map<string, ((...delivery: Delivery) => void)[]>();
  private readonly waiting: ([ToCore, Uint8Array | string] | Event)[] = [];
  /** How much was waiting when the first picture appeared, if it did. */
  private waitingAtFirstPicture?: number;

  start(canvas: HTMLCanvasElement, screen: HTMLElement, onAbort: (reason: unknown) => void): Promise<void> {
    return whileBusy(this.load({ create, canvas, screen }, onAbort));
  }

  private async load(surroundings: Surroundings, onAbort: (reason: unknown) => void): Promise<void> {
    const { canvas } = surroundings;
    const holding = new AbortController();
    const opensAsRehearsed = 'firstPicture' in canvas.dataset && location.hash === '' && !this.messagesWaiting().some(({ type }) => openings.has(type));
    const code = await wholeCore(opensAsRehearsed ? (first) => this.drawFirstPicture(surroundings, first, holding.signal) : undefined);
    const module = await startInstance(surroundings, (imports) => WebAssembly.instantiate(code, imports), {
      clock: performance,
      onAbort,
      // Listeners run once the core has returned, so that they may send to it.
      deliver: (...delivery) => queueMicrotask(() => this.announce(...delivery)),
    });
    holding.abort();
    module.callMain();
    this.module = module;
    const catchUp = (count: number): void => {
      for (const each of this.waiting.splice(0, count)) {
        if (each instanceof Event) canvas.dispatchEvent(each);
        else this.send(...each);
      }
    };
    if (this.waitingAtFirstPicture !== undefined) {
      // So that the picture does not flicker, and input meets the layout that it was aimed at.
      catchUp(this.waitingAtFirstPicture);
      settle(module);
    }
    catchUp(Infinity);
  }

  private messagesWaiting(): ToCore[] {
    return this.waiting.flatMap((each) => each instanceof Event ? [] : [each[0]]);
  }

  private async drawFirstPicture(surroundings: Surroundings, code: WebAssembly.Module, signal: AbortSignal): Promise<void> {
    const dark = this.messagesWaiting().findLast((message) => message.type === 'theme')?.dark ?? true;
    const deliveries = await drawOnce(surroundings, (imports) => WebAssembly.instantiate(code, imports), dark);
    for (const [message, bytes] of deliveries) {
      if (message.type === 'font' || message.type === 'redrawn') this.announce(message, bytes);
    }
    this.waitingAtFirstPicture = this.waiting.length;
    for (const type of pointerEvents) surroundings.canvas.addEventListener(type, (event) => this.hold(event), { signal, passive: false });
  }

  private hold(event: Event): void {
    // Or the browser would follow a touch with a click of its own.
    if (event.type.startsWith('touch')) event.preventDefault();
    // The core takes a redraw over each step of a drag.
    const last = this.waiting.at(-1);
    if (last instanceof Event && last.type === event.type && event.type.endsWith('move')) this.waiting.pop();
    this.waiting.push(event);
  }

  private announce(message: FromCore, bytes: Bytes): void {
    this.listeners.get(message.type)?.forEach((listener) => listener(message, bytes));
  }

  on<Type extends FromCore['type']>(type: Type, listener: Listener<Type>): void {
    this.listeners.set(type, [...this.listeners.get(type) ?? [], listener as (...delivery: Delivery) => void]);
  }

  /** What is sent before the core has started waits for it. */
  send(message: ToCore, payload: Uint8Array | string = ''): void {
    if (this.module) sendTo(this.module, message, payload);
    else this.waiting.push([message, payload]);
  }

  complain(file: string, message: string): void {
    this.send({ type: 'tell', error: true, file, message });
  }

  inform(message: string): void {
    this.send({ type: 'tell', error: false, file: '', message });
  }
}
