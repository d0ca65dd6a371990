// <tick-scope>: a player for a scenario at an address, for the INI text inside the element, or for a key.
import { blockIn, exampleOf } from './blocks.ts';
import { Frame } from './frame.ts';
import type { Command, Open, State, TickScopeElement } from './messages.ts';
import { make, sheet } from './style.ts';

async function fetched(address: string): Promise<Open> {
  const failure = (cause: string): Error => new Error(`${address} could not be loaded: ${cause}.`);
  const response = await fetch(address).catch(() => {
    throw failure('the address is wrong, or its server does not let this site read it');
  });
  if (!response.ok) throw failure(`the server answered ${response.status}`);
  return { type: 'open', scenario: new Uint8Array(await response.arrayBuffer()), name: address };
}

export class TickScope extends HTMLElement implements TickScopeElement {
  static readonly observedAttributes = ['src', 'subject', 'speed', 'view', 'key', 'kind'];
  readonly #root = this.attachShadow({ mode: 'open' });
  #frame?: Frame;
  #isRead = false;

  get state(): State | undefined {
    return this.#frame?.state;
  }

  send(command: Command): void {
    this.#frame?.send(command);
  }

  connectedCallback(): void {
    if (!this.#frame) this.#start();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#isRead || value === before) return;
    if (['src', 'key', 'kind'].includes(name) || !value || !this.state) this.#start();
    else this.send({ type: name === 'subject' ? 'select' : name, [name]: value } as Command);
  }

  #start(): void {
    this.#isRead = false;
    this.#frame?.close();
    this.#frame = new Frame(() => this.#load());
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame.box);
  }

  async #load(): Promise<Open> {
    // With the script in the head, the element's text may not have been parsed yet.
    if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
    this.#isRead = true;
    const [src, subject, speed, view, key, kind] = TickScope.observedAttributes.map((name) => this.getAttribute(name)?.trim()).map((value) => value === '' ? undefined : value);
    const calm = this.hasAttribute('paused') || matchMedia('(prefers-reduced-motion: reduce)').matches;
    // The player reads the speed's digits, and quotes anything else in its error.
    return { ...await this.#source(src, key), key, kind, subject, speed: speed as Open['speed'], view, playing: calm ? false : undefined };
  }

  #source(src?: string, key?: string): Open | Promise<Open> {
    if (src) return src.includes('#s=') ? { type: 'open', link: src } : fetched(src);
    if (!key && !this.textContent.trim()) throw new Error('<tick-scope> needs a src, or INI text inside it.');
    const blocks = [...this.querySelectorAll('pre')];
    return exampleOf((blocks.length > 0 ? blocks : [make('pre', { textContent: this.textContent })]).map(blockIn));
  }
}
