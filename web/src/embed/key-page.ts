// embed-keys.js, which embed.js loads on a key's page of the OpenTS manual (docs/embedding.md has that markup).
// It tells each block the page's key, marks that key's lines, and offers the key's own example where no block plays.
import type { Block } from './blocks.ts';
import { listKeysByKind } from './known-keys.ts';
import type { KeyPage } from './run-buttons.ts';

const keysByKind = listKeysByKind();
const mark = 'tickscope-key';
const scopeSelector = '.ots-key-scope';
const sheet = new CSSStyleSheet();
sheet.replaceSync(`::highlight(${mark}){background:#1fa59644}`);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

function pageKey(): string | undefined {
  const slug = /\/keys\/(\w+)(\/|\.html|\/index\.html)?$/.exec(location.pathname)?.[1];
  if (!slug && !document.querySelector(scopeSelector)) return undefined;
  const names = [slug, document.querySelector('h1#_top, h1')?.textContent.trim()].map((name) => name?.toLowerCase());
  return Object.values(keysByKind).flat().find((key) => names.includes(key.toLowerCase()));
}

/** Those of the scope's kinds that read the key. Undefined if it does not say which it is about. */
function kindsOf(scope: Element | null, key: string): string[] | undefined {
  const list = scope?.querySelector('.ots-typelist');
  if (!list) return undefined;
  // The names may be elements with nothing between them.
  const named: string[] = list.textContent.toLowerCase().replaceAll('vehicletype', 'unittype').match(/[a-z]+?type/g) ?? [];
  return Object.keys(keysByKind).filter((kind) => keysByKind[kind]?.includes(key) && (kind === 'global' || named.includes(kind)));
}

/** The host's elements stay as they are: a highlight only paints. */
function linesWith(key: string, block: Element): Range[] {
  const pattern = new RegExp(`(?<=^[ \\t]*)${key}[ \\t]*=.*`, 'gim');
  const lines = [...block.querySelectorAll('.ec-line:not(.del) .code')];
  return (lines.length > 0 ? lines : [block.querySelector('pre') ?? block]).flatMap((holder) => [...holder.textContent.matchAll(pattern)].map((match) => {
    const range = new Range();
    const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    const [start, end] = [match.index, match.index + match[0].length];
    for (let passed = 0; passed < end && walker.nextNode(); passed += (walker.currentNode as Text).length) {
      if (passed <= start) range.setStart(walker.currentNode, Math.min(start - passed, (walker.currentNode as Text).length));
      range.setEnd(walker.currentNode, Math.min(end - passed, (walker.currentNode as Text).length));
    }
    return range;
  }));
}

function offer(within: Element | null, key: string, kind?: string): Block[] {
  const whole = [...within?.children ?? []].filter((child) => !child.matches('.tickscope-bar')).at(-1) ?? document.querySelector('h1');
  return whole ? [{ whole, name: 'example.ini', text: `; ${key}`, sections: [], role: undefined, playable: true, page: { key, kind }, caption: `an example of ${key} in Tickscope` }] : [];
}

const keyPage: KeyPage = (blocks) => {
  const key = pageKey();
  if (!key) return;
  const lines = blocks.flatMap((block) => {
    const kinds = kindsOf(block.whole.closest(scopeSelector), key);
    if (kinds?.length === 0) return [];
    const found = linesWith(key, block.whole);
    block.page = { key, kind: kinds?.join(' ') };
    block.playable ||= found.length > 0 && block.sections.length > 0;
    return block.playable ? found : [];
  });
  const playable = blocks.filter((block) => block.playable).map((block) => block.whole.closest(scopeSelector));
  const scopes = [...document.querySelectorAll(scopeSelector)].filter((scope) => kindsOf(scope, key)?.length);
  // Text that is common to all scopes lies outside them.
  const bare = playable.includes(null) ? [] : scopes.filter((scope) => !playable.includes(scope));
  blocks.push(...bare.flatMap((scope) => offer(scope, key, kindsOf(scope, key)?.join(' '))));
  if (playable.length + scopes.length === 0) blocks.push(...offer(document.querySelector('.sl-markdown-content'), key));
  if ('highlights' in CSS) CSS.highlights.set(mark, new Highlight(...lines));
};

Object.assign(document.currentScript ?? {}, { keyPage });
