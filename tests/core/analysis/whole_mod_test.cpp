// What has changed between two versions of a mod, what uses a type, and the table of timings.
#include <doctest/doctest.h>

#include "analysis/type_table.h"
#include "art/art_support.h"
#include "formats/art/shp_writer.h"
#include "play/subjects.h"
#include "reports/whole_mod_reports.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

// A silo with a lamp, a soldier with a gun, and what they leave behind.
struct SmallMod {
    std::string rules =
        "[General]\nBuildupTime=.06\n[AudioVisual]\nConditionYellow=50%\nDeadBodies=BODY1,BODY2,BODY3\n"
        "[Animations]\n0=LAMP\n1=SHOCK\n2=LAMP_D\n3=BOOM\n4=SMOKE\n5=BODY1\n6=BODY2\n7=BODY3\n"
        "[BuildingTypes]\n0=SILO\n1=WALL\n[InfantryTypes]\n0=MAN\n"
        "[SILO]\nStrength=400\nExplosion=BOOM\n[WALL]\nStrength=100\n"
        "[MAN]\nPrimary=GUN\nSecondary=KNIFE\n"
        "[GUN]\nROF=20\nDamage=10\nRange=4\nProjectile=SHOT\nWarhead=HE\n[KNIFE]\nROF=30\nDamage=5\nRange=1\n"
        "Projectile=SHOT\nWarhead=CUT\n[SHOT]\nInviso=yes\n[HE]\nAnimList=BOOM\n";
    std::string art =
        "[SILO]\nBuildup=SILOMK\nActiveAnim=LAMP\nActiveAnimDamaged=LAMP_D\n[WALL]\nFoundation=1x1\n"
        "[LAMP]\nRate=500\nLoopEnd=4\nLoopCount=-1\n[LAMP_D]\nRate=300\nLoopEnd=4\nLoopCount=-1\n"
        "[BOOM]\nRate=10\nNext=SMOKE\n[SMOKE]\nRate=450\n[BODY1]\nRate=100\n[BODY2]\nRate=100\n[BODY3]\nRate=100\n"
        "[MAN]\nSequence=ACTS\n[ACTS]\nReady=0,1,1\nGuard=0,1,1\nWalk=8,2,2\nFireUp=24,2,2\nDie1=40,3,0\n";
    std::map<std::string, std::string> files{
        {"SILO.SHP", shp_of(6)}, {"SILOMK.SHP", shp_of(12)}, {"LAMP.SHP", shp_of(8)}, {"BOOM.SHP", shp_of(6)}};
    const Profile* engine = &default_profile();

    SmallMod with(std::string_view from, std::string_view to) const {
        SmallMod changed = *this;
        std::string& text = rules.contains(from) ? changed.rules : changed.art;
        REQUIRE(text.contains(from));
        text.replace(text.find(from), from.size(), to);
        return changed;
    }

    SmallMod with_file(const std::string& name, std::string bytes) const {
        SmallMod changed = *this;
        changed.files[name] = std::move(bytes);
        return changed;
    }

    Workspace opened() const {
        const std::vector inis{IniFile::read("rules.ini", rules).value(), IniFile::read("art.ini", art).value()};
        Workspace workspace({.engine = engine, .files = assign_roles(inis)});
        for (const auto& [name, bytes] : files) workspace.art.add(name, in_memory(bytes));
        return workspace;
    }
};

std::vector<TypeChange> changes_between(const SmallMod& before, const SmallMod& after) {
    ModDiff diff(before.opened(), after.opened());
    while (diff.advance()) {
    }
    REQUIRE(diff.is_done());
    return diff.changes();
}

// Sorted, with + for added and - for removed.
std::string ids_changed(const SmallMod& after, const SmallMod& before = {}) {
    std::vector<std::string> ids;
    for (const TypeChange& change : changes_between(before, after))
        ids.push_back(std::array{"+", "-", ""}[static_cast<int>(change.what)] + change.type.id);
    std::ranges::sort(ids);
    return joined(ids, " ");
}

std::string uses_in_words(const Mod& mod, std::span<const TypeUse> uses) {
    std::vector<std::string> words;
    for (const TypeUse& use : uses)
        words.push_back(text_of("{}.{}={}", mod.registry[use.user].id, use.key, mod.registry[use.used].id));
    return joined(words, " ");
}

std::string painted_shp(std::uint8_t colour) { return write_shp(4, 4, std::vector(8, Picture{0, 0, 1, 1, {colour}})); }

}  // namespace

