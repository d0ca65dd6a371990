// The core's keys, as far as the embed must know them before the core is downloaded. They are functions, so that each
// script holds only the list that it uses. tests/browser/embed.test.mjs holds them against the core's key tables.

const words = (text: string): string[] => text.trim().split(/\s+/);
const joined = (starts: string, ends: string[]): string[] => words(starts).flatMap((start) => ends.map((end) => start + end));

/** Those that, in a file of that role, show a section to be something that plays. */
export function listPlayableKeys(): Record<'rules' | 'art', string[]> {
  const onBothSides = 'Normalized IsMeteor MaxXYVel MinZVel BounceAnim ExpireAnim TrailerAnim';

  return {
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
}

/** Those that have an example of their own, by the manual's name for their kind. */
export function listKeysByKind(): Record<string, string[]> {
  const placing = ['', 'Damaged', 'X', 'Y', 'ZAdjust', 'YSort'];
  const slots = [
    ...joined('ActiveAnim ActiveAnimTwo ActiveAnimThree ActiveAnimFour SpecialAnim SpecialAnimTwo SpecialAnimThree', [...placing, 'Powered', 'PoweredLight']),
    ...joined('PreProductionAnim ProductionAnim TurretAnim', placing),
    ...joined('PowerUp1 PowerUp2 PowerUp3', words('Anim DamagedAnim LocXX LocYY LocZZ YSort')),
  ];
  const ofUnits = words('WalkRate Normalized Primary Secondary Elite VeteranAbilities EliteAbilities Image Name');

  return {
    animtype: words(`
      Rate RandomRate Normalized Start End LoopStart LoopEnd LoopCount RandomLoopDelay PingPong Reverse Next Image Theater NewTheater
      DemandLoad Damage Warhead TrailerAnim TrailerSeperation Translucent Translucency TranslucencyDetailLevel DetailLevel Bouncer
      IsMeteor MaxXYVel MinZVel Elasticity BounceAnim ExpireAnim Spawns SpawnCount IsFlamingGuy RunningFrames AltPalette
      ShouldUseCellDrawer Surface Flat Tiled IsVeins YDrawOffset YSortAdjust Shadow DamageRate MiddleFrame ExplosionDamage StartAnims
      StartAnimsCount StartAnimsMinimum StartAnimsMaximum StartAnimsDelay MiddleAnims MiddleAnimsCount MiddleAnimsMinimum
      MiddleAnimsMaximum MiddleAnimsDelay EndAnims EndAnimsCount EndAnimsMinimum EndAnimsMaximum EndAnimsDelay SpawnsParticle
      NumParticles SpawnsParticleOffset ZAdjust Layer HideIfNoTiberium`),
    buildingtype: words(`
      AnimIdle AnimActive AnimAux1 AnimAux2 Normalized Buildup Image Name Strength Theater NewTheater DemandLoad DemandLoadBuildup
      Foundation TerrainPalette BibShape Gate GateStages DeployTime GateCloseDelay DeployingAnim DoorAnim DoorStages DamagedDoor
      UnderDoorAnim RoofDeployingAnim UnderRoofDoorAnim HideDuringSpecialAnim NukeSilo Unsellable UndeploysInto HasStupidGuardMode
      Primary Secondary Elite Turret TurretAnimIsVoxel TurretAnimIsExclusive StartFacing ChargeAnim TurretChargeAnimRate UnitReload
      UnitRepair ConstructionYard WeaponsFactory Factory Refinery SensorArray SiloDamage Storage Powered Power TogglePower Upgrades
      PowersUpBuilding PowersUpToLevel Wall LaserFence FirestormWall InvisibleInGame`).concat(slots),
    particletype: words(`
      BehavesLike Normalized StateAIAdvance StartStateAI EndStateAI FinalDamageState DeleteOnStateLimit Velocity Deacc MaxEC MaxDC
      Damage Warhead Image Theater NewTheater Translucency Translucent25State Translucent50State WindEffect NextParticle
      NextParticleOffset Radius XVelocity YVelocity ZVelocityRange MinZVelocity ColorList StartColor1 StartColor2 ColorSpeed`),
    particlesystemtype: words(`
      BehavesLike HoldsWhat Lifetime SpawnFrames Slowdown SpawnCutoff SpawnTranslucencyCutoff SpawnRadius ParticleCap SparkSpawnFrames
      SpawnSparkPercentage SpawnDirection ParticlesPerCoord SpiralDeltaPerCoord SpiralRadius PositionPerturbationCoefficient
      MovementPerturbationCoefficient VelocityPerturbationCoefficient Laser LaserColor`),
    voxelanimtype: words(`
      Normalized Duration IsMeteor MaxXYVel MinZVel Elasticity BounceAnim ExpireAnim MaxZVel MinAngularVelocity MaxAngularVelocity
      TrailerAnim Damage Spawns SpawnCount`),
    aircrafttype: ofUnits,
    infantrytype: words(`
      Sequence FireUp FireProne Ready Guard Prone Walk Crawl FireFly Down Up Idle1 Idle2 Die1 Die2 Die3 Die4 Die5 Fly Hover Tumble
      Struggle Fearless Doggie Cyborg JumpJet IsWebImmune`).concat(ofUnits),
    unittype: words(`
      WalkFrames FiringFrames DeathFrames StandingFrames DeathFrameRate Facings TurretFacings StartTurretFrame StartWalkFrame
      StartStandFrame StartFiringFrame StartDeathFrame MaxDeathCounter FiringSyncFrame1 FiringSyncFrame2 Voxel Turret IsLimpetDrone
      Jellyfish SmallVisceroid LargeVisceroid`).concat(ofUnits),
    terraintype: words('IsAnimated AnimationRate AnimationProbability SpawnsTiberium Theater Image Name'),
    weapontype: words(`
      ROF Burst Damage Range BurstDelay0 BurstDelay1 BurstDelay2 BurstDelay3 Speed Projectile Warhead Anim Lobber IsLaser IsSonic
      AttachedParticleSystem UseFireParticles UseSparkParticles IsRailgun MinimumRange Charges`),
    bullettype: words(`
      Image Inviso Arcing ROT Acceleration Cluster Floater Degenerates Elasticity AnimLow AnimHigh AnimRate Rotates AnimPalette
      Trailer Bouncy Inaccurate Dropping Airburst Splits Ranged Voxel`),
    warheadtype: words('AnimList Conventional EMEffect'),
    global: words(`
      BuildupTime WindDirection WallTower ConditionYellow Gravity VeteranROF VeteranCombat IdleActionFrequency WebbedInfantry
      InfantryExplode FlamingInfantry DeadBodies SplashList`),
  };
}
