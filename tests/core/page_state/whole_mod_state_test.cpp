// Back and Forward, and the files that Changes compares with.
#include <doctest/doctest.h>

#include "art/art_support.h"
#include "page_state/page_state.h"

namespace tickscope::testing {
namespace {

void open_gun_and_boom(PageState& state) {
    state.apply(OpenFiles{{{"mod/rules.ini",
                            in_memory("[Animations]\n0=BOOM\n[VehicleTypes]\n0=TANK\n[TANK]\nPrimary=GUN\n"
                                      "[GUN]\nWarhead=HE\n[HE]\nAnimList=BOOM\n"),
                            true},
                           {"mod/art.ini", in_memory("[BOOM]\nRate=300\n"), true}}});
}

std::string art_as_saved(const PageState& state) {
    return saved_bytes(*file_called(state.saved_files().workspace().scenario.files, "mod/art.ini"));
}

}  // namespace

TEST_CASE("Back and Forward pass through a warhead, which leaves the stage alone") {
    PageState state;
    open_gun_and_boom(state);
    const auto where = [&] { return state.visits().current()->id + " " + state.project().scenario().subject.id; };
    state.apply(VisitType{{TypeKind::Anim, "BOOM"}});
    state.apply(VisitType{{TypeKind::Warhead, "HE"}});
    CHECK(where() == "HE BOOM");
    state.apply(VisitType{{TypeKind::Weapon, "GUN"}});
    CHECK(where() == "GUN GUN");
    state.apply(GoThroughVisits{-1});
    CHECK(where() == "HE GUN");
    state.apply(GoThroughVisits{-1});
    CHECK(where() == "BOOM BOOM");
    CHECK(state.visits().neighbour(state.project(), 1)->id == "HE");

    state.apply(SelectType{{TypeKind::Vehicle, 0}});
    CHECK(where() == "TANK TANK");
    CHECK(state.visits().neighbour(state.project(), 1) == nullptr);
    state.apply(OpenExample{0});
    CHECK(state.visits().neighbour(state.project(), -1) == nullptr);
}

TEST_CASE("the saved files stay as they were opened until they are marked as saved") {
    PageState state;
    open_gun_and_boom(state);
    state.apply(OpenFiles{{{"boom.shp", in_memory(shp_of(4))}}});
    CHECK(state.saved_files().workspace().has_art());
    state.apply(OpenFiles{{{"mod/art.ini", in_memory("[BOOM]\nRate=200\n")}}});
    CHECK(art_as_saved(state) == "[BOOM]\nRate=300\n");
    state.apply(SetFileText{"mod/art.ini", "[BOOM]\nRate=100\n"});
    CHECK(art_as_saved(state) == "[BOOM]\nRate=300\n");
    state.apply(MarkAsSaved{"mod/rules.ini"});
    CHECK(art_as_saved(state) == "[BOOM]\nRate=300\n");
    state.apply(MarkAsSaved{"mod/art.ini"});
    CHECK(art_as_saved(state) == "[BOOM]\nRate=100\n");
}

TEST_CASE("art that a thumbnail asked for and no longer wants does not leave the page loading") {
    PageState state;
    const auto slow = std::make_shared<SlowSource>(shp_of(4));
    state.apply(OpenFiles{{{"mod/rules.ini", in_memory("[Animations]\n0=A\n1=B\n2=C\n"), true},
                           {"mod/art.ini", in_memory("[A]\nRate=300\n"), true},
                           {"mod/b.shp", slow, true}}});
    for (int round = 0; round < 9 && state.opener().loading(); ++round) {
        slow->deliver();
        state.apply(ResumeLoading{});
    }
    const ShapeFile& file = *state.project().mod().kind_of({TypeKind::Anim}).files(state.project().mod(), 1).front();
    CHECK_FALSE(state.pictures().has_read(state.project(), file));
    slow->deliver();
    state.apply(ResumeLoading{});
    state.apply(SelectType{{TypeKind::Anim, 2}});
    CHECK_FALSE(state.opener().loading());
}

}  // namespace tickscope::testing