TEST_CASE("an edit that the game would not show is no change") {
    const SmallMod mod;
    CHECK(ids_changed(mod).empty());
    // 900 / 500 and 900 / 800 are both 1.
    CHECK(ids_changed(mod.with("Rate=500", "Rate=800")).empty());
    CHECK(ids_changed(mod.with("Rate=500\nLoopEnd=4", "; a note\nLoopEnd=4 ; four\nRate=500")).empty());
    CHECK(ids_changed(mod.with("0=SILO\n1=WALL", "0=WALL\n1=SILO")).empty());
    CHECK(ids_changed(mod.with("Strength=400", "Strength=333\nName=Silo\nCost=5")).empty());
    CHECK(ids_changed(mod.with("Guard=0,1,1", "Guard=3,2,1")).empty());
    CHECK(ids_changed(mod.with("Foundation=1x1", "AnimIdle=0,1,5\nActiveAnimX=9")).empty());
}

TEST_CASE("moving a key to a parent is no change, and editing it there reaches the heirs") {
    SmallMod mod;
    mod.engine = profile_called("vinifera");
    const SmallMod moved = mod.with("[LAMP]\nRate=500", "[LIGHT]\nRate=500\n[LAMP]\n$Inherits=LIGHT");
    CHECK(ids_changed(moved, mod).empty());
    CHECK(ids_changed(moved.with("Rate=500", "Rate=100"), moved) == "LAMP SILO");
}

TEST_CASE("a change reaches every type that plays it, and no other") {
    const SmallMod mod;
    CHECK(ids_changed(mod.with("Rate=500", "Rate=100")) == "LAMP SILO");
    CHECK(ids_changed(mod.with("Buildup=SILOMK", "Buildup=SILOMK\nActiveAnimX=3")) == "SILO");
    // SMOKE begins only after the 540 game frames of BOOM.
    CHECK(ids_changed(mod.with("Rate=450", "Rate=300")) == "BOOM GUN SMOKE");
    CHECK(ids_changed(mod.with("ROF=20", "ROF=40")) == "GUN MAN");
    CHECK(ids_changed(mod.with("ROF=30", "ROF=60")) == "KNIFE MAN");
    CHECK(ids_changed(mod.with("1=WALL", "1=GATE")) == "+GATE -WALL");
}

TEST_CASE("a change counts though it shows only on an event") {
    const SmallMod mod;
    CHECK(ids_changed(mod.with("Rate=300", "Rate=100")) == "LAMP_D SILO");
    CHECK(ids_changed(mod.with("BuildupTime=.06", "BuildupTime=.12")) == "SILO");
    CHECK(ids_changed(mod.with("ConditionYellow=50%", "ConditionYellow=45%")) == "SILO WALL");
    CHECK(ids_changed(mod.with("Die1=40,3,0", "Die1=40,2,0")) == "MAN");
    CHECK(ids_changed(mod.with("Walk=8,2,2", "Walk=8,2,1")) == "MAN");
    for (const std::string body : {"BODY1", "BODY2", "BODY3"})
        CHECK(ids_changed(mod.with("[" + body + "]\nRate=100", "[" + body + "]\nRate=50")) == body + " MAN");
}

TEST_CASE("a change counts though it shows only at another game speed") {
    // At GameSpeed 3 the rescale leaves a delay of 3 alone, and at 0 it gives 5.
    const auto changes = changes_between({}, SmallMod().with("Rate=300", "Rate=300\nNormalized=yes"));
    REQUIRE(changes.size() == 2);
    CHECK(changes[0].type.id == "SILO");
    CHECK(changes[1].how == "At GameSpeed 0: One pass of LAMP_D takes 20 game frames, was 12.");
    CHECK(changes[1].causes == std::vector<std::string>{"[LAMP_D] Normalized: not set → yes"});
}

TEST_CASE("new art is a change for the types that show it") {
    const SmallMod mod;
    CHECK(ids_changed(mod.with_file("BOOM.SHP", shp_of(9))) == "BOOM GUN");
    CHECK(ids_changed(mod.with_file("SILOMK.SHP", shp_of(20))) == "SILO");
    CHECK(ids_changed(mod.with_file("LAMP.SHP", painted_shp(7)), mod.with_file("LAMP.SHP", painted_shp(9))) ==
          "LAMP SILO");
    // Its loop ends at picture 4 either way.
    CHECK(ids_changed(mod.with_file("LAMP.SHP", shp_of(10))).empty());
}

TEST_CASE("the guessed length of a missing file changes no type that shares it") {
    const SmallMod mod = SmallMod().with("[BODY2]\n", "[BODY2]\nImage=BODY1\nEnd=30\n");
    CHECK(ids_changed(mod.with("End=30", "End=50"), mod) == "BODY2 MAN");
}

