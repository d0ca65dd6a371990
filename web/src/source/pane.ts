// The pane beside the canvas. The editor itself is downloaded when the pane is first opened.
import { whileBusy } from '../busy.ts';
import { type Core, reasonOf, textOf } from '../core.ts';
import type { KeyHelp } from '../protocol.ts';
import type { Editor } from './editor.ts';

const [narrowest, keyStep] = [260, 24];

function makeResizable(pane: HTMLElement, grip: HTMLElement): void {
  const resize = (wanted: number): void => {
    const width = Math.round(Math.max(narrowest, Math.min(wanted, innerWidth - 400)));
    pane.style.setProperty('--source-width', `${width}px`);
    grip.ariaValueNow = String(width);
  };
  grip.addEventListener('pointerdown', (event) => grip.setPointerCapture(event.pointerId));
  grip.addEventListener('pointermove', (event) => {
    if (grip.hasPointerCapture(event.pointerId)) resize(innerWidth - event.clientX);
  });
  grip.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    resize(pane.offsetWidth + (event.key === 'ArrowLeft' ? keyStep : -keyStep));
  });
}

export function handleSourcePane(core: Core, pane: HTMLElement): void {
  const part = (selector: string): HTMLElement => pane.querySelector(selector) ?? pane;
  const files = part('select') as HTMLSelectElement;
  const save = (allEdited = true): void => core.send({ type: 'save', name: files.value, allEdited });
  files.addEventListener('change', () => core.send({ type: 'want-source', name: files.value }));
  part('[name=save]').addEventListener('click', () => save(false));
  part('[name=close]').addEventListener('click', () => core.send({ type: 'shortcut', key: 's' }));
  makeResizable(pane, part('.grip'));

  let loading: Promise<Editor | undefined> | undefined;
  // Calls wait for the download, and keep their order.
  const withEditor = (use: (editor: Editor) => void): void => void loading?.then((editor) => editor && use(editor));
  core.on('source-open', ({ open }, keys) => {
    pane.hidden = !open;
    loading ??= whileBusy(import('./editor.ts').then(
      ({ Editor }) => new Editor(part('.editor'), JSON.parse(textOf(keys)) as KeyHelp[], {
        edit: (change, text) => core.send({ type: 'edit', ...change }, text),
        undo: () => core.send({ type: 'shortcut', key: 'undo' }),
        redo: () => core.send({ type: 'shortcut', key: 'redo' }),
        save,
      }),
      (error: unknown) => {
        core.showError('', `The editor could not be downloaded (${reasonOf(error)}). Reload the page to try again; your work is kept.`);
        return undefined;
      },
    ));
  });
  core.on('source', ({ name, names, line }, text) => {
    files.replaceChildren(...names.map((each) => new Option(each, each, false, each === name)));
    withEditor((editor) => {
      editor.show(name, textOf(text));
      if (line > 0) editor.goToLine(line);
    });
  });
  core.on('source-marks', ({ marks }) => withEditor((editor) => editor.mark(marks)));
  core.on('show-source', ({ number }) => withEditor((editor) => editor.goToLine(number, { focus: true })));
}
