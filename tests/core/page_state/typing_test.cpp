// In a large mod, typing shows first in the subject's own sections. That must look as loading everything would.
#include <doctest/doctest.h>

#include "page_state/page_state.h"
#include "play/subjects.h"
#include "project/editing.h"
#include "support/files.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

const std::string rules_typed_in =
    "[BuildingTypes]\r\n0=HUT\r\n1=HALL\r\n[Animations]\r\n0=FLAG\r\n1=DISH\r\n2=LAMP\r\n"
    "[HUT]\r\nStrength=1\r\n[HALL]\r\nStrength=1\r\n;" +
    std::string(100'000, '-');
// Line 4 is the dish's Rate.
const std::string art_typed_in =
    "[HALL]\r\nActiveAnim=DISH\r\n[DISH]\r\nRate=300\r\nLoopCount=-1\r\n"
    "[FLAG]\r\nRate=100\r\n[LAMP]\r\nRate=90\r\n";

void open_to_type_in(PageState& state, const Texts& files) {
    std::vector<Incoming> incoming;
    for (const auto& [name, text] : files) incoming.push_back({name, std::make_shared<MemorySource>(text)});
    state.apply(OpenFiles{incoming});
}

struct Typist {
    Typist() {
        open_to_type_in(state, {{"rules.ini", rules_typed_in}, {"art.ini", art_typed_in}});
        state.apply(SelectType{{TypeKind::Building, 1}});
    }

    void type(int line, const std::string& text) {
        state.apply(TypeLines{"art.ini", line, line, text, "burst"});
        state.apply(ContinueWork{});
    }
    void pause() {
        while (!state.findings().are_current()) state.apply(ContinueWork{true});
    }
    std::string saved() const { return saved_bytes(*file_called(state.project().scenario().files, "art.ini")); }
    Citation value_of(std::string_view anim, std::string_view key) const {
        const Mod& mod = state.project().mod();
        for (const Citation& value :
             values_of(mod, {TypeKind::Anim, mod.registry.find(TypeKind::Anim, anim).value()})) {
            if (value.key->name == key) return value;
        }
        return {};
    }

    PageState state;
};

std::string all_that_plays(const PageState& state) {
    const Selection* selection = state.player().selection();
    if (!selection) return "nothing";
    std::string text = words_of(selection->calculations);
    for (const TraceColumn& each : selection->kind().columns())
        text += column(selection->playback.simulation(), each.name, 30);
    return text;
}

}  // namespace

TEST_CASE("a key in a large mod plays at once, from the subject's types alone, and the rest follows in a lull") {
    Typist typist;
    typist.type(4, "\nRate=450");
    CHECK(typist.value_of("DISH", "Rate").value == "450");
    CHECK(origin_text(typist.value_of("DISH", "Rate")) == "art.ini:5");
    CHECK(typist.state.project().mod().registry.all(TypeKind::Anim).size() == 1);
    CHECK(typist.state.project().whole_mod().registry.all(TypeKind::Anim).size() == 3);
    CHECK_FALSE(typist.state.findings().are_current());
    const std::string at_once = all_that_plays(typist.state);

    typist.pause();
    CHECK(all_that_plays(typist.state) == at_once);
    CHECK(typist.state.project().mod().registry.all(TypeKind::Anim).size() == 3);
    CHECK(typist.saved().starts_with("[HALL]\r\nActiveAnim=DISH\r\n[DISH]\r\n\r\nRate=450\r\nLoopCount"));
}

TEST_CASE("a key typed in another type's section does not reach the subject") {
    Typist typist;
    typist.type(9, "Rate=45");
    CHECK(typist.value_of("DISH", "Rate").value == "300");
    typist.pause();
    CHECK(typist.value_of("LAMP", "Rate").value == "45");
}

TEST_CASE("a typed name or header waits for the whole mod, and nothing untrue plays meanwhile") {
    for (const char* line : {"ActiveAnim=lamp", "[FLAG]"}) {
        Typist typist;
        const std::string before = all_that_plays(typist.state);
        typist.type(2, line);
        CHECK(all_that_plays(typist.state) == before);
        typist.pause();
        CHECK(all_that_plays(typist.state) != before);
    }
}

TEST_CASE("a command loses no typed key, however far the loading has come") {
    for (const int steps : {0, 1, 2, 20, 60, 100}) {
        Typist typist;
        typist.type(4, "Rate=45");
        for (int step = 0; step < steps; ++step) typist.state.apply(ContinueWork{true});
        typist.type(4, "Rate=450");
        typist.state.apply(Undo{});
        CHECK(typist.saved() == art_typed_in);
        typist.state.apply(Redo{});
        CHECK(typist.value_of("DISH", "Rate").value == "450");
    }
}

TEST_CASE("a key that is typed and taken back leaves the mod whole and unedited") {
    Typist typist;
    typist.type(4, "Rate=3000");
    typist.type(4, "Rate=300");
    typist.pause();
    CHECK(typist.state.project().mod().registry.all(TypeKind::Anim).size() == 3);
    CHECK_FALSE(typist.state.project().edited());
}

TEST_CASE("a check that is overtaken by a key starts again") {
    Typist typist;
    for (int step = 0; step < 5; ++step) typist.state.apply(ContinueWork{true});
    typist.type(9, "Rate=1000");
    typist.pause();
    CHECK(std::ranges::contains(typist.state.findings().all(), 9, [](const Finding& each) { return each.place.line; }));
}

CORPUS_CASE("in a real mod, what a key shows at once is what the whole mod then shows") {
    PageState state;
    open_to_type_in(state,
                    {{"rules.ini", corpus_file("ts-retail/RULES.INI")}, {"art.ini", corpus_file("ts-retail/ART.INI")}});
    const std::vector<TypeId> subjects = all_subjects(state.project().mod());
    int typed = 0;
    int shown_at_once = 0;
    for (std::size_t at = 0; at < subjects.size(); at += 37) {
        state.apply(SelectType{subjects[at]});
        const std::vector<Citation> values = values_of(state.project().mod(), subjects[at]);
        const auto number = std::ranges::find_if(
            values, [](const Citation& each) { return each.written() && each.key->format.reader == Reader::Integer; });
        if (number == values.end()) continue;
        CAPTURE(state.project().scenario().subject.id);
        const Place place = number->source->place();
        state.apply(
            TypeLines{place.file, place.line, place.line, text_of("{}={}", number->key->name, *number->whole + 7)});
        state.apply(ContinueWork{});
        ++typed;
        const bool is_shown = &state.project().mod() != &state.project().whole_mod();
        const std::string at_once = all_that_plays(state);
        state.apply(FinishTyping{});
        if (is_shown) CHECK(at_once == all_that_plays(state));
        shown_at_once += is_shown ? 1 : 0;
    }
    CHECK(2 * shown_at_once > typed);
}

}  // namespace tickscope::testing