TEST_CASE("a door whose file is missing, and a wait that is left to chance, still count") {
    const SmallMod mod = SmallMod()
                             .with("Foundation=1x1", "DoorAnim=DOOR\nDoorStages=9")
                             .with("Strength=100", "Strength=100\nDeployTime=.044")
                             .with("Guard=0,1,1", "Idle1=50,4,0")
                             .with("[HE]",
                                   "[TerrainTypes]\n0=TREE\n[TREE]\nIsAnimated=yes\nAnimationRate=3\n"
                                   "AnimationProbability=.00001\n[HE]");
    CHECK(ids_changed(mod.with("DoorStages=9", "DoorStages=5"), mod) == "WALL");
    CHECK(ids_changed(mod.with("Probability=.00001", "Probability=.00002"), mod) == "TREE");
    CHECK(ids_changed(mod.with("DeadBodies", "IdleActionFrequency=.3\nDeadBodies"), mod) == "MAN");
}

TEST_CASE("a comparison waits for art that is on its way") {
    Workspace before = SmallMod().with_file("LAMP.SHP", painted_shp(7)).opened();
    Workspace after = before;
    const auto slow = std::make_shared<SlowSource>(painted_shp(9));
    after.art.add("LAMP.SHP", slow);
    ModDiff diff(std::move(before), std::move(after));
    for (int round = 0; round < 5; ++round, slow->deliver()) {
        while (diff.advance()) {
        }
        CHECK(diff.is_done() == (round >= 2));
    }
    CHECK(diff.changes().size() == 2);
}

TEST_CASE("an explosion leads to its warhead, its weapon and the unit") {
    const ModPointer mod = SmallMod().opened().load_under(default_profile(), MissingArt::IsAssumed);
    const auto type = [&](std::string_view id) { return find_subject(*mod, std::nullopt, id).value(); };
    const UsedBy used_by(*mod);
    CHECK(uses_in_words(*mod, used_by.types(type("BOOM"))) == "SILO.Explosion=BOOM HE.AnimList=BOOM");
    CHECK(uses_in_words(*mod, used_by.indirect(type("BOOM"))) == "GUN.Warhead=HE MAN.Primary=GUN");
    CHECK(uses_in_words(*mod, used_by.types(type("LAMP"))) == "SILO.ActiveAnim=LAMP");
    CHECK(uses_in_words(*mod, uses_of(*mod, type("GUN"))) == "GUN.Projectile=SHOT GUN.Warhead=HE");
    REQUIRE(used_by.globals(type("BODY2")).size() == 1);
    CHECK(used_by.globals(type("BODY2"))[0].key == "DeadBodies");

    const ModPointer plain = mod_of(SmallMod().rules, SmallMod().with("ActiveAnimDamaged=LAMP_D\n", "").art);
    CHECK(uses_in_words(*plain, UsedBy(*plain).types({TypeKind::Anim, 0})) == "SILO.ActiveAnim=LAMP");
}

TEST_CASE("the table filters by game speed, sorts, and keeps a name from becoming a formula") {
    Workspace workspace =
        SmallMod().with("Foundation=1x1", "AnimIdle=0,4,5").with("Strength=100", "Strength=100\nName==1+1,x").opened();
    TypeTable table(workspace.load(MissingArt::IsAssumed), default_speed, RateTable::Campaign);
    const FindingTallies tallies({});
    const auto ids = [&](const TableQuery& query) {
        std::vector<std::string> all;
        for (const TypeId type : table.rows(query, tallies, [] { return true; }).value())
            all.push_back(table.mod()->registry[type].id);
        return joined(all, " ");
    };
    CHECK_FALSE(table.rows({.order = TableQuery::Column::Length}, tallies, [] { return false; }));
    CHECK(ids({.kind = TypeKind::Building, .filter = TableQuery::Filter::FollowsSpeed}) == "SILO");
    CHECK(ids({.kind = TypeKind::Building, .filter = TableQuery::Filter::Rescaled}) == "WALL");
    CHECK(ids({.search = "lamp", .order = TableQuery::Column::Delay, .descending = true}) == "LAMP_D LAMP");
    CHECK(ids({.kind = TypeKind::Weapon, .order = TableQuery::Column::Shots}) == "KNIFE GUN");

    // 8 × 5 / (3 + 1) = 10 game frames for each of 4 pictures, at 30 a second.
    const TypeId wall{TypeKind::Building, 1};
    CHECK(timings_csv(*table.mod(), std::array{TimingsRow{wall, &table.timings(wall), 2}}, default_speed)
              .ends_with(
                  "\r\nbuilding,WALL,\"'=1+1,x\",one cycle of the idle sequence,3,10,40,1.3333,,rescaled,true,2\r\n"));
}

}  // namespace tickscope::testing
