// The module that Emscripten builds from src/. tools/bundle.ts says where it is.
declare module 'tickscope-core' {
  export interface CoreModule {
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _tickscope_receive(block: number, jsonSize: number, size: number): void;
    callMain(): void;
  }

  export interface CoreSettings {
    canvas: HTMLCanvasElement;
    onAbort(reason: unknown): void;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
    host: {
      /** Both are views of the core's memory, valid only during the call. */
      deliver(json: Uint8Array, bytes: Uint8Array): void;
      room(axis: number): number;
    };
  }

  export default function createCore(settings: CoreSettings): Promise<CoreModule>;
}
