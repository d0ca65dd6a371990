// Fixing, ignoring and narrowing the page's findings.
#include <doctest/doctest.h>

#include "analysis/lint/fixes.h"
#include "art/art_support.h"
#include "formats/art/shp_writer.h"
#include "page_state/page_state.h"

namespace tickscope::testing {
namespace {

const std::string two_frozen = "[A]\r\nRate=1000\r\n[B]\r\nRate=2000 ; fast\r\n";

// As a folder, which replaces what is open.
void open_and_check(PageState& state, const std::string& art) {
    state.apply(OpenFiles{
        {{"mod/rules.ini", in_memory("[Animations]\n0=A\n1=B\n2=C\n"), true}, {"mod/art.ini", in_memory(art), true}}});
    state.apply(CheckMod{});
}

std::string art_in(const PageState& state) {
    return saved_bytes(*file_called(state.project().scenario().files, "mod/art.ini"));
}

std::string types_found(PageState& state) {
    state.apply(CheckMod{});
    std::string ids;
    for (const Finding& finding : state.findings().all()) ids += finding.type_id;
    return ids;
}

}  // namespace

TEST_CASE("fixing all is one edit, which one Undo takes back") {
    PageState state;
    open_and_check(state, two_frozen);
    std::vector<const Finding*> all;
    for (const Finding& finding : state.findings().all()) all.push_back(&finding);
    const CombinedFix combined = combine_fixes(state.project().scenario(), all);
    CHECK(combined.fixed == 2);
    CHECK(preview_fix(state.project().scenario(), combined.fix).at(1).after == "Rate=900 ; fast");
    state.apply(ApplyFix{combined.fix});
    CHECK(art_in(state) == "[A]\r\nRate=900\r\n[B]\r\nRate=900 ; fast\r\n");
    state.apply(Undo{});
    CHECK(art_in(state) == two_frozen);
}

TEST_CASE("ignoring a finding writes the comment that silences it, and no other") {
    PageState state;
    open_and_check(state, two_frozen);
    state.apply(IgnoreFinding{state.findings().all().front()});
    CHECK(art_in(state) == "[A]\r\n; tickscope: ignore rate-frozen\r\nRate=1000\r\n[B]\r\nRate=2000 ; fast\r\n");
    CHECK(types_found(state) == "B");
    state.apply(Undo{});
    CHECK(types_found(state) == "AB");
}

TEST_CASE("only what changed is what the files did not have when opened, or what the marked original lacks") {
    PageState state;
    open_and_check(state, two_frozen);
    state.apply(ShowOnlyChanges{});
    CHECK(types_found(state) == "");
    state.apply(SetFileText{"mod/art.ini", "[C]\nRate=3000\n" + two_frozen});
    CHECK(types_found(state) == "C");
    CHECK(state.findings().count_left_out() == 2);

    open_and_check(state, two_frozen);
    CHECK(types_found(state) == "AB");
    state.apply(ShowOnlyChanges{});
    state.apply(MarkAsOriginal{});
    open_and_check(state, two_frozen + "[C]\r\nRate=3000\r\n");
    CHECK(types_found(state) == "C");
    state.apply(ShowOnlyChanges{false});
    CHECK(types_found(state) == "ABC");
}

TEST_CASE("pictures that arrive after the check are checked then") {
    const Picture shadow{0, 0, 1, 1, {1}};
    const auto slow = std::make_shared<SlowSource>(write_shp(4, 4, std::array{Picture{0, 0, 1, 1, {40}}, shadow}));
    PageState state;
    state.apply(OpenFiles{{{"mod/rules.ini", in_memory("[Animations]\n0=A\n1=B\n"), true},
                           {"mod/art.ini", in_memory("[A]\nEnd=1\n[B]\nEnd=2\n"), true},
                           {"mod/B.SHP", slow, true}}});
    const auto deliver = [&] {
        slow->deliver();
        state.apply(ResumeLoading{});
    };
    for (int round = 0; round < 9 && state.opener().loading(); ++round) deliver();
    state.apply(CheckMod{});
    CHECK_FALSE(std::ranges::contains(state.findings().all(), "picture-blank", &Finding::rule));
    deliver();
    CHECK(std::ranges::contains(state.findings().all(), "picture-blank", &Finding::rule));
    CHECK_FALSE(state.project().workspace().art.waiting());
}

}  // namespace tickscope::testing
