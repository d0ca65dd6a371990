// Wires the page to the core. Nothing under web/ knows anything about the game.
import { handleBringing } from './bringing.ts';
import { whileBusy } from './busy.ts';
import { serveCanvas } from './canvas.ts';
import { Core, reasonOf } from './core.ts';
import { FileShelf } from './file-shelf.ts';
import { handleHandingOut } from './handing-out.ts';
import { hasLink, openLink } from './link.ts';
import { Mirror } from './mirror.ts';
import { keepOffline } from './offline.ts';
import { handleShortcuts } from './shortcuts.ts';
import { handleSourcePane } from './source/pane.ts';
import { Keeper } from './store/keeper.ts';

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

function showNotice(text: string): void {
  Object.assign(element('notice', HTMLElement), { textContent: text, hidden: text === '' });
}

function showFailure(error: unknown): void {
  showNotice(`Tickscope has stopped: ${reasonOf(error)}. Reload the page to start it again.`);
}

const core = new Core();
const canvas = element('canvas', HTMLCanvasElement);
const shelf = new FileShelf(core);
new Mirror(core, element('mirror', HTMLElement));
serveCanvas(core, canvas, showNotice);
handleShortcuts(core);
handleBringing(core, shelf, element('picker', HTMLInputElement), element('drop-hint', HTMLElement));
handleHandingOut(core);
handleSourcePane(core, element('source', HTMLElement));
core.on('no-webgl', () => showNotice('Tickscope needs WebGL2, which this browser does not offer. '
  + 'Switch on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.'));
addEventListener('error', (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure(event.error);
});
addEventListener('hashchange', () => {
  if (hasLink()) void whileBusy(openLink(core));
});

await new Keeper(core, shelf).start({ restore: !hasLink() });
if (hasLink()) await openLink(core);
await core.start(canvas, element('screen', HTMLElement), showFailure).catch(showFailure);
keepOffline(core);
