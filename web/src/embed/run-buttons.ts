// Keeps a Run button under each INI block that holds something playable, as the page's content comes and goes.
import { type Block, exampleOf, findBlocks } from './blocks.ts';
import { address, Frame } from './frame.ts';
import { make } from './style.ts';

class Bar {
  // Starlight leaves the margins of whatever is "not-content" alone.
  readonly element = make('div', { className: 'tickscope-bar not-content' });
  readonly #caption = make('span', {});
  readonly #runButton = make('button', { type: 'button', textContent: 'Run', onclick: () => this.#run() });
  readonly #closeButton = make('button', { type: 'button', textContent: 'Close', ariaLabel: 'Close the player', onclick: () => {
    this.close();
    this.#runButton.focus();
  } });

  #blocks: Block[] = [];
  #frame?: Frame;

  constructor() {
    this.element.append(this.#runButton, this.#caption);
  }

  attachTo(block: Block): void {
    const blocks = block.partner ? [block, block.partner] : [block];
    // A framework may put another page's text into the same element.
    if (block.text !== this.#blocks[0]?.text) this.close();
    this.#blocks = blocks;
    const caption = block.caption ?? `in Tickscope${block.partner ? `, with the ${block.partner.role ?? ''} block` : ''}`;
    // Any change here brings another scan.
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
    if (!this.element.isConnected) block.whole.after(this.element);
  }

  close(): void {
    this.#frame?.close();
    this.#frame = undefined;
    this.#closeButton.remove();
  }

  #run(): void {
    this.close();
    this.#frame = new Frame(() => exampleOf(this.#blocks));
    this.element.append(this.#closeButton, this.#frame.box);
    this.#frame.activate();
  }
}

let bars = new Map<Element, Bar>();

/** What embed-keys.js hands over: it tells the blocks of a key's page their key, and may add one. */
export type KeyPage = (blocks: Block[]) => void;

let keyScript: HTMLScriptElement & { keyPage?: KeyPage } | undefined;

export function placeRunButtons(): void {
  if (location.pathname.includes('/keys/') || document.querySelector('.ots-key-scope')) {
    keyScript ??= document.head.appendChild(make('script', { src: new URL('embed-keys.js', address).href, onload: placeRunButtons }));
  }
  const blocks = findBlocks();
  keyScript?.keyPage?.(blocks);
  const before = bars;
  bars = new Map();
  for (const block of blocks) {
    if (!block.playable || bars.has(block.whole)) continue;
    const bar = before.get(block.whole) ?? new Bar();
    bars.set(block.whole, bar);
    bar.attachTo(block);
  }
  for (const [whole, bar] of before) {
    if (!bars.has(whole)) bar.close();
  }
  // Also the lifeless copies in a page that a router has brought back from its own cache.
  const kept = new Set<Element>([...bars.values()].map((bar) => bar.element));
  for (const element of document.querySelectorAll('.tickscope-bar')) {
    if (!kept.has(element)) element.remove();
  }
}
