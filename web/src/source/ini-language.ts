// Highlighting for INI text, and completion and hover help from the core's table of keys.
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { KeyHelp } from '../protocol.ts';

export const iniLanguage: Extension = [
  StreamLanguage.define({
    token(stream) {
      if (stream.sol() && stream.match(/^\s*\[[^\]]*\]/)) return 'heading';
      if (stream.sol() && stream.match(/^[^=;]+(?==)/)) return 'propertyName';
      if (stream.eat('=')) return 'operator';
      if (stream.match(/^[^;]+/)) return stream.string.includes('=') ? 'string' : null;
      stream.skipToEnd();
      return 'comment';
    },
  }),
  syntaxHighlighting(HighlightStyle.define([
    { tag: tags.heading, color: 'var(--violet)' },
    { tag: tags.string, color: 'var(--accent)' },
    { tag: [tags.comment, tags.operator], color: 'var(--faint)' },
  ])),
];

function helpCard(rows: KeyHelp[]): HTMLElement {
  const card = Object.assign(document.createElement('div'), { className: 'key-help' });
  const add = (tag: string, textContent: string): HTMLElement => card.appendChild(Object.assign(document.createElement(tag), { textContent }));
  for (const [index, row] of rows.entries()) {
    add('small', `${row.kinds.join(', ') || 'global'} · ${row.file} [${row.section}]${row.default && ` · default ${row.default}`}`);
    add('p', row.help);
    if (row.manual !== rows[index + 1]?.manual) Object.assign(add('a', 'The manual\'s page'), { href: row.manual, target: '_blank', rel: 'noopener' });
  }
  return card;
}

export function keyHelp(keys: KeyHelp[]): Extension {
  const byName = new Map<string, KeyHelp[]>();
  for (const key of keys) byName.set(key.name, [...byName.get(key.name) ?? [], key]);

  function complete(context: CompletionContext): CompletionResult | null {
    const line = context.state.doc.lineAt(context.pos);
    const typed = /^\s*(\w*)$/.exec(line.text.slice(0, context.pos - line.from))?.[1];
    if (typed === undefined || (typed === '' && !context.explicit)) return null;
    const equals = line.text.includes('=') ? '' : '=';
    const options = [...byName].map(([label, rows]) => ({ label, apply: label + equals, info: () => helpCard(rows) }));
    return { from: context.pos - typed.length, options, validFor: /^\w*$/ };
  }

  function hover(view: EditorView, position: number): Tooltip | null {
    const line = view.state.doc.lineAt(position);
    const [, lead = '', name = ''] = /^(\s*)(\w+)\s*=/.exec(line.text) ?? [];
    const [from, rows] = [line.from + lead.length, byName.get(name)];
    if (!rows || position > from + name.length) return null;
    return { pos: from, end: from + name.length, create: () => ({ dom: helpCard(rows) }) };
  }

  return [autocompletion({ override: [complete], icons: false }), hoverTooltip(hover)];
}
