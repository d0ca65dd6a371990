// Problems that modders have reported, each with the answer that they needed.
#include <doctest/doctest.h>

#include "base/format.h"
#include "kinds/anim/anim_script.h"
#include "kinds/building/building_script.h"
#include "kinds/particle/particle_type.h"
#include "lint/checked.h"
#include "lint/key_fixes.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

Checked anim_with(std::string_view art) { return Checked(text_of("[Animations] / 0=A / @art.ini / [A] / {}", art)); }

std::string delay_of(const Checked& checked, const Script& script = {}) {
    return column(simulation_of(checked.mod, "A", script), "delay", 0);
}

}  // namespace

TEST_CASE("rates of 500, 800, 350 and 1000 give delays of 1, 1, 2 and 0, and the last warns") {
    const std::array<std::string_view, 3> rates[]{
        {"500", "1", "451 to 900"}, {"800", "1", "451 to 900"}, {"350", "2", "301 to 450"}};
    for (const auto& [rate, delay, alike] : rates) {
        const Checked checked = anim_with(text_of("Rate={}", rate));
        CHECK(delay_of(checked) == delay);
        CHECK(checked["rate-rounded"].message.contains(alike));
        CHECK(words_of({calculation(simulation_of(checked.mod, "A"), "anim-delay")}).contains(alike));
        CHECK(count_with(checked.findings, Severity::Warning) == 0);
    }
    const Checked frozen = anim_with("Rate=1000");
    CHECK(delay_of(frozen) == "0");
    CHECK(frozen["rate-frozen"].severity == Severity::Warning);
}

TEST_CASE("RandomRate=150,450 is always 2, and swapped gives 2 to 6") {
    const Script slowest{.setup = Setup().with(rate_pick_field, Pick::High)};
    const Checked checked = anim_with("RandomRate=150,450");
    CHECK(delay_of(checked) == "2");
    CHECK(delay_of(checked, slowest) == "2");
    const Checked fixed = checked.after_fixing(checked["random-rate-order"]);
    CHECK(fixed.mod->layers.art[0]->text() == "[A]\nRandomRate=450,150\n");
    CHECK(delay_of(fixed) == "2");
    CHECK(delay_of(fixed, slowest) == "6");
}

TEST_CASE("a loop within a longer run plays 0-5, 2-5 and 2-7, and is sound") {
    const Checked checked = anim_with("End=8 / LoopStart=2 / LoopEnd=6 / LoopCount=3 / @A=8");
    CHECK(changes(simulation_of(checked.mod, "A"), "shape", 30) == "0 1 2 3 4 5 2 3 4 5 2 3 4 5 6 7 -");
    CHECK(checked.text() == "");
}

TEST_CASE("an animation reached through Next opens on twice its Start") {
    const Checked checked = anim_with("End=3 / Next=B / [B] / Image=A / Start=3 / End=6 / @A=12");
    CHECK(changes(simulation_of(checked.mod, "A"), "shape", 4) == "0 1 2 6");
    CHECK(checked["next-start-doubled"].severity == Severity::Warning);
    CHECK(checked["next-start-doubled"].message.contains("picture 6"));
}

TEST_CASE("a circle of Next keys plays for ever, and is only a note") {
    const Checked checked = anim_with("End=2 / Next=B / [B] / End=2 / Next=A");
    CHECK(count_with(checked.findings, Severity::Warning) == 0);
    CHECK(checked["next-cycle"].severity == Severity::Note);
    CHECK_FALSE(checked.play(checked["next-cycle"]).is_over());
}

TEST_CASE("a buildup of 120 frames is skipped with BuildupTime=.06") {
    const Checked checked(
        "[General] / BuildupTime=.06 / [BuildingTypes] / 0=B / [B] / Strength=1 / @art.ini / [B] / Buildup=BMK / "
        "@BMK=120");
    CHECK(calculation(simulation_of(checked.mod, "B"), "buildup-delay").result == 0);
    CHECK(checked["buildup-skipped"].severity == Severity::Warning);
    CHECK(checked["buildup-skipped"].reproduction->script.setup[start_field] == Start::Built);
}

TEST_CASE("of a repeated Rate the last wins, both lines are shown, and the header in another case is pointed out") {
    const Checked checked = anim_with("Rate=300 / [a] / Rate=100 / [A] / Rate=450");
    CHECK(delay_of(checked) == "2");
    CHECK(to_text(checked["key-repeated"].place) == "art.ini:6:6");
    CHECK(checked.text().contains("6 | Rate=450"));
    CHECK(checked.text().contains("2 | Rate=300"));
    CHECK(checked["section-case"].place.line == 3);
}

TEST_CASE("a decimal comma, a British spelling and a slashed comment each get their cause") {
    const Checked checked(
        "[Particles] / 0=P / [P] / BehavesLike=Fire / Deacc=0,05 / Normalised=yes / Velocity=20 // fast");
    const ParticleType& flame = checked.mod->type<ParticleType>(0);
    CHECK(*flame.deacc == 0);
    CHECK_FALSE(*flame.normalized);
    CHECK(*flame.velocity == 20);
    CHECK(checked.count("value-misread") == 2);
    for (const char* cause : {"stops at the comma", "Did you mean Normalized?", "only a semicolon starts a comment"})
        CHECK(checked.text().contains(cause));
}

TEST_CASE("smoke that succeeds itself doubles until the object limit") {
    const Checked checked(
        "[ParticleSystems] / 0=S / [S] / BehavesLike=Smoke / HoldsWhat=P / [Particles] / 0=P / [P] / "
        "BehavesLike=Smoke / MaxEC=2 / NextParticle=P / Radius=16");
    CHECK(checked["smoke-doubles"].severity == Severity::Warning);
    const World end = checked.play(checked["smoke-doubles"]);
    REQUIRE(end.halt);
    CHECK(end.halt->kind == HaltKind::ObjectLimit);
}

TEST_CASE("an upgrade with Image=none wants no animation, and no fix lists a name that a list cannot hold") {
    const auto upgrade = [](std::string_view image) {
        return Checked(
            text_of("[Animations] / 0=A / [BuildingTypes] / 0=B / 1=U / [B] / Upgrades=1 / [U] / "
                    "PowersUpBuilding=B / Image={} / @art.ini / [A] / Rate=300",
                    image));
    };
    for (const char* image : {"none", "<NONE>"}) CHECK(upgrade(image).count("unknown-attachment") == 0);
    const Checked checked = upgrade("GUN");
    CHECK(checked.after_fixing(checked["unknown-attachment"]).count("unknown-attachment") == 0);
    for (const char* id : {"none", "<None>", "", " A", "A=B", "[A]", "A;B"})
        CHECK_FALSE(listing_type(*checked.mod, TypeKind::Anim, id));
}

}  // namespace tickscope::testing
