#include <doctest/doctest.h>

#include "analysis/value_history.h"
#include "kinds/building/building_type.h"
#include "kinds/particle/particle_type.h"
#include "project/edit_history.h"
#include "reports/key_help.h"
#include "support/open_scenario.h"

namespace tickscope::testing {

TEST_CASE("setting a key rewrites just its value") {
    OpenScenario open = open_anim("Rate=100\r\n Rate = 450 ;fast\r\nNormalized=on\r\n");
    open.set("Rate", "300");
    open.set("Normalized", "yes");
    CHECK(open.saved("art.ini") == "[A]\nRate=100\r\n Rate = 300 ;fast\r\nNormalized=yes\r\n");
}

TEST_CASE("one field of a sequence can be set, written or not") {
    const auto with_delay = [](const std::string& line) {
        OpenScenario open = open_building(line);
        open.set("AnimIdle", "7", SequencePart::Delay);
        return open.saved("art.ini");
    };
    CHECK(with_delay("AnimIdle=2, 5, 4 ;x") == "[A]\nAnimIdle=2, 5, 7 ;x");
    CHECK(with_delay("AnimIdle=0,2 ;x") == "[A]\nAnimIdle=0,2,7 ;x");
    CHECK(with_delay("AnimIdle=2 ,5,4") == "[A]\nAnimIdle=2,1,7");
    CHECK(with_delay("AnimIdle=x") == "[A]\nAnimIdle=0,1,7");
    CHECK(with_delay("Normalized=no ;x\n\n[B]\n") == "[A]\nNormalized=no ;x\nAnimIdle=0,1,7\n\n[B]\n");
}

TEST_CASE("a new art key goes in the section that Image names, and new keys share a new section") {
    OpenScenario open = open_building("Normalized=no\n", "Image=OTHER\n");
    const KeyChange changes[]{{&open.key("AnimIdle"), "0,2,3"}, {&open.key("Normalized"), "yes"}};
    open.apply(set_keys(*open.mod(), open.simulation().subject(), changes).value());
    CHECK(open.saved("art.ini") == "[A]\nNormalized=no\n\n[OTHER]\nAnimIdle=0,2,3\nNormalized=yes\n");
}

TEST_CASE("a key that a later layer resets is set in that layer, and no edit causes a reset") {
    OpenScenario open({{"rules.ini", "[Particles]\n0=A\n[A]\nBehavesLike=Fire\nFinalDamageState=3\nVelocity=1\n"},
                       {"firestrm.ini", "[A]\nBehavesLike=Fire\n"},
                       {"langfs.ini", "[B]\nName=b\n"}},
                      "A");
    open.set("FinalDamageState", "5");
    open.set("Velocity", "2");
    open.set("Deacc", "1");
    CHECK(open.saved("firestrm.ini") == "[A]\nBehavesLike=Fire\nFinalDamageState=5\nDeacc=1\n");
    CHECK(open.value("Velocity") == "2");
    CHECK(open.value("BehavesLike") == "Fire");
}

TEST_CASE("a particle that only HoldsWhat names gets its keys in a later file") {
    OpenScenario open({{"rules.ini", "[ParticleSystems]\n0=S\n[S]\nHoldsWhat=A\n[A]\nMaxEC=9\n"}}, "A");
    open.set("MaxEC", "20");
    CHECK(open.value("MaxEC") == "20");
}

TEST_CASE("BuildupTime is set in a layer that reaches the structure") {
    OpenScenario open(
        {{"rules.ini", "[BuildingTypes]\n0=A\n[A]\nStrength=1\n"}, {"firestrm.ini", "[General]\nBuildupTime=1\n"}},
        "A");
    open.set("BuildupTime", "0.5");
    CHECK(open.value("BuildupTime") == "0.5");
    open.apply(set_global(*open.mod(), open.key("BuildupTime"), "2").value());
    CHECK(open.saved("firestrm.ini") == "[General]\nBuildupTime=2\n");
}

TEST_CASE("a snippet of art gets a rules file, and the assumed layer is never edited") {
    OpenScenario open({{"art.ini", "[A]\nAnimIdle=0,2,3\n"}}, "A");
    SUBCASE("for a key of its own") {
        open.set("Strength", "400");
        CHECK(open.saved("rules.ini") == "[A]\nStrength=400\n");
        CHECK(open.value("Strength") == "400");
    }
    SUBCASE("for BuildupTime") {
        open.set("BuildupTime", "0.5");
        CHECK(open.value("BuildupTime") == "0.5");
    }
    CHECK(open.value("AnimIdle") == "0,2,3");
}

TEST_CASE("removing a key removes every line that sets it") {
    OpenScenario open = open_anim("Rate=1\r\nEnd=2\nRate=3 ;x\r\nRate=4");
    open.apply(remove_key(*open.mod(), open.simulation().subject(), open.key("Rate")));
    CHECK(open.saved("art.ini") == "[A]\nEnd=2");
}

TEST_CASE("edits that cannot work are refused") {
    OpenScenario open = open_anim("Rate=1");
    for (const char* value : {"", "1\nEnd=2", "1;"})
        CHECK_FALSE(set_key(*open.mod(), open.simulation().subject(), {&open.key("Rate"), value}));
    CHECK_FALSE(apply_edits(open.scenario, {{"art.ini", 0, 0, "x"}, {"rules.ini", 999, 1, "x"}}));
    CHECK(open.saved("art.ini") == "[A]\nRate=1");
    const OpenScenario no_rules({{"rules.ini", "[BuildingTypes]\n0=A\n"}}, "A");
    CHECK_FALSE(set_key(*no_rules.mod(), no_rules.simulation().subject(), {&no_rules.key("Normalized"), "yes"}));
}

TEST_CASE("one history undoes controls and typing, a group at a time") {
    OpenScenario open = open_anim("Rate=1 ;\xE9\r\n");
    const IniFilePointer rules = file_called(open.scenario.files, "rules.ini");
    EditHistory history(open.scenario.files);
    for (const char* rate : {"2", "3", "4"}) {
        open.set("Rate", rate);
        history.record(open.scenario.files, "drag");
    }
    CHECK(set_editor_text(open.scenario, "art.ini", "[A]\nEnd=2\n"));
    history.record(open.scenario.files, "typing");

    open.scenario.files = history.undo();
    CHECK(open.saved("art.ini") == "[A]\nRate=4 ;\xE9\r\n");
    open.scenario.files = history.undo();
    CHECK(open.saved("art.ini") == "[A]\nRate=1 ;\xE9\r\n");
    CHECK_FALSE(history.can_undo());
    open.scenario.files = history.redo();
    CHECK(open.value("Rate") == "4");
    CHECK(file_called(open.scenario.files, "rules.ini") == rules);

    open.set("Rate", "5");
    history.record(open.scenario.files);
    CHECK_FALSE(history.can_redo());
}

TEST_CASE("undo takes back a new file, and the history forgets its oldest steps") {
    OpenScenario open({{"art.ini", "[A]\nAnimIdle=0,2,3\n"}}, "A");
    EditHistory history(open.scenario.files, 4000);
    open.set("Strength", "400");
    history.record(open.scenario.files);
    CHECK(history.undo().size() == 1);
    CHECK(history.redo().size() == 2);
    for (int i = 0; i < 50; ++i) {
        set_editor_text(open.scenario, "art.ini", std::to_string(i));
        history.record(open.scenario.files);
    }
    CHECK(history.bytes() <= 4000);
    CHECK(file_called(history.undo(), "art.ini")->text() == "48");
}

TEST_CASE("a value shows what it overrode, down to the default, and the Image hop") {
    const ModPointer mod = mod_of(Texts{{"rules.ini", "[BuildingTypes]\n0=A\n[A]\nImage=B\n"},
                                        {"art.ini", "[B]\nAnimIdle=0,2,3\n"},
                                        {"artfs.ini", "\n[B]\nAnimIdle=0,2,9\n"}});
    const ValueHistory history = value_history(*mod, mod->type<BuildingType>(0).idle.delay, SequencePart::Delay);
    std::vector<std::string> rows;
    rows.reserve(history.values.size());
    for (const PastValue& value : history.values)
        rows.push_back(text_of("{}|{}|{}", value.text, to_text(value.place), value.layer));
    CHECK(joined(rows, " ") == "9|artfs.ini:3:14|art layer 2 of 2 3|art.ini:2:14|art layer 1 of 2 0||default");
    CHECK(to_text(history.image_hop.value().place) == "rules.ini:4:7");
    CHECK(value_history(*mod, mod->type<BuildingType>(0).normalized, {}, TypeId{}).image_hop.value().text == "B");
}

TEST_CASE("a reset is a step of a value's history") {
    const ModPointer mod = mod_of(
        Texts{{"rules.ini", "[Particles]\n0=A\n[A]\nBehavesLike=Fire\n"}, {"firestrm.ini", "[A]\nVelocity=20\n"}});
    const ValueHistory history = value_history(*mod, mod->type<ParticleType>(0).behaviour);
    REQUIRE(history.values.size() == 3);
    CHECK(history.values[0].kind == PastValue::Kind::Reset);
    CHECK(history.values[1].text == "Fire");
}

TEST_CASE("the key table says where each key is read") {
    std::map<std::string, Json> rows;
    for (const Json& row : Json::parse(key_help_json())) rows[row["name"]] = row;
    CHECK(rows["AnimIdle"]["kinds"] == Json::array({"building"}));
    CHECK(rows["AnimIdle"]["section"] == "Image ID");
    CHECK(rows["AnimIdle"]["default"] == "0,1,0");
    CHECK(rows["BuildupTime"]["section"] == "General");
    CHECK(rows["Rate"]["file"] == "art");
}

}  // namespace tickscope::testing
