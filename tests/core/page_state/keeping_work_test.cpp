#include <doctest/doctest.h>

#include "page_state/page_state.h"

namespace tickscope::testing {
namespace {

void drop_file(PageState& state, const std::string& name, const std::string& bytes) {
    state.apply(OpenFiles{{{name, std::make_shared<MemorySource>(bytes)}}});
}

}  // namespace

TEST_CASE("a replaced file is worth saving only if it had edits") {
    PageState state;
    drop_file(state, "art.ini", "[PUFF]\nRate=1\n");
    const Revision untouched = state.project().displaced_revision();
    drop_file(state, "art.ini", "[PUFF]\nRate=2\n");
    CHECK(state.project().displaced_revision() == untouched);
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=3\n"});
    drop_file(state, "ART.INI", "[PUFF]\nRate=4\n");
    CHECK(state.project().displaced().had_edits);
    CHECK(state.project().displaced().describe() == "art.ini was replaced");
}

TEST_CASE("a short file that was asked about is forgotten with the question") {
    PageState state;
    drop_file(state, "art.ini", "[PUFF]\nRate=1\n" + std::string(1000, ';'));
    drop_file(state, "art.ini", "[PUFF]\nRate=2\n");
    REQUIRE(state.messages().held_files());
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=3\n"});
    state.apply(OpenHeldFiles{});
    CHECK(editor_text(*state.project().scenario().files.at(0).file) == "[PUFF]\nRate=3\n");
}

TEST_CASE("undoing a paste plays what played before, with its events") {
    PageState state;
    drop_file(state, "art.ini", "[FIRST]\nRate=1\n[PUFF]\nRate=1\n");
    state.apply(SelectType{{TypeKind::Anim, 1}});
    state.apply(InsertEvent{{5, speed_action, 1}});
    state.apply(PasteText{"[PASTED]\nRate=2\n"});
    REQUIRE(state.project().scenario().subject.id == "PASTED");
    state.apply(Undo{});
    CHECK(state.project().scenario().subject.id == "PUFF");
    CHECK(state.project().scenario().script.events.size() == 1);
    CHECK(state.player().selection() != nullptr);
}

}  // namespace tickscope::testing
