// What the canvas needs from the page: a cursor, the theme, fonts for the text boxes, and a WebGL context.
import type { Core } from './core.ts';

// In the order of ImGuiMouseCursor.
const cursors = ['default', 'text', 'move', 'ns-resize', 'ew-resize', 'nesw-resize', 'nwse-resize', 'pointer'];
const themeKey = 'tickscope.theme';

function storedTheme(value?: string): string | null {
  try {
    if (value !== undefined) localStorage.setItem(themeKey, value);
    return localStorage.getItem(themeKey);
  } catch {
    // Where storage is blocked, the choice lasts as long as the tab.
    return null;
  }
}

/** The full page's theme, which the user chooses and the browser keeps. */
export function handleTheme(core: Core): void {
  const root = document.documentElement;
  root.dataset.theme = storedTheme() ?? (matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark');
  core.send({ type: 'theme', dark: root.dataset.theme !== 'light' });
  core.on('redrawn', ({ dark }) => {
    const theme = dark ? 'dark' : 'light';
    if (root.dataset.theme !== theme) storedTheme(root.dataset.theme = theme);
  });
}

export function followMotionSetting(core: Core): void {
  const setting = matchMedia('(prefers-reduced-motion: reduce)');
  const send = (): void => core.send({ type: 'reduced-motion', on: setting.matches });
  setting.addEventListener('change', send);
  send();
}

export function handleCanvas(core: Core, canvas: HTMLCanvasElement, showNotice: (text: string) => void): void {
  let redraws = 0;
  core.on('redrawn', ({ cursor, scale, busy }) => {
    if (redraws++ === 0) showNotice('');
    canvas.style.cursor = cursors[cursor] ?? 'default';
    canvas.parentElement?.style.setProperty('--scale', String(scale));
    // Tests wait on these two, never on time.
    canvas.dataset.redraws = String(redraws);
    canvas.dataset.busy = String(busy);
  });
  core.on('no-webgl', () => showNotice('Tickscope needs WebGL2, which this browser does not offer. '
    + 'Switch on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.'));
  core.on('font', ({ name }, bytes) => document.fonts.add(new FontFace(name, bytes)));

  canvas.addEventListener('pointerdown', (event) => {
    // GLFW keeps the browser from moving the focus on a click, which would leave a text box holding the keyboard.
    (document.activeElement as HTMLElement | null)?.blur();
    // So that a drag ends wherever it is let go.
    canvas.setPointerCapture(event.pointerId);
    // GLFW reports a touch before it reports where, and sees no keys.
    core.send({ type: 'press', x: event.offsetX, y: event.offsetY, touch: event.pointerType === 'touch', shift: event.shiftKey });
  });
  // Dear ImGui ignores the wheel as GLFW reports it. A notch is 100 pixels, 3 lines or a page.
  canvas.addEventListener('wheel', (event) => {
    const notch = [100, 3][event.deltaMode] ?? 1;
    core.send({ type: 'wheel', x: -event.deltaX / notch, y: -event.deltaY / notch });
  }, { passive: true });
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    showNotice('The browser has reset its graphics. Tickscope will carry on when they are back; nothing is lost.');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    core.send({ type: 'context-restored' });
    showNotice('');
  });
}
