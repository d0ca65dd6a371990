// Makes types and scenarios from tests/data/extremes.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

const table = JSON.parse(readFileSync(join(root, 'tests/data/extremes.json'), 'utf8'));
export const { bases } = table;

const lists = {
  'building': 'BuildingTypes',
  'anim': 'Animations',
  'particle': 'Particles',
  'particle-system': 'ParticleSystems',
  'voxel-anim': 'VoxelAnims',
  'weapon': 'Weapons',
  'vehicle': 'VehicleTypes',
  'infantry': 'InfantryTypes',
  'terrain': 'TerrainTypes',
  'warhead': 'Warheads',
};

// One way to write each value that a reader can give. The core's tests show that the other ways come to the same.
function valuesOf(reader) {
  const list = table.lists[reader];
  if (list) return list.usual.flatMap((_, field) => endsOf(list.field).map((value) => list.usual.with(field, value).join()));
  const readings = Object.entries(table.values[reader]);
  return readings.filter(([, read], i) => readings.findIndex(([, other]) => other === read) === i).map(([written]) => written);
}

function endsOf(reader) {
  if (reader.endsWith('byte')) return ['0', '-1', '127', '-128'];
  return reader === 'integer' ? ['0', '-1', '2147483647', '-2147483648'] : ['0', '-1', '1e38', '-1e38'];
}

const keysOf = (kind) => Object.entries(table.keys[kind]).flatMap(([reader, keys]) => keys.split(' ').map((key) => ({ key, reader })));
const linesOf = (key, value) => key.split('+').map((each) => `${each}=${value}`).join(' ');

export const singleChanges = (kind) => keysOf(kind).flatMap(({ key, reader }) => valuesOf(reader).map((value) => linesOf(key, value)));

function pairedChanges(kind) {
  const ends = (key) => endsOf(keysOf(kind).find((each) => each.key === key).reader).map((value) => linesOf(key, value));
  return (table.related[kind] ?? []).flatMap((pair) => {
    const [first, second] = pair.split(' ').map(ends);
    return first.flatMap((a) => second.map((b) => `${a} ${b}`));
  });
}

// The keys of a particle that only its system reads.
const heldChanges = singleChanges('particle').filter((line) => /^(Radius|NextParticle|.Velocity|MinZ|Velocity)/.test(line));

// A case is a base with a `change` to its own lines or the global ones, or a change to its particle (`held`), projectile
// (`shot`) or warhead (`bang`).
export const casesOf = (base) => [
  ...(base.kind === 'weapon' ? [...singleChanges('projectile').map((shot) => ({ ...base, shot })), ...singleChanges('warhead').map((bang) => ({ ...base, bang }))] : []),
  ...[...singleChanges(base.kind), ...pairedChanges(base.kind)].map((change) => ({ ...base, change })),
  ...(base.kind === 'particle-system' ? heldChanges.map((held) => ({ ...base, held })) : []),
].filter(({ change, held, shot, bang }) => new RegExp(base.uses ?? '').test(change ?? held ?? shot ?? bang));

// A scenario that holds all these cases, as the types T0, T1 and so on.
export function modOf(cases) {
  const files = { 'rules.ini': '[General]\nWindDirection=1\n', 'art.ini': '' };
  const shapes = {};
  const add = (kind, id, lines) => {
    shapes[id] = 8;
    if (lists[kind]) files['rules.ini'] += `[${lists[kind]}]\n${id}=${id}\n`;
    for (const line of lines.split(' ').filter(Boolean)) {
      const [, place, text] = line.match(/^(?:(\w+):)?(.*)$/);
      const section = { art: id, actions: `${id}DO` }[place] ?? place ?? id;
      files[place === 'art' || place === 'actions' ? 'art.ini' : 'rules.ini'] += `[${section}]\n${text}\n`;
    }
  };
  add('anim', 'PUFF', 'art:Rate=450');
  cases.forEach(({ kind, lines, change = '', held = '', shot = '', bang = '' }, i) => {
    const holds = kind === 'particle-system';
    const names = { 'particle-system': `HoldsWhat=P${i}`, 'infantry': `art:Sequence=T${i}DO`, 'weapon': `Projectile=S${i} Warhead=B${i}` };
    add(kind, `T${i}`, `${lines} ${names[kind] ?? ''} ${change}`);
    if (kind === 'weapon') {
      add('projectile', `S${i}`, `Image=S${i} Arcing=yes art:AnimHigh=1 art:Trailer=PUFF ${shot}`);
      add('warhead', `B${i}`, `AnimList=PUFF ${bang}`);
    }
    const particle = `${lines.split(' ')[0]} MaxEC=3 Radius=8 Velocity=5 ColorList=1,2,3,4,5,6`;
    if (holds) add('particle', `P${i}`, `${particle} NextParticle=LAST ${held}`);
  });
  if (cases.some(({ kind, lines }) => kind === 'weapon' || kind === 'particle-system' || lines.includes('=LAST'))) {
    add('particle', 'LAST', 'BehavesLike=Fire Normalized=yes Velocity=28 MaxEC=3');
    add('particle-system', 'JET', 'BehavesLike=Fire HoldsWhat=LAST Lifetime=2');
  }
  if (cases.some(({ lines }) => lines.includes('=GUN'))) add('weapon', 'GUN', 'ROF=2 Burst=2');
  const { engine } = cases[0];
  return { version: 1, ...(engine && { engine }), files, shapes, subject: { kind: cases[0].kind, id: 'T0' } };
}

