// docs/engine/structures.md, section 8, and the gate of section 7.
#include "kinds/building/structure.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// Each of A to F loops for ever at one stage a game frame.
const std::string endless =
    " [A] LoopCount=-1 [B] LoopCount=-1 [C] LoopCount=-1 [D] LoopCount=-1 [E] LoopCount=-1 [F] LoopCount=-1";
const std::string drains_power = "Powered=yes Power=-10";

// "3 health strength=10; 5 sell", where a value of digits is a number.
std::string events_of(std::string_view text) {
    Json events = Json::array();
    for (const std::string_view item : split(text, ';')) {
        const std::vector<std::string_view> words = split(item, ' ');
        events.push_back({{"frame", Json::parse(words[0])}, {"do", words[1]}});
        if (words.size() < 3) continue;
        const std::vector<std::string_view> field = split(words[2], '=');
        events.back()[field[0]] = is_digit(field[1][0]) ? Json::parse(field[1]) : Json(field[1]);
    }
    return "\"events\":" + events.dump();
}

std::optional<Anim> slot_at(const Simulation& simulation, Tick frame, Slot slot) {
    return world_at(simulation, frame).subject.as<Structure>()->attachments[slot].anim;
}

int stage_at(const Simulation& simulation, Tick frame, Slot slot) {
    return slot_at(simulation, frame, slot).value().stepper.stage;
}

// The running animations' one-letter names, in slot order.
std::string running_at(const Simulation& simulation, Tick frame) {
    const Structure structure = *world_at(simulation, frame).subject.as<Structure>();
    std::string names;
    for (const Slot slot : slot_names.values()) {
        if (const auto& anim = structure.attachments[slot].anim)
            names += simulation.mod().type<AnimType>(anim->type).id;
    }
    return names;
}

}  // namespace

TEST_CASE("a placed structure starts its four active animations, and no others") {
    const Simulation silo = a_building("TurretAnim=F",
                                       "ActiveAnim=A ActiveAnimTwo=B ActiveAnimThree=C ActiveAnimFour=D SpecialAnim=E "
                                       "ProductionAnim=E PreProductionAnim=E" +
                                           endless);
    CHECK(running_at(silo, 0) == "ABCD");
    CHECK(stage_at(silo, 4, Slot::Active) == 3);
    CHECK(says(why_at(silo, 9), "ActiveAnim starts A, at creation. It starts on the map"));
}

TEST_CASE("a buildup and a sale play without attachments") {
    const Simulation silo = a_building("", "Buildup=MK ActiveAnim=A" + endless,
                                       R"("setup":{"start":"built"},)" + events_of("50 sell"), {{"MK", 8}});
    // The buildup starts in game frame 2, and lasts (4 - 1) x 11.
    CHECK(running_at(silo, 34).empty());
    CHECK(running_at(silo, 35) == "A");
    CHECK(running_at(silo, 50).empty());

    CHECK(says(why_at(silo, 40), "The buildup has ended"));
    CHECK(says(why_at(silo, 55), "A sale removes every attachment"));
}

TEST_CASE("a slot empties when its animation ends, and a repair refills it") {
    const Simulation silo = a_building("", "ActiveAnim=A", events_of("12 health strength=80;14 health strength=90"));
    CHECK(running_at(silo, 8) == "A");
    CHECK(running_at(silo, 13).empty());
    CHECK(running_at(silo, 14) == "A");
    CHECK(says(why_at(silo, 10), "played its last pass"));
    CHECK(says(why_at(silo, 14), "A repair refills"));
}

TEST_CASE("a name that no list creates leaves its slot empty") {
    const Simulation silo = a_building("", "ActiveAnim=NOWHERE [NOWHERE] Rate=300");
    CHECK(running_at(silo, 1).empty());
    CHECK(says(why_at(silo, 1), "does not create it"));
}

TEST_CASE("a sensor array delays ActiveAnim alone by 30 game frames") {
    const Simulation silo = a_building("SensorArray=yes", "ActiveAnim=A ActiveAnimTwo=B" + endless);
    CHECK(slot_at(silo, 0, Slot::Active)->pause == 30);
    CHECK(slot_at(silo, 0, Slot::ActiveTwo)->pause == 0);
    CHECK(says(why_at(silo, 1), "hidden for 30 game frames"));
}

