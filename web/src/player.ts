// Wires the compact player to the core, and to the page that embeds it. It keeps nothing in the browser.
import { handleCanvas } from './canvas.ts';
import { Core, reasonOf } from './core.ts';
import { element, showFailure, showNotice } from './elements.ts';
import { HostLink } from './embed/player/host-link.ts';
import { leaveScrollAndFocusToHost, suspendWhenHidden } from './embed/player/focus-and-visibility.ts';
import { handleExports } from './export.ts';
import { Mirror } from './mirror.ts';

const core = new Core();
const canvas = element('canvas', HTMLCanvasElement);
const screen = element('screen', HTMLElement);
core.send({ type: 'start-as-player' });
const host = new HostLink(core, screen, element('cover', HTMLElement));
new Mirror(core, element('mirror', HTMLElement));
handleCanvas(core, canvas, showNotice);
handleExports(core);
leaveScrollAndFocusToHost(core);
suspendWhenHidden(core);

function fail(error: unknown): void {
  showFailure(error);
  host.report({ type: 'error', message: `Tickscope has stopped: ${reasonOf(error)}.` });
}

core.on('no-webgl', () => host.report({ type: 'error', message: 'Tickscope needs WebGL2, which this browser does not offer.' }));
addEventListener('error', (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) fail(event.error);
});
host.report({ type: 'ready' });
await core.start(canvas, screen, fail).catch(fail);
