// Wires the page to the core. Nothing under web/ knows anything about the game.
import { handleOpeningFiles } from './open-files.ts';
import { followMotionSetting, handleTheme, handleCanvas } from './canvas.ts';
import { Core } from './core.ts';
import { element, showFailure, showNotice } from './elements.ts';
import { UserFiles } from './user-files.ts';
import { handleExports } from './export.ts';
import { handleLessons } from './lessons.ts';
import { hasLink, openLink } from './link.ts';
import { Following } from './live/following.ts';
import { servedMod } from './live/open-served.ts';
import { Mirror } from './mirror.ts';
import { installServiceWorker } from './offline.ts';
import { handleShortcuts } from './shortcuts.ts';
import { handleSourcePane } from './source/pane.ts';
import { Autosave } from './store/autosave.ts';

const core = new Core();
const canvas = element('canvas', HTMLCanvasElement);
const userFiles = new UserFiles(core);
const following = new Following(core, userFiles);
const autosave = new Autosave(core, userFiles, following);
new Mirror(core, element('mirror', HTMLElement));
handleTheme(core);
followMotionSetting(core);
handleCanvas(core, canvas, showNotice);
handleShortcuts(core);
handleOpeningFiles(core, userFiles, following, autosave, element('picker', HTMLInputElement), element('drop-hint', HTMLElement));
handleExports(core);
handleSourcePane(core, element('source', HTMLElement));
addEventListener('error', (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure(event.error);
});
addEventListener('hashchange', () => {
  if (hasLink()) openLink(core);
});

await autosave.start({ restore: !hasLink(), served: await servedMod(core, userFiles, following) });
if (hasLink()) openLink(core);
await handleLessons(core);
await core.start(canvas, element('screen', HTMLElement), showFailure).catch(showFailure);
installServiceWorker(core);
