// Finds a page's INI blocks, in plain markup and in that of Starlight's Expressive Code, and pairs rules with art.
import type { Open } from './messages.ts';
import { read, type Reading, roleCalled } from './playable.ts';

export interface Block extends Reading {
  /** The block with its frame and title. */
  whole: Element;
  name: string;
  text: string;
  partner?: Block;
  /** On a key's page. */
  page?: Pick<Open, 'key' | 'kind'>;
  caption?: string;
}

const markedAsIni = '[class~=language-ini i],[class~=lang-ini i],.highlight-ini,code.ini,[data-language=ini i],[data-lang=ini i]';

function textIn(pre: Element): string {
  // Expressive Code has an element for each line, and no line breaks.
  if (pre.querySelector('.ec-line')) return [...pre.querySelectorAll('.ec-line:not(.del) .code')].map((line) => line.textContent.trimEnd()).join('\n');
  const copy = pre.cloneNode(true) as Element;
  for (const lineBreak of copy.querySelectorAll('br')) lineBreak.replaceWith('\n');
  return copy.textContent;
}

export function blockIn(pre: Element): Block {
  const text = textIn(pre).replaceAll('\xA0', ' ');
  const frame = pre.closest('figure');
  const figure = frame?.querySelectorAll('pre').length === 1 ? frame : null;
  const labels = ['title', 'data-title', 'data-filename'].flatMap((name) => [pre, pre.querySelector('code')].map((each) => each?.getAttribute(name)));
  const firstComment = /^\s*;\s*(\S+\.ini)\s*\n/i.exec(text)?.[1];
  const title = [...labels, figure?.querySelector('figcaption')?.textContent, firstComment].find((each) => each?.trim()) ?? '';
  const titled = roleCalled(title);
  const reading = read(text, titled);
  // The core tells a file's role by its name, or else by its content.
  const fileName = /[\w-]+\.(ini|map|mpr)\b/i.exec(title)?.[0];
  const name = fileName && roleCalled(fileName) === titled ? fileName : `${titled ?? 'example'}.ini`;
  const wrapper = pre.parentElement?.closest(markedAsIni);
  return { ...reading, text, name, whole: pre.closest('.expressive-code') ?? figure ?? wrapper ?? pre };
}

const mentions = (block: Block, other: Block): boolean => {
  const words = new Set(block.text.toUpperCase().split(/[\s=,;[\]]+/));
  return other.sections.some((section) => words.has(section.toUpperCase()));
};

/** Neighbours are a rules block and an art block with no heading or other code between them. */
export function findBlocks(): Block[] {
  const run = [...document.querySelectorAll('pre,h1,h2,h3,h4,h5,h6')].map((element) => {
    const isIni = element.matches('pre') && (element.closest(markedAsIni) ?? element.querySelector(markedAsIni));
    return isIni && !element.closest('tick-scope,[data-tickscope=off]') ? blockIn(element) : undefined;
  });
  // Those that name the same thing go first, so that a lone block does not take half of the next pair.
  for (const strictly of [true, false]) {
    run.forEach((block, index) => {
      const next = run[index + 1];
      if (!block?.role || !next?.role || block.role === next.role || block.partner || next.partner) return;
      const areTitled = block.name !== 'example.ini' && next.name !== 'example.ini';
      if (strictly ? mentions(block, next) || mentions(next, block) : areTitled) [block.partner, next.partner] = [next, block];
    });
  }
  return run.filter((block) => block !== undefined);
}

/** The first block is the one whose subject is played. */
export function exampleOf(blocks: Block[]): Open {
  const files: Record<string, string> = {};
  for (const [index, { name, text }] of blocks.entries()) files[name in files ? name.replace('.', ` ${index + 1}.`) : name] = text;
  return { type: 'open', scenario: { version: 1, files }, file: blocks[0]?.name, complete: true, ...blocks[0]?.page };
}
