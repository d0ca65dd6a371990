// The editor in the page's own colours, which page.css sets for both themes.
import { EditorView } from '@codemirror/view';

const control = { background: 'var(--raised)', color: 'var(--text)', border: '1px solid var(--hovered)', borderRadius: '6px' };

export const editorTheme = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '13px/1.55 var(--mono)' },
  '.cm-content': { caretColor: 'var(--accent)' },
  '.cm-gutters': { background: 'var(--panel)', color: 'var(--faint)', border: 'none' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'color-mix(in srgb, var(--accent) 12%, transparent)' },
  '.cm-activeLineGutter': { color: 'var(--text)' },
  '.cm-selectionMatch, .cm-searchMatch': { background: 'color-mix(in srgb, var(--warning) 28%, transparent)' },
  '.cm-panels': { background: 'var(--panel)', color: 'var(--text)', borderColor: 'var(--hovered)' },
  '.cm-textfield, .cm-button': { ...control, font: '12px var(--body)' },
  '.cm-panel.cm-search [name=close]': { color: 'var(--text)' },
  '.cm-tooltip': { ...control, maxWidth: '360px', font: '12.5px/1.4 var(--body)' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--accent-wash)', color: 'var(--accent)' },
  '.key-help': { 'padding': '6px 10px', '& p': { margin: '0 0 6px' }, '& small': { color: 'var(--dim)' }, '& a': { display: 'block', color: 'var(--accent)' } },
});
