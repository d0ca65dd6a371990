// CodeMirror, showing one INI file. It keeps no history of its own: the core has one for typing and controls alike.
import { standardKeymap } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import type { KeyHelp, SourceMark } from '../protocol.ts';
import { iniLanguage, keyHelp } from './ini-language.ts';
import { editorTheme } from './theme.ts';

export interface EditorActions {
  /** `text` takes the place of those lines, which count from 1. */
  edit(change: { name: string; burst: number; firstLine: number; lastLine: number }, text: string): void;
  undo(): void;
  redo(): void;
  save(): void;
}

// Typing after a pause this long is undone separately.
const burstMilliseconds = 900;

function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Sending a large file whole would take longer than the core needs to load it. */
function changedLines({ changes, startState, state }: ViewUpdate): { firstLine: number; lastLine: number; text: string } {
  let [from, to] = [startState.doc.length, 0];
  changes.iterChangedRanges((start, end) => ([from, to] = [Math.min(from, start), Math.max(to, end)]));
  const [first, last] = [startState.doc.lineAt(from), startState.doc.lineAt(to)];
  return { firstLine: first.number, lastLine: last.number, text: state.doc.sliceString(first.from, last.to + state.doc.length - startState.doc.length) };
}

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;
  private name?: string;
  private burst = 0;
  private typedAt = 0;

  constructor(parent: HTMLElement, keys: KeyHelp[], actions: EditorActions) {
    const bind = (key: string, action: 'undo' | 'redo' | 'save'): { key: string; run: () => boolean } => ({
      key,
      run: () => {
        this.typedAt = 0;
        actions[action]();
        return true;
      },
    });
    this.extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      search({ top: true }),
      highlightSelectionMatches(),
      iniLanguage,
      keyHelp(keys),
      editorTheme,
      keymap.of([bind('Mod-z', 'undo'), bind('Mod-Shift-z', 'redo'), bind('Mod-y', 'redo'), bind('Mod-s', 'save'), ...searchKeymap, ...standardKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'INI text', 'tabindex': '0' }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged || !this.name || update.transactions.some((each) => each.annotation(Transaction.remote))) return;
        if (performance.now() - this.typedAt > burstMilliseconds) this.burst++;
        this.typedAt = performance.now();
        const { text, ...lines } = changedLines(update);
        actions.edit({ name: this.name, burst: this.burst, ...lines }, text);
      }),
    ];
    this.view = new EditorView({ parent });
  }

  /** A new text for the same file is brought in as one change, so that the view keeps its place. */
  show(name: string, text: string): void {
    if (name !== this.name) {
      this.name = name;
      this.view.setState(EditorState.create({ doc: text, extensions: [this.extensions, EditorState.readOnly.of(name === '')] }));
      return;
    }
    const changes = changeBetween(this.view.state.doc.toString(), text);
    if (changes.from === changes.to && changes.insert === '') return;
    this.view.dispatch({ changes, selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true, annotations: Transaction.remote.of(true) });
  }

  goToLine(number: number, { focus = false } = {}): void {
    const line = this.line(number);
    this.view.dispatch({ selection: { anchor: line.to }, effects: EditorView.scrollIntoView(line.from, { y: 'center' }) });
    if (focus) this.view.focus();
  }

  mark(marks: SourceMark[]): void {
    this.view.dispatch(setDiagnostics(this.view.state, marks.map(({ line: number, column, endColumn, severity, message, rule }) => {
      const line = this.line(number);
      const end = line.from + (line.text.split(';')[0] ?? '').trimEnd().length;
      // Columns count code points. A finding with no range is marked up to the line's comment.
      const offsetOf = (at: number): number => line.from + Array.from(line.text).slice(0, Math.max(at - 1, 0)).join('').length;
      const to = endColumn > column ? offsetOf(endColumn) : end;
      return { from: Math.min(offsetOf(column), to), to, severity, message, source: rule };
    })));
  }

  private line(number: number): { from: number; to: number; text: string } {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
