// Whether INI text holds something to play, judged without the core, which is not downloaded until the reader asks.
import { listPlayableKeys } from './known-keys.ts';

export type Role = 'rules' | 'art';

const playableKeys = listPlayableKeys();

// Any program's settings may have these, so they tell only under a title that names the game's file.
const genericKey = /^(Start|End|Next|Reverse|Duration|Sequence)$/;
const voxelArt = /^\s*Voxel\s*=\s*y/m;
// In the rules, a mission has a Rate in minutes.
const entry = /^\s*(?!Rate\s*=\s*\d*\.)(\w+)\s*=/gm;

export interface Reading {
  sections: string[];
  playable: boolean;
  /** Undefined for text that mixes the two. */
  role: Role | undefined;
}

export function roleCalled(title: string): Role | undefined {
  if (/(^|[^a-z])art(fs|md)?([^a-z]|$)/i.test(title)) return 'art';
  return /rule|firestrm|\.(map|mpr)\b/i.test(title) ? 'rules' : undefined;
}

export function read(text: string, titled: Role | undefined): Reading {
  const [, ...parts] = text.split(/^\s*\[([^\]\n]+)\]/m);
  const sections = parts.filter((_part, index) => index % 2 === 0);
  const keys = parts.flatMap((body, index) => index % 2 && !voxelArt.test(body) ? [...body.matchAll(entry)].map((match) => match[1] ?? '') : []);
  // The game minds case, but a block may be there to show just that slip. A key of several words is unmistakable.
  const tells = (key: string, role: Role): boolean => playableKeys[role].some((known) => titled || /.[A-Z]/.test(known)
    ? known.toLowerCase() === key.toLowerCase()
    : known === key && !genericKey.test(key));
  if (titled) return { sections, playable: keys.some((key) => tells(key, titled)), role: titled };

  const art = keys.some((key) => tells(key, 'art'));
  const rules = keys.some((key) => tells(key, 'rules') && !tells(key, 'art'));
  const mixed = rules && keys.some((key) => tells(key, 'art') && !tells(key, 'rules'));
  return { sections, playable: art || rules, role: mixed ? undefined : art && !rules ? 'art' : 'rules' };
}
