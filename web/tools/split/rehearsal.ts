// Draws the page's first picture under node, against a window and a graphics card that accept everything.
import { type Delivery, drawOnce, type Surroundings } from '../../src/instance.ts';

export interface Screen { width: number; height: number; ratio: number; dark: boolean }
export interface Outcome { deliveries: Delivery[]; memory: Buffer; exports: WebAssembly.Exports }

/** Has the given members, and does nothing when asked for any other. */
const lenient = (members: object, otherwise: () => unknown = () => undefined): object => new Proxy(members, {
  get: (target, name) => name in target ? Reflect.get(target, name) as unknown : otherwise,
});

function graphics(): object {
  const [maxTextureSize, version, viewport, scissorBox] = [0x0D33, 0x1F02, 0x0BA2, 0x0C10];
  const parameters: Record<number, unknown> = { [maxTextureSize]: 8192, [version]: 'WebGL 2.0', [viewport]: [0, 0, 0, 0], [scissorBox]: [0, 0, 0, 0] };
  return lenient({
    getParameter: (name: number) => parameters[name] ?? 0,
    getSupportedExtensions: () => [],
    getShaderParameter: () => 1,
    getProgramParameter: () => 1,
    getShaderInfoLog: () => '',
    getProgramInfoLog: () => '',
    getActiveUniform: () => ({ name: '', size: 1 }),
    getAttribLocation: () => 0,
    getError: () => 0,
    currentProgram: undefined,
    currentPixelUnpackBufferBinding: undefined,
    canvas: undefined,
  }, () => ({}));
}

export async function rehearse(create: Surroundings['create'], code: WebAssembly.Module, { width, height, ratio, dark }: Screen): Promise<Outcome> {
  const context = graphics();
  const canvas = lenient({ width, height, clientWidth: width, clientHeight: height, style: lenient({}), getContext: () => context, getContextSafariWebGL2Fixed: true });
  Object.assign(globalThis, {
    window: lenient({ matchMedia: () => lenient({}) }),
    document: lenient(Object.fromEntries(['fullscreen', 'fullScreen', 'mozFullScreen', 'webkitIsFullScreen', 'fullscreenElement', 'mozFullScreenElement', 'msFullscreenElement', 'webkitFullscreenElement', 'webkitCurrentFullScreenElement'].map((name) => [name, false]))),
    screen: { width, height },
    devicePixelRatio: ratio,
    requestAnimationFrame: () => 0,
  });
  let exports: WebAssembly.Exports = {};
  const surroundings = { create, canvas: canvas as HTMLCanvasElement, screen: { clientWidth: width, clientHeight: height } };
  const deliveries = await drawOnce(surroundings, async (imports) => {
    const instance = await WebAssembly.instantiate(code, imports);
    exports = instance.exports;
    return instance;
  }, dark);
  if (!deliveries.some(([{ type }]) => type === 'redrawn')) throw new Error('the rehearsal drew nothing');
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
  return { deliveries, memory: Buffer.from(memory?.buffer ?? new ArrayBuffer(0)), exports };
}