TEST_CASE("crossing ConditionYellow swaps each attachment's form, which inherits the stage") {
    const Simulation silo = a_building("", "ActiveAnim=A ActiveAnimDamaged=B ActiveAnimTwo=C" + endless,
                                       events_of("5 health strength=50;7 health strength=51"));
    CHECK(running_at(silo, 4) == "AC");
    CHECK(running_at(silo, 5) == "BC");
    CHECK(stage_at(silo, 5, Slot::Active) == 3);
    CHECK(running_at(silo, 7) == "AC");
    CHECK(says(why_at(silo, 6), "at or below ConditionYellow"));
}

TEST_CASE("with only a damaged name nothing runs while healthy, and damage does not start it") {
    CHECK(running_at(a_building("", "ActiveAnimDamaged=B" + endless, events_of("2 health strength=10")), 5).empty());
    const Simulation hurt = a_building("", "ActiveAnimDamaged=B" + endless,
                                       R"("setup":{"strength":10},)" + events_of("3 health strength=100"));
    CHECK(running_at(hurt, 2) == "B");
    CHECK(running_at(hurt, 3) == "B");
    CHECK(says(why_at(hurt, 3), "no name for the healthy form"));
}

TEST_CASE("a damaged name of none is not a missing one") {
    CHECK(running_at(a_building("", "ActiveAnim=A ActiveAnimDamaged=none" + endless, R"("setup":{"strength":10})"), 1)
              .empty());
}

TEST_CASE("a factory's production starts healthy, which flips a damaged structure's other attachments") {
    const std::string art =
        "ActiveAnim=A ActiveAnimDamaged=B ProductionAnim=C ProductionAnimDamaged=D PreProductionAnim=E" + endless;
    const std::string hurt = R"("setup":{"strength":10},)";
    const Simulation factory = a_building("WeaponsFactory=yes", art, hurt + events_of("3 production"));
    CHECK(running_at(factory, 2) == "B");
    CHECK(running_at(factory, 3) == "AC");
    CHECK(says(why_at(factory, 3), "all the slots switch together"));
    CHECK(running_at(a_building("Refinery=yes", art, hurt + events_of("2 pre-production;3 production")), 3) == "AEC");
    CHECK(running_at(a_building("ConstructionYard=yes", art, hurt + events_of("2 pre-production;3 production")), 3) ==
          "BD");
}

TEST_CASE("low power freezes a powered slot, puts out a light, and leaves the rest running") {
    const Simulation silo =
        a_building(drains_power,
                   "ActiveAnim=A ActiveAnimTwo=B ActiveAnimTwoPowered=no ActiveAnimTwoPoweredLight=yes "
                   "ActiveAnimThree=C ActiveAnimThreePowered=no ActiveAnimFour=D ActiveAnimFourPoweredLight=yes" +
                       endless,
                   events_of("3 power power=low;7 power power=full"));
    CHECK(running_at(silo, 6) == "ACD");
    CHECK(stage_at(silo, 6, Slot::Active) == 2);
    CHECK(stage_at(silo, 6, Slot::ActiveThree) == 5);
    CHECK(stage_at(silo, 6, Slot::ActiveFour) == 2);
    CHECK(says(why_at(silo, 6), "ActiveAnim freezes, in game frame 3"));
    CHECK(says(why_at(silo, 6), "ActiveAnimTwo goes out"));
    CHECK(running_at(silo, 7) == "ABCD");
    CHECK(stage_at(silo, 7, Slot::Active) == 2);
    CHECK(stage_at(silo, 7, Slot::ActiveTwo) == 0);
    CHECK(says(why_at(silo, 8), "runs again"));
}

TEST_CASE("low power needs Powered=yes, a negative Power and TogglePower, and never pauses the sequence") {
    for (const char* rules : {"Power=-10", "Powered=yes Power=0", "Powered=yes Power=-10 TogglePower=no"}) {
        const Simulation silo = a_building(rules, "ActiveAnim=A" + endless, events_of("2 power power=low"));
        CHECK(stage_at(silo, 6, Slot::Active) == 5);
        CHECK(says(why_at(silo, 2), "Low power freezes nothing"));
    }
    CHECK(changes(a_building(drains_power, "AnimIdle=0,9,1", events_of("1 power power=low")), "stage", 4) == "0 1 2 3");
}