const events = [
  { frame: 1, do: 'charge' },
  { frame: 1, do: 'open' },
  { frame: 2, do: 'launch' },
  { frame: 2, do: 'storage', stored: 2147483647 },
  { frame: 3, do: 'health', strength: 1 },
  { frame: 4, do: 'close' },
  { frame: 5, do: 'upgrade', id: 'T0' },
  { frame: 5, do: 'power', power: 'low' },
  { frame: 7, do: 'sell' },
];

const unitEvents = [{ frame: 1, do: 'attack' }, { frame: 4, do: 'move' }, { frame: 6, do: 'kill' }];
const eventsFor = { building: events, infantry: unitEvents, vehicle: unitEvents };

export const scenarioOf = (one, more = {}) => ({ ...modOf([one]), seed: 1, frames: 8, events: eventsFor[one.kind] ?? [], ...more });

// The ends of every number that a scenario holds for this kind.
export function scenarioChanges(kind) {
  const ends = [0, -1, 255, 2147483647, -2147483648];
  const counts = [1, 2147483647];
  const each = (values, make) => values.map(make);
  const setup = (values, ...fields) => fields.flatMap((field) => each(values, (value) => ({ setup: { [field]: value } })));
  const coords = (values) => values.flatMap((value) => [0, 1, 2].map((axis) => [9, 9, 9].with(axis, value)));
  const flies = [...setup(coords(ends.slice(3)), 'origin', 'target'), ...setup(ends, 'object_id')];
  const reloads = [...setup([-1e6, 0, 1e6], 'rof_bias'), ...setup([0, 2147483647], 'effect_turns')];
  const launched = setup(coords([-1e6, 1e6]), 'velocity');
  return [
    ...each([...ends, -2, 7, 8], (speed) => ({ speed })),
    ...each(ends, (speed) => ({ events: [{ frame: 1, do: 'speed', speed }] })),
    ...each([-(2 ** 53 - 1), 2 ** 53 - 1], (seed) => ({ seed })),
    ...each([0, 1, 32767], (count) => ({ shapes: { T0: count, PUFF: count } })),
    ...setup(ends, 'clock'),
    ...{
      'building': [...setup(counts, 'strength'), ...each(counts, (strength) => ({ events: [{ frame: 1, do: 'health', strength }] }))],
      'anim': [...setup(ends, 'start_delay', 'loop_multiplier'), ...launched],
      'particle': [...flies, ...setup(ends, 'lifetime_bonus'), ...setup([[-9], [9]], 'speed_jitter')],
      'particle-system': flies,
      'weapon': [...reloads, ...setup(counts, 'distance', 'height', 'flight_turns'), ...setup([-1e6, 1e6], 'firepower_bias')],
      'vehicle': reloads,
      'infantry': [...reloads, ...each(ends, (frames) => ({ events: [{ frame: 1, do: 'web', frames, stage: 2147483647 }] }))],
      'terrain': setup([[0], [999999]], 'rolls'),
      'voxel-anim': [...launched, ...setup(coords(ends.slice(3)), 'origin')],
    }[kind],
  ];
}
