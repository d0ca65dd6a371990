// One player on the host's page. A browser allows only so many WebGL contexts, so only a few players have a live
// frame at a time. The others keep their height and what they last reported, and carry on from it.
import type { Command, Message, Open, Report, Scenario, State } from './messages.ts';
import { make } from './style.ts';

const mostLoaded = 6;
const usualHeight = 480;
// Scrolling straight past a player should not start it.
const millisecondsInView = 150;

const script = (document.currentScript ?? document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;
export const address = new URL('player.html', script.src);

/** The longest unused comes first. */
const loaded = new Set<Frame>();

export class Frame {
  readonly box = make('div', { className: 'tickscope-box' });
  state?: State;
  readonly #load: () => Open | Promise<Open>;
  readonly #watcher: IntersectionObserver;
  #example?: Promise<Open>;
  #scenario?: Scenario;
  #iframe?: HTMLIFrameElement;
  #theme?: 'light' | 'dark';
  /** Commands wait here until the player has been given its example. */
  #waiting?: Command[] = [];
  #inView = false;

  /** `load` is called once, when the player is first needed. */
  constructor(load: () => Open | Promise<Open>) {
    this.#load = load;
    this.#setHeight(usualHeight);
    this.#offer('Load');
    let timer: number | undefined;
    this.#watcher = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting === true;
      clearTimeout(timer);
      if (this.#inView) timer = window.setTimeout(() => this.activate(), millisecondsInView);
    }, { rootMargin: '100px' });
    this.#watcher.observe(this.box);
  }

  activate(): void {
    if (!this.box.isConnected) return;
    loaded.delete(this);
    if (!this.#iframe) {
      const others = [...loaded];
      const idlest = others.find((other) => !other.#inView) ?? others[0];
      if (idlest && others.length >= mostLoaded) idlest.#unload();
      this.#iframe = make('iframe', { title: 'Tickscope player', src: `${address.href}?theme=${this.#theme = this.#hostTheme()}` });
      this.#iframe.setAttribute('scrolling', 'no');
      const hadFocus = this.box.matches(':focus-within');
      this.box.replaceChildren(this.#iframe);
      if (hadFocus) this.#iframe.focus();
      (this.#example ??= (async () => this.#load())()).catch((error: unknown) => this.#fail(error));
    }
    loaded.add(this);
  }

  send(command: Command): void {
    if (command.type === 'open') {
      this.#example = Promise.resolve(command);
      if (this.#waiting) this.#scenario = undefined;
    }
    if (this.#waiting) this.#waiting.push(command);
    else this.#post(command);
    this.activate();
  }

  close(): void {
    this.#unload();
    this.#watcher.disconnect();
    this.box.remove();
  }

  followTheme(): void {
    if (!this.box.isConnected) this.#unload();
    const theme = this.#hostTheme();
    if (theme !== this.#theme && !this.#waiting) this.#post({ type: 'theme', theme: this.#theme = theme });
  }

  receive({ source, origin, data }: MessageEvent<Message<Report> | null>): void {
    if (source !== this.#iframe?.contentWindow || origin !== address.origin || data?.tickscope !== 1) return;
    if (data.type === 'ready') this.#example?.then((example) => this.#open(example), (error: unknown) => this.#fail(error));
    if (data.type === 'height') this.#setHeight(data.height);
    if (data.type === 'scenario') this.#scenario = data.scenario;
    if (data.type === 'state') this.state = data;
    if (data.type === 'error' && !this.state) this.#setHeight(140);
    this.#dispatchReport(data);
  }

  // Also after the host has moved the frame, which reloads it.
  #open(example: Open): void {
    const [scenario, state, waiting] = [this.#scenario, this.state, this.#waiting ?? []];
    this.#waiting = undefined;
    this.#post({ ...example, resume: scenario && state && { scenario, frame: state.frame, playing: state.playing, pace: state.pace } });
    for (const command of waiting) this.#post(command);
    this.followTheme();
  }

  #unload(): void {
    loaded.delete(this);
    this.#iframe = undefined;
    this.#waiting ??= [];
    // It shows when more players are in view at once than can be loaded.
    this.#offer('Resume');
  }

  // Tab stops here, which scrolls it into view and so loads the player.
  #offer(textContent: string): void {
    this.box.replaceChildren(make('button', { type: 'button', textContent, onclick: () => this.activate() }));
  }

  #fail(error: unknown): void {
    if (!this.#iframe) return;
    const { message } = error as Error;
    this.#unload();
    this.#watcher.disconnect();
    this.box.style.height = '';
    this.box.replaceChildren(make('p', { role: 'alert', textContent: `This example cannot be played: ${message}` }));
    this.#dispatchReport({ tickscope: 1, type: 'error', message });
  }

  // Light text means a dark page, however the host arrived at it. The sheet repeats its colour in sRGB, from 0 to 1.
  #hostTheme(): 'light' | 'dark' {
    const holder = (this.box.parentNode as Partial<ShadowRoot> | null)?.host ?? this.box;
    const declared = (holder.closest<HTMLElement>('[data-theme]') ?? document.documentElement).dataset.theme;
    if (declared === 'light' || declared === 'dark') return declared;
    const [red = 0, green = 0, blue = 0] = getComputedStyle(this.box).outlineColor.match(/[\d.]+/g)?.map(Number) ?? [];
    return red + green + blue > 1.5 ? 'dark' : 'light';
  }

  #setHeight(height: number): void {
    this.box.style.height = `${height}px`;
  }

  #post(command: Command): void {
    this.#iframe?.contentWindow?.postMessage({ tickscope: 1, ...command }, address.origin);
  }

  #dispatchReport(detail: Message<Report>): void {
    this.box.dispatchEvent(new CustomEvent('tickscope', { detail, bubbles: true, composed: true }));
  }
}

export const followThemes = (): void => loaded.forEach((frame) => frame.followTheme());
export const receiveMessages = (event: MessageEvent<Message<Report> | null>): void => loaded.forEach((frame) => frame.receive(event));
