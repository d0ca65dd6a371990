// Whether INI text holds something to play, judged without the core, which is not downloaded until the reader asks.
// tests/browser/embed.test.mjs holds these lists against the core's key tables.

export type Role = 'rules' | 'art';

const onBothSides = 'Normalized IsMeteor MaxXYVel MinZVel BounceAnim ExpireAnim TrailerAnim';

/** The keys that, in a file of that role, show a section to be something that plays. */
export const playableKeys: Record<Role, string[]> = {
  art: `${onBothSides} Rate RandomRate Start End LoopStart LoopEnd LoopCount RandomLoopDelay PingPong Reverse Next
    TrailerSeperation Translucent Translucency TranslucencyDetailLevel DetailLevel Bouncer Elasticity Spawns
    IsFlamingGuy RunningFrames DamageRate MiddleFrame ExplosionDamage StartAnims MiddleAnims EndAnims SpawnsParticle
    AnimIdle AnimActive AnimAux1 AnimAux2 Buildup DemandLoadBuildup GateStages DeployingAnim DoorAnim DoorStages
    UnderDoorAnim ChargeAnim SiloDamage ActiveAnim ActiveAnimTwo ActiveAnimThree ActiveAnimFour SpecialAnim
    SpecialAnimTwo SpecialAnimThree PreProductionAnim ProductionAnim PowerUp1Anim PowerUp2Anim PowerUp3Anim
    Sequence WalkFrames FiringFrames`.split(/\s+/),
  rules: `${onBothSides} Duration MaxZVel MinAngularVelocity MaxAngularVelocity Gate NukeSilo TurretAnim
    BehavesLike StateAIAdvance StartStateAI EndStateAI FinalDamageState DeleteOnStateLimit Deacc MaxEC MaxDC
    Translucent25State Translucent50State WindEffect NextParticle XVelocity YVelocity ZVelocityRange MinZVelocity
    ColorList HoldsWhat SpawnFrames Slowdown SpawnCutoff SpawnRadius ParticleCap SparkSpawnFrames
    ParticlesPerCoord SpiralRadius ROF AnimationRate`.split(/\s+/),
};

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
