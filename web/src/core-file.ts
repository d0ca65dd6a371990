// Downloads the core.

export const wholeCore = async (): Promise<WebAssembly.Module> => WebAssembly.compile(await (await fetch('core.wasm')).arrayBuffer());
