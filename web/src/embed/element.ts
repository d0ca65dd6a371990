// <tick-scope>: a player for a scenario at an address, or for the INI text inside the element.
import { blockIn, exampleOf } from './blocks.ts';
import { Frame } from './frame.ts';
import type { Command, Open, State, TickScopeElement } from './messages.ts';
import { make, sheet } from './style.ts';

const mostBytes = 16 * 2 ** 20;

async function fetched(address: string): Promise<Open> {
  const failure = (cause: string): Error => new Error(`${address} could not be loaded: ${cause}.`);
  const response = await fetch(address).catch(() => {
    throw failure('the address is wrong, or its server does not let this site read it');
  });
  if (!response.ok) throw failure(`the server answered ${response.status}`);
  const body = new Uint8Array(await response.arrayBuffer());
  if (body.length > mostBytes) throw failure('it is over the 16 MB limit');
  return { type: 'open', scenario: body, name: address };
}

// What is not a number goes on as text, for the player to quote in its error.
const speedIn = (text: string): number => (/^\d+$/.test(text) ? Number(text) : text) as number;

export class TickScope extends HTMLElement implements TickScopeElement {
  static readonly observedAttributes = ['src', 'subject', 'speed', 'view'];
  private readonly root = this.attachShadow({ mode: 'open' });
  private frame?: Frame;
  private isRead = false;

  get state(): State | undefined {
    return this.frame?.state;
  }

  send(command: Command): void {
    this.frame?.send(command);
  }

  connectedCallback(): void {
    if (!this.frame) this.start();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.isRead || value === before) return;
    if (name === 'src' || !value || !this.state) this.start();
    else this.send(name === 'speed' ? { type: 'speed', speed: speedIn(value) } : name === 'view' ? { type: 'view', view: value } : { type: 'select', subject: value });
  }

  private start(): void {
    this.isRead = false;
    this.frame?.close();
    this.frame = new Frame(() => this.load());
    this.root.adoptedStyleSheets = [sheet];
    this.root.append(this.frame.box);
  }

  private async load(): Promise<Open> {
    // With the script in the head, the element's text may not have been parsed yet.
    if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
    this.isRead = true;
    const [src, subject, speed, view] = TickScope.observedAttributes.map((name) => this.getAttribute(name)?.trim()).map((value) => value === '' ? undefined : value);
    const calm = this.hasAttribute('paused') || matchMedia('(prefers-reduced-motion: reduce)').matches;
    return { ...await this.source(src), subject, speed: speed === undefined ? speed : speedIn(speed), view, playing: calm ? false : undefined };
  }

  private source(src: string | undefined): Open | Promise<Open> {
    if (src) return src.includes('#s=') ? { type: 'open', link: src } : fetched(src);
    if (!this.textContent.trim()) throw new Error('<tick-scope> needs a src, or INI text inside it.');
    const blocks = [...this.querySelectorAll('pre')];
    return exampleOf((blocks.length > 0 ? blocks : [make('pre', { textContent: this.textContent })]).map(blockIn));
  }
}
