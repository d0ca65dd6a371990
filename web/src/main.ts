// Wires the page to the core. Nothing under web/ knows anything about the game.
import { handleBringing } from './bringing.ts';
import { followMotionSetting, keepTheme, serveCanvas } from './canvas.ts';
import { Core } from './core.ts';
import { element, showFailure, showNotice } from './elements.ts';
import { FileShelf } from './file-shelf.ts';
import { handleHandingOut } from './handing-out.ts';
import { handleLessons } from './lessons.ts';
import { hasLink, openLink } from './link.ts';
import { Mirror } from './mirror.ts';
import { keepOffline } from './offline.ts';
import { handleShortcuts } from './shortcuts.ts';
import { handleSourcePane } from './source/pane.ts';
import { Keeper } from './store/keeper.ts';

const core = new Core();
const canvas = element('canvas', HTMLCanvasElement);
const shelf = new FileShelf(core);
new Mirror(core, element('mirror', HTMLElement));
keepTheme(core);
followMotionSetting(core);
serveCanvas(core, canvas, showNotice);
handleShortcuts(core);
handleBringing(core, shelf, element('picker', HTMLInputElement), element('drop-hint', HTMLElement));
handleHandingOut(core);
handleSourcePane(core, element('source', HTMLElement));
addEventListener('error', (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure(event.error);
});
addEventListener('hashchange', () => {
  if (hasLink()) openLink(core);
});

await new Keeper(core, shelf).start({ restore: !hasLink() });
if (hasLink()) openLink(core);
await handleLessons(core);
await core.start(canvas, element('screen', HTMLElement), showFailure).catch(showFailure);
keepOffline(core);
