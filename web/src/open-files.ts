// Opening files: the pickers, a drop, and a paste.
import { whileBusy } from './busy.ts';
import { type Core, reasonOf } from './core.ts';
import { showDialog } from './dialog.ts';
import { element } from './elements.ts';
import { mayBelongToMod } from './game-files.ts';
import { DroppedFolder } from './live/dropped-folder.ts';
import type { Folder } from './live/folder.ts';
import type { Following } from './live/following.ts';
import type { Sliceable, UserFile, UserFiles } from './user-files.ts';
import { isTextEntry } from './shortcuts.ts';
import type { Autosave } from './store/autosave.ts';
import { unpack } from './zip.ts';

type Source = [name: string, files: Promise<UserFile<Sliceable>[]>];

// Only Chromium has handles, and only for a secure page.
function handleOf(item: DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> }): Promise<FileSystemHandle | null> | undefined {
  return isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : undefined;
}

function picked(files: Iterable<File>): UserFile[] {
  return [...files]
    .map((blob) => ({ path: blob.webkitRelativePath || blob.name, blob, inFolder: blob.webkitRelativePath !== '' }))
    .filter((file) => !file.inFolder || mayBelongToMod(file.path));
}

export function handleOpeningFiles(core: Core, userFiles: UserFiles, following: Following, autosave: Autosave, picker: HTMLInputElement, dropHint: HTMLElement): void {
  async function unzipped(file: UserFile): Promise<UserFile[]> {
    if (!/\.zip$/i.test(file.path)) return [file];
    core.showMessage(`Unpacking ${file.path}…`);
    return unpack(file);
  }

  // What cannot be read is reported after the rest has been opened, which clears earlier messages.
  async function openAll(sources: Source[], folder?: Folder): Promise<void> {
    const failures: [string, string][] = [];
    const files = (await Promise.all(sources.map(([name, source]) => source.catch((error: unknown) => {
      failures.push([name, reasonOf(error)]);
      return [];
    })))).flat();
    if (folder && sources.length === 1 && await autosave.resumeWith(folder)) return;
    const followed = folder ? { key: folder.key, name: folder.name } : null;
    if (files.length > 0 || failures.length === 0) core.send({ type: 'files', files: userFiles.register(files), folder: followed });
    else core.send({ type: 'dismiss-messages' });
    for (const [name, reason] of failures) core.showError(name, reason);
  }

  const openFiles = (files: Iterable<File>): void => void whileBusy(openAll(picked(files).map((file) => [file.path, unzipped(file)])));
  const takeFrom = (input: HTMLInputElement): void => {
    input.addEventListener('change', () => {
      if (input.files?.length) openFiles(input.files);
      // So that picking the same file again, once it has been edited, counts as a change.
      input.value = '';
    });
  };
  takeFrom(picker);
  core.on('pick-files', () => picker.click());
  const folderPicker = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
  takeFrom(folderPicker);
  core.on('pick-folder', () => folderPicker.click());

  addEventListener('dragover', (event) => {
    if (isTextEntry(event.target) && !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dropHint.hidden = false;
  }, true);
  addEventListener('dragleave', () => (dropHint.hidden = true), true);
  addEventListener('drop', (event) => {
    dropHint.hidden = true;
    const data = event.dataTransfer;
    if (!data || (data.files.length === 0 && isTextEntry(event.target))) return;
    event.preventDefault();
    event.stopPropagation();
    if (data.files.length === 0) {
      core.send({ type: 'paste' }, data.getData('text/plain'));
      return;
    }
    // Entries and handles can be had only during the event.
    const items = [...data.items].filter((item) => item.kind === 'file').map((item) => ({ item, entry: item.webkitGetAsEntry(), blob: item.getAsFile() ?? new File([], 'a dropped file') }));
    const hasFolder = items.some(({ entry }) => entry?.isDirectory);
    const followed = items.flatMap(({ item, entry }) => hasFolder && entry && (entry.isDirectory || mayBelongToMod(entry.name)) ? [{ entry, handle: handleOf(item) }] : []);
    const others = items.filter(({ entry }) => !followed.some((each) => each.entry === entry));
    const folder = hasFolder ? new DroppedFolder(followed) : undefined;
    const sources = others.map(({ blob }): Source => [blob.name, unzipped({ path: blob.name, blob, inFolder: false })]);
    void whileBusy(openAll(folder ? [[folder.name, following.add(folder)], ...sources] : sources, folder));
  }, true);

  function openText(text: string): void {
    if (/^(https?|file):\S*#s=\S+$/.test(text.trim())) location.hash = text.slice(text.indexOf('#s=')).trim();
    else if (text.trim() !== '') core.send({ type: 'paste' }, text);
  }

  // A phone pastes only into a text box. The box keeps its text, in case that is refused and needs correcting.
  core.on('ask-for-text', () => {
    const box = element('pasted-text', HTMLTextAreaElement);
    box.select();
    void showDialog(element('paste-dialog', HTMLDialogElement)).then((accepted) => accepted && openText(box.value));
  });

  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A whole section cannot be meant for the search box.
    const isSection = event.target instanceof HTMLInputElement && /^\s*\[.*\].*\r?\n/m.test(text) && event.target.closest('#mirror') !== null;
    if (isTextEntry(event.target) && !isSection) return;
    event.preventDefault();
    if (event.clipboardData?.files.length) openFiles(event.clipboardData.files);
    else openText(text);
  });
}
