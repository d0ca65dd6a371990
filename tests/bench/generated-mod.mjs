// A mod about as large as Yuri's Revenge, and like it in that most keys are not Tickscope's and many lines have comments.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const section = (name, lines) => `[${name}]\r\n${lines.join('\r\n')}\r\n\r\n`;
const list = (name, ids) => section(name, ids.map((id, index) => `${index}=${id}`));

const stems = ['Sight', 'Cost', 'Points', 'Armor', 'Owner', 'Threat', 'Voice', 'Crew', 'Adjacent', 'Height', 'Cameo', 'Zone'];
const endings = ['', 'Bonus', 'Override', 'Class', 'Limit'];
function otherKeys(count, seed) {
  return times(count, (index) => {
    const round = Math.floor(index / stems.length);
    const key = stems[(index + seed) % stems.length] + endings[round % endings.length] + (round < endings.length ? '' : round);
    const value = ['yes', String(seed * index % 997), 'GDI,Nod', '0.25'][(index + seed) % 4];
    return `${key}=${value}${(index + seed) % 3 === 0 ? '\t; as it was in the first release' : ''}`;
  });
}

/** Writes rules.ini and art.ini. Each group holds a building with two attachments, a unit, a weapon, a flame and its system. */
export function writeMod(folder, groups = 400) {
  const ids = (prefix) => times(groups, (index) => prefix + index);
  const body = (name, own, others, seed) => section(name, [...own, ...otherKeys(others, seed)]);
  const rules = [
    section('General', ['BuildupTime=.06', 'WindDirection=1']),
    list('BuildingTypes', ids('HALL')),
    list('VehicleTypes', ids('TANK')),
    list('Particles', ids('FLAME')),
    list('ParticleSystems', ids('JET')),
    list('Animations', [...ids('DISH'), ...ids('LAMP')]),
    ...times(groups, (n) => [
      body(`HALL${n}`, [`Name=Hall ${n}`, 'Strength=800', 'Power=-40', 'Powered=yes'], 30, n),
      body(`TANK${n}`, [`Name=Tank ${n}`, `Primary=GUN${n}`], 36, n),
      body(`GUN${n}`, ['Range=4.25', 'UseFireParticles=yes', `AttachedParticleSystem=JET${n}`], 8, n),
      body(`JET${n}`, ['BehavesLike=Fire', `HoldsWhat=FLAME${n}`, 'SpawnFrames=3', 'Lifetime=45'], 2, n),
      body(`FLAME${n}`, ['BehavesLike=Fire', 'Normalized=yes', 'Velocity=28', 'FinalDamageState=14', 'EndStateAI=19', 'DeleteOnStateLimit=yes', 'MaxEC=300'], 2, n),
    ].join('')),
  ];
  const art = [
    ...times(groups, (n) => [
      body(`HALL${n}`, ['AnimIdle=0,8,5', `Buildup=HALL${n}MK`, 'Foundation=2x2', `ActiveAnim=DISH${n}`, `ActiveAnimTwo=LAMP${n}`], 12, n),
      body(`DISH${n}`, [`Rate=${n % 10 === 0 ? 1000 : 300}`, 'Normalized=yes', 'LoopEnd=12', 'LoopCount=-1'], 4, n),
      body(`LAMP${n}`, ['Rate=150', n % 25 === 1 ? 'loopcount=-1' : 'LoopCount=-1'], 4, n),
    ].join('')),
  ];
  mkdirSync(folder, { recursive: true });
  return Object.entries({ rules, art }).map(([name, parts]) => {
    const path = join(folder, `${name}.ini`);
    writeFileSync(path, parts.join(''));
    return path;
  });
}