TEST_CASE("switching a structure off freezes a powered slot until the next pass at full power") {
    const std::string art =
        "ActiveAnim=A ActiveAnimTwo=B ActiveAnimTwoPowered=no ActiveAnimTwoPoweredLight=yes" + endless;
    const Simulation silo = a_building("Power=-1", art, events_of("3 power power=off"));
    CHECK(column(silo, "ActiveAnim", 5) == "A:0 A:0 A:1 A:1 A:2 A:3");
    CHECK(stage_at(silo, 6, Slot::ActiveTwo) == 5);
    const Simulation plant = a_building("Power=100", art, events_of("3 power power=off"));
    CHECK(stage_at(plant, 6, Slot::Active) == 5);
    CHECK(says(why_at(plant, 3), "cannot be switched off"));
}

TEST_CASE("switching on in low power unfreezes a slot until the end of that game frame") {
    const Simulation silo = a_building(drains_power, "ActiveAnim=A" + endless,
                                       events_of("1 power power=low;3 power power=off;5 power power=low"));
    CHECK(column(silo, "ActiveAnim", 7) == "A:0 A:0 A:0 A:0 A:0 A:1 A:1 A:1");
}

TEST_CASE("a built structure's light is lit from its first game frame") {
    const ModPointer mod =
        mod_of(lines_of("[BuildingTypes] 0=HUT [Animations] 0=A [HUT] Strength=100"),
               lines_of("[HUT] Buildup=HUTMK ActiveAnim=A ActiveAnimPowered=no ActiveAnimPoweredLight=yes [A] End=4"),
               {{"HUT", 6}, {"HUTMK", 20}, {"A", 4}});
    const Simulation hut = simulation_of(mod, "HUT", script_of(R"("setup":{"start":"built"})"));
    CHECK(column(hut, "ActiveAnim", 4) == "- A:0 A:1 A:2 A:3");
    CHECK(says(why_at(hut, 1), "even during a buildup"));
}

TEST_CASE("an attachment's trailer appears at the slot's position") {
    const Simulation silo =
        a_building("", "ActiveAnim=A ActiveAnimX=24 ActiveAnimY=12 [A] TrailerAnim=B TrailerSeperation=1");
    CHECK(held_parts(silo, world_at(silo, 1)).back().offset == Coord{256, 0, 0});
}

TEST_CASE("a repair bay runs its three special animations in turn") {
    const std::string art =
        "ActiveAnim=A SpecialAnim=B SpecialAnimTwo=C SpecialAnimThree=D ProductionAnim=E [A] LoopCount=-1 [C] "
        "LoopCount=-1 [E] LoopCount=-1";
    const Simulation bay = a_building("UnitRepair=yes", art, events_of("2 repair-start;30 repair-stop"));
    CHECK(running_at(bay, 2) == "BE");
    CHECK(running_at(bay, 20) == "CE");
    CHECK(running_at(bay, 30) == "AD");
    CHECK(running_at(bay, 50) == "A");
    CHECK(says(why_at(bay, 20), "follows SpecialAnim"));
    CHECK(says(why_at(a_building("", art, events_of("2 repair-start")), 2), "Only a structure with UnitRepair=yes"));
}

TEST_CASE("a silo's level is 4 x stored / Storage, rounded half up and capped at 3") {
    for (const auto& [stored, level] : {std::pair{0, 0}, {99, 0}, {100, 1}, {299, 1}, {300, 2}, {500, 3}, {800, 3}}) {
        const Simulation silo = a_building("Storage=800", "SiloDamage=yes SpecialAnim=A [A] Rate=0",
                                           events_of(text_of("1 storage stored=400;3 storage stored={}", stored)));
        const auto special = slot_at(silo, 30, Slot::Special);
        CHECK(special.has_value() == (level > 0));
        if (special) CHECK(special->stepper.stage == level);
        if (level != 2) CHECK(says(why_at(silo, 30), text_of("4 × {} / 800 = {}", stored, level)));
    }
}

TEST_CASE("a silo without its SpecialAnim stops the game at one eighth full") {
    CHECK(fault_of(a_building("Storage=800", "SiloDamage=yes", events_of("2 storage stored=99;4 storage stored=100")),
                   9) == "missing-type in 4");
    const std::string light =
        "SiloDamage=yes SpecialAnim=A SpecialAnimPowered=no SpecialAnimPoweredLight=yes [A] Rate=0";
    const Simulation unlit = a_building("Storage=8 " + drains_power, light,
                                        events_of("1 storage stored=4;3 power power=low;6 power power=full"));
    CHECK(fault_of(unlit, 9) == "none");
    CHECK(running_at(unlit, 3).empty());
    CHECK(running_at(unlit, 4) == "A");
    CHECK(stage_at(unlit, 6, Slot::Special) == 2);
}

