// Tickscope's embedding interface: the messages between a host page and player.html, and the <tick-scope> element.
// Version 1. Fields and message types may be added, so ignore those that you do not know.

/** Every message carries this, as `tickscope`. */
export type Version = 1;

export type Kind = 'building' | 'anim' | 'particle' | 'particle-system' | 'voxel-anim' | 'aircraft' | 'infantry' | 'vehicle';
export interface Subject { kind: Kind; id: string }

/** One of these, or the id of one of the subject's calculations. */
export type View = 'calculation' | 'keys' | 'timeline' | 'speeds' | 'distance' | 'stage' | 'moment' | (string & {});

/** A scenario document. Here its subject may be left out, and is then the first that its files define. */
export interface Scenario {
  version: number;
  files: Record<string, string>;
  subject?: Subject;
  [field: string]: unknown;
}

export interface Open {
  type: 'open';
  /** A scenario, its JSON text, or the bytes of its file. */
  scenario?: Scenario | string | Uint8Array;
  /** Instead of `scenario`: a share link, or the part of one from "#s=" on. */
  link?: string;
  /** What errors call the scenario. */
  name?: string;
  /** An ID, or "kind:ID". */
  subject?: string;
  /** The file in which to look for a subject first. */
  file?: string;
  /** Adds what a scenario without a subject needs to play. With a `key` and no sections, it is that key's own example. */
  complete?: boolean;
  /** The key to show: its line is marked, and can be changed and left out. */
  key?: string;
  /** Where several kinds read the keys: "particle", or as the manual says it, "ParticleType". */
  kind?: string;
  speed?: number;
  view?: View;
  frame?: number;
  playing?: boolean;
  pace?: number;
  /** Where an earlier player left off. The rest is then what "Reset the example" goes back to. */
  resume?: Pick<Open, 'scenario' | 'frame' | 'playing' | 'pace'>;
}

/** From the host to the player. */
export type Command =
  | Open
  | { type: 'play' }
  | { type: 'pause' }
  | { type: 'step'; frames?: number }
  | { type: 'seek'; frame: number }
  | { type: 'speed'; speed: number }
  | { type: 'select'; subject: string }
  | { type: 'view'; view: View }
  | { type: 'theme'; theme: 'light' | 'dark' }
  | { type: 'report' };

export interface State {
  type: 'state';
  subject: Subject;
  subjects: Subject[];
  /** GameSpeed, in this game frame. */
  speed: number;
  view: View;
  frame: number;
  playing: boolean;
  /** Below 1 is slow motion. */
  pace: number;
  /** Why the game would stop in this frame. */
  halt: string | null;
  calculations: { id: string; result: number | null; summary: string }[];
}

/** From the player to the host. */
export type Report =
  | { type: 'ready' }
  | State
  | { type: 'scenario'; scenario: Scenario }
  | { type: 'height'; height: number }
  | { type: 'error'; message: string };

export type Message<Body extends Command | Report> = Body & { tickscope: Version };

export interface TickScopeElement extends HTMLElement {
  /** The latest state that the player reported. */
  readonly state: State | undefined;
  /** Starts the player if need be. */
  send(command: Command): void;
}

declare global {
  interface HTMLElementTagNameMap { 'tick-scope': TickScopeElement }
  interface HTMLElementEventMap { tickscope: CustomEvent<Message<Report>> }
}
