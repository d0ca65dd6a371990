// Real mods, read in place from the corpus.
#include "analysis/slips/slips.h"
#include "kinds/anim/anim_type.h"
#include "kinds/building/building_type.h"
#include "model/layers/read_layers.h"
#include "play/load_mod.h"
#include "play/subjects.h"
#include "support/files.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

GivenFiles corpus_layers(const Json& set) {
    GivenFiles layers;
    for (const std::string path : set["rules"]) layers.rules.push_back(IniFile::read(path, corpus_file(path)).value());
    for (const std::string path : set["art"]) layers.art.push_back(IniFile::read(path, corpus_file(path)).value());
    return layers;
}

Json corpus_sets() { return Json::parse(corpus_file("expected.json"))["ini_sets"]; }

std::vector<std::string> listed_in(const Registry& registry, const std::string& list) {
    std::vector<std::string> ids;
    for (const Registration& type : registry.all(type_list_names.find(list).value())) {
        if (type.listed) ids.push_back(type.id);
    }
    return ids;
}

void check_files(const GivenFiles& layers, const Json& set) {
    std::set<std::string_view> art_sections;
    for (const IniFilePointer& file : layers.art) {
        for (const IniSection& section : file->sections()) art_sections.insert(section.name);
    }
    CHECK(art_sections.size() == set["art_sections"].get<std::size_t>());
    const Layers read = read_layers(layers, default_profile());
    for (const IniFile* file : read.files()) {
        const Json& expected = set["files"][file->name()];
        CHECK(file->sections().size() == expected["sections"].get<std::size_t>());
        CHECK(std::ranges::count_if(file->entries(), [](const IniEntry& entry) { return !entry.replaced; }) ==
              expected["keys"].get<int>());
    }
}

}  // namespace

CORPUS_CASE("all six sets of real files give the listed counts, and load in the listed order") {
    const Json sets = corpus_sets();
    CHECK(sets.size() == 6);
    for (const Json& set : sets) {
        INFO(set["name"].get<std::string>());
        const GivenFiles layers = corpus_layers(set);
        check_files(layers, set);
        const Registry registry(read_layers(layers, default_profile()), default_profile());
        for (const auto& each : set["registered"].items()) {
            CHECK_MESSAGE(listed_in(registry, each.key()).size() == each.value().get<std::size_t>(), each.key());
        }
        for (const auto& each : set["first_and_last"].items()) {
            const std::vector<std::string> ids = listed_in(registry, each.key());
            CHECK(Json::array({ids.front(), ids.back()}) == each.value());
        }
        std::vector<IniFilePointer> backwards = layers.rules;
        backwards.insert(backwards.end(), layers.art.begin(), layers.art.end());
        std::ranges::reverse(backwards);
        const GivenFiles by_name = layers_from(assign_roles(backwards));
        CHECK((by_name.rules == layers.rules && by_name.art == layers.art));
    }
}

CORPUS_CASE("retail with Firestorm has the figures of the engine pages, and no slips") {
    const ModPointer loaded = load_mod(corpus_layers(corpus_sets()[1]));
    const Mod& mod = *loaded;
    int normalized = 0;
    int without_art = 0;
    for (std::size_t i = 0; i < mod.types<AnimType>().size(); ++i) {
        if (!mod.registry.all(TypeKind::Anim)[i].listed) continue;
        // One more says "true".
        normalized +=
            *mod.types<AnimType>()[i].normalized && mod.types<AnimType>()[i].normalized.source->text == "yes" ? 1 : 0;
        without_art += mod.types<AnimType>()[i].has_section ? 0 : 1;
    }
    CHECK(normalized == 197);
    CHECK(without_art == 30);
    CHECK(std::ranges::none_of(mod.types<BuildingType>(),
                               [](const BuildingType& type) { return type.idle.first.written(); }));
    CHECK(*mod.globals.buildup_time == 0.05999999865889549);

    const SlipFinder finder(mod);
    CHECK(file_slips(mod).empty());
    CHECK(finder.in_globals().empty());
    for (const TypeId type : all_subjects(mod)) {
        for (const Slip& slip : finder.in_type(type)) FAIL_CHECK(to_text(slip.diagnostic));
    }
}

CORPUS_CASE("the retail files are told apart by content, even alone") {
    for (const auto& [path, role] : {std::pair{"ts-retail/RULES.INI", Role::Rules},
                                     {"ts-retail/ART.INI", Role::Art},
                                     {"ts-retail/ARTFS.INI", Role::Art}}) {
        const IniFilePointer file = IniFile::read("download.txt", corpus_file(path)).value();
        CHECK(assign_roles(std::span(&file, 1))[0].role == role);
    }
}

}  // namespace tickscope::testing