TEST_CASE("a turret's stage is 28 less its facing, and a voxel turret has no animation") {
    const Simulation tower = a_building("Turret=yes TurretAnim=A", "[A] Rate=0", events_of("3 facing facing=21"));
    CHECK(stage_at(tower, 2, Slot::Turret) == 28);
    CHECK(stage_at(tower, 9, Slot::Turret) == 7);
    CHECK(says(why_at(tower, 3), "direction 21"));
    CHECK(running_at(a_building("Turret=yes TurretAnim=A TurretAnimIsVoxel=yes", ""), 1).empty());
    CHECK(running_at(a_building("Turret=yes", "TurretAnim=A"), 1).empty());
}

TEST_CASE("a turret's advances do not move it, and still end its pass beyond the last stage") {
    CHECK(changes(a_building("Turret=yes TurretAnim=A", "", events_of("1 facing facing=21")), "TurretAnim", 20) ==
          "A:-1 A:7");
    CHECK(column(a_building("Turret=yes TurretAnim=A", ""), "TurretAnim", 2) == "A:-1 A:-1 -");
}

TEST_CASE("a charge steps every TurretChargeAnimRate, shows a game frame late, and rests on LoopEnd") {
    const std::string art = "ChargeAnim=yes [A] Rate=0 LoopEnd=4";
    const std::string weapon = " Primary=RAY [RAY] Charges=yes";
    const Simulation tower = a_building("TurretAnim=A" + weapon, art, events_of("1 charge"));
    CHECK(stage_at(tower, 4, Slot::Turret) == 0);
    CHECK(stage_at(tower, 5, Slot::Turret) == 1);
    CHECK(stage_at(tower, 13, Slot::Turret) == 3);
    CHECK(stage_at(tower, 40, Slot::Turret) == 4);
    CHECK(says(why_at(tower, 13), "is charged, in game frame 13"));
    CHECK(calculation(tower, "charge-length").result == 12);
    const Simulation quick =
        a_building("TurretAnim=A TurretChargeAnimRate=1" + weapon, art, events_of("1 charge;5 discharge"));
    CHECK(column(quick, "TurretAnim", 5) == "A:0 A:0 A:0 A:1 A:2 A:0");
    CHECK(says(why_at(quick, 5), "The weapon has fired"));
}

TEST_CASE("a charge whose slot has emptied is full at 12") {
    const Simulation tower = a_building("TurretAnim=A Primary=RAY [RAY] Charges=yes", "AnimIdle=0,2,50 Normalized=no",
                                        events_of("1 charge"));
    CHECK(calculation(tower, "charge-length").result == 36);
    CHECK(changes(tower, "delay", 36) == "50");
    CHECK(changes(tower, "delay", 37) == "50 0");
}

TEST_CASE("a charging weapon without a turret animation stops the game") {
    CHECK(fault_of(a_building("Primary=RAY [RAY] Charges=yes", "", events_of("2 charge")), 5) == "missing-type in 2");
    const Simulation plain = a_building("Primary=RAY [RAY] Charges=no", "", events_of("2 charge"));
    CHECK(fault_of(plain, 5) == "none");
    CHECK(says(why_at(plain, 2), "Only a primary weapon with Charges=yes"));
}

TEST_CASE("an upgrade's own Image ID names its animation, in as many slots as Upgrades gives") {
    const Simulation plant = a_building(
        "Upgrades=2 [BuildingTypes] 1=TURBINE [TURBINE] Image=B PowersUpBuilding=SILO", "PowerUp1Anim=A" + endless,
        events_of("2 upgrade id=TURBINE;3 upgrade id=turbine;4 upgrade id=TURBINE;5 upgrade id=NOTHING"));
    CHECK(running_at(plant, 1).empty());
    CHECK(running_at(plant, 2) == "B");
    CHECK(running_at(plant, 5) == "BB");
    CHECK(says(why_at(plant, 4), "no free upgrade slot"));
    CHECK(says(why_at(plant, 5), "No structure has that ID"));
}

