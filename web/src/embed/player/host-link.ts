// The player's end of the messages in ../messages.ts. The core checks and carries out most commands.
import { type Core, reasonOf, textOf } from '../../core.ts';
import { hasLink, openLink } from '../../link.ts';
import type { Open, Report, Version } from '../messages.ts';

type Unchecked = Record<string, unknown>;

const version: Version = 1;
const mostBytes = 16 * 2 ** 20;

export class HostLink {
  private readonly core: Core;
  private readonly screen: HTMLElement;
  private readonly cover: HTMLElement;
  private readonly darkScheme = matchMedia('(prefers-color-scheme: dark)');
  private theme = new URLSearchParams(location.search).get('theme');
  /** The last "open" that succeeded, for resetting, and one whose outcome is not yet known. */
  private example?: Unchecked;
  private opening?: Unchecked;

  /** `cover` hides the canvas until an example is open, and says why if it cannot be. */
  constructor(core: Core, screen: HTMLElement, cover: HTMLElement) {
    this.core = core;
    this.screen = screen;
    this.cover = cover;
    this.showTheme();
    this.darkScheme.addEventListener('change', () => this.showTheme());
    core.on('player-report', (_message, json) => this.report(JSON.parse(textOf(json)) as Report));
    core.on('reset-player', () => this.tryCommand({ ...this.example, resume: undefined }));
    addEventListener('message', ({ source, data }: MessageEvent<Unchecked | null>) => {
      if (source === parent && parent !== window && data?.tickscope !== undefined) this.tryCommand(data);
    });
    addEventListener('hashchange', () => this.openOwnLink());
    this.openOwnLink();
  }

  report(report: Report): void {
    if (report.type === 'scenario') this.example = this.opening ?? this.example;
    if (report.type === 'scenario' || report.type === 'error') this.opening = undefined;
    if (report.type === 'height') this.screen.style.height = `${report.height}px`;
    if (report.type === 'state') this.cover.hidden = true;
    if (report.type === 'error' && !this.cover.hidden) Object.assign(this.cover, { role: 'alert', textContent: `This example cannot be played: ${report.message}` });
    // A frame's parent cannot be replaced while the frame lives, and it supplied all that is reported.
    if (parent !== window) parent.postMessage({ tickscope: version, ...report }, '*');
  }

  private openOwnLink(): void {
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (hasLink()) this.tryCommand({ tickscope: version, type: 'open', link: location.hash, playing: reducedMotion ? false : undefined });
    else if (parent === window) this.core.showError('', 'This is the player that other pages embed. Its address needs the part of a share link from "#s=" on.');
  }

  private tryCommand(command: Unchecked): void {
    try {
      this.execute(command);
    } catch (error) {
      this.core.showError('', reasonOf(error));
    }
  }

  private execute(command: Unchecked): void {
    if (command.tickscope !== version) throw new Error(`This player takes messages of version ${version}, not ${JSON.stringify(command.tickscope)}.`);
    // An attribute of <tick-scope> comes as text.
    if (typeof command.speed === 'string' && /^\d+$/.test(command.speed)) command.speed = Number(command.speed);
    if (command.type === 'open') this.open(command);
    else if (command.type === 'theme') this.setTheme(command.theme);
    else this.core.send({ type: 'player-command' }, JSON.stringify(command));
  }

  private setTheme(theme: unknown): void {
    if (theme !== 'light' && theme !== 'dark') throw new Error(`theme must be "light" or "dark", not ${JSON.stringify(theme)}`);
    this.theme = theme;
    this.showTheme();
  }

  private open(command: Unchecked): void {
    const { scenario, link, name, ...options } = command.resume instanceof Object ? { ...command.resume as Open['resume'], type: 'open', key: command.key } as Unchecked : command;
    const fragment = typeof link === 'string' ? /#s=.*/s.exec(link)?.[0] : undefined;
    if (scenario === undefined && fragment === undefined) throw new Error('"open" needs a scenario, or a link with "#s=" in it.');
    if (scenario instanceof Uint8Array && scenario.length > mostBytes) throw new Error(`${typeof name === 'string' ? name : 'The example'} could not be loaded: it is over the 16 MB limit.`);
    this.opening = command;
    this.core.send({ type: 'player-command' }, JSON.stringify(options));
    if (scenario !== undefined) {
      const json = typeof scenario === 'string' || scenario instanceof Uint8Array ? scenario : JSON.stringify(scenario);
      this.core.send({ type: 'scenario', name: typeof name === 'string' ? name : 'the example' }, json);
      return;
    }
    openLink(this.core, fragment);
  }

  private showTheme(): void {
    const dark = this.theme === null ? this.darkScheme.matches : this.theme === 'dark';
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    this.core.send({ type: 'theme', dark });
  }
}