TEST_CASE("an upgrade installed below full health refills empty active slots") {
    const auto running = [](int strength) {
        return running_at(
            a_building("Upgrades=1 [BuildingTypes] 1=B [B] PowersUpBuilding=SILO", "ActiveAnim=A",
                       text_of(R"("setup":{{"strength":{}}},{})", strength, events_of("20 upgrade id=B"))),
            20);
    };
    CHECK(running(99) == "AB");
    CHECK(running(100) == "B");
}

TEST_CASE("an upgrade is refused for another host, a level out of range, or a host that has one already") {
    const auto second = [](const std::string& keys) {
        return a_building("Upgrades=3 [BuildingTypes] 1=A 2=B [A] PowersUpBuilding=SILO [B] " + keys, endless,
                          events_of("1 upgrade id=A;2 upgrade id=B"));
    };
    CHECK(running_at(second("PowersUpBuilding=silo"), 2) == "AB");
    for (const char* keys : {"PowersUpBuilding=A", "PowersUpBuilding=SILO PowersUpToLevel=0",
                             "PowersUpBuilding=SILO PowersUpToLevel=4", "PowersUpBuilding=SILO PowersUpToLevel=1"}) {
        CHECK(running_at(second(keys), 2) == "A");
        CHECK(says(why_at(second(keys), 2), "B is refused"));
    }
}

TEST_CASE("a sale stops the game on the level below an upgrade that added several, unless it has a turret") {
    const auto sold = [](const std::string& keys) {
        return a_building("Upgrades=2 [BuildingTypes] 1=A [A] PowersUpBuilding=SILO PowersUpToLevel=2 " + keys,
                          "Buildup=MK", events_of("1 upgrade id=A;5 sell"), {{"MK", 8}});
    };
    CHECK(fault_of(sold("Turret=no"), 9) == "missing-type in 6");
    CHECK(fault_of(sold("Turret=yes"), 9) == "none");
}

TEST_CASE("the wall tower's turret moves through _B, _C and _D, and round again") {
    const Simulation tower = a_building(
        "Upgrades=4 [General] WallTower=SILO [BuildingTypes] 1=GUN [GUN] PowersUpBuilding=SILO Turret=yes "
        "[Animations] 7=SILO_B 8=SILO_C 9=SILO_D",
        "[SILO_B] Rate=0 [SILO_C] Rate=0 [SILO_D] Rate=0",
        events_of("1 upgrade id=GUN;2 upgrade id=GUN;3 upgrade id=GUN;4 upgrade id=GUN"),
        {{"SILO_B", 32}, {"SILO_C", 32}, {"SILO_D", 32}});
    CHECK(column(tower, "TurretAnim", 4) == "- SILO_B:28 SILO_C:28 SILO_D:28 SILO_B:28");
    CHECK(changes(tower, "PowerUp1Anim", 4) == "-");
    CHECK(says(calculation(tower, "upgrades"), "GUN shows SILO_B"));
}

TEST_CASE("a damaged door adds DoorStages only with DamagedDoor, and neither it nor its floor is capped") {
    const auto frames = [](const std::string& art) {
        const Simulation factory =
            a_building("WeaponsFactory=yes", "DoorAnim=DOOR DoorStages=4 UnderDoorAnim=UNDER " + art,
                       R"("setup":{"strength":1},)" + events_of("1 open"), {{"DOOR", 8}, {"UNDER", 2}});
        const std::vector<ActorPart> parts = world_at(factory, 1).subject->own_parts(factory);
        const auto frame_of = [&](std::string_view place) {
            return std::ranges::find(parts, place, &ActorPart::place)->picture.frame;
        };
        return std::pair(frame_of("the door"), frame_of("the floor under the door"));
    };
    CHECK(frames("DamagedDoor=no") == std::pair(3, 1));
    CHECK(frames("DamagedDoor=yes") == std::pair(7, 1));
}

TEST_CASE("a gate opens and closes over DeployTime, GateStages + 1 frames on when damaged") {
    const std::string script = events_of("2 open;20 close");
    CHECK(changes(a_building("Gate=yes DeployTime=1%", "GateStages=4 AnimIdle=5,2,1", script), "shape", 40) ==
          "0 1 2 3 2 1 0");
    CHECK(changes(a_building("Gate=yes DeployTime=1%", "GateStages=4", script + R"(,"setup":{"strength":1})"), "shape",
                  40) == "5 6 7 8 7 6 5");
    CHECK(says(why_at(a_building("Gate=yes DeployTime=1%", "", script), 2), "9 game frames"));
}

}  // namespace tickscope::testing
