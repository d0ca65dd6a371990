#include "project/engine_evidence.h"

#include "base/format.h"
#include "base/text.h"
#include "model/layers/named_files.h"

namespace tickscope {
namespace {

using Row = EngineEvidence::Row;

EngineEvidence of_client(std::string_view sign) {
    return {Row::Client, text_of("{}, a sign of the CnCNet client (which can also run OpenTS)", sign)};
}

EngineEvidence evidence_in_keys(const IniFile& file) {
    constexpr std::string_view of_vinifera[]{"$Inherits",   "StartAnims", "MiddleAnims",    "EndAnims",
                                             "MiddleFrame", "DamageRate", "ExplosionDamage"};
    const std::vector<HashedKey> keys(std::begin(of_vinifera), std::end(of_vinifera));
    const HashedKey base_section("BaseSection");
    const auto has = [&](std::string_view what, int line) {
        return text_of("{} has {} on line {}", file_name_of(file.name()), what, line);
    };
    EngineEvidence found;
    if (const IniEntry* entry = based_on(file)) found = of_client(has(entry->key, entry->line));
    for (const IniSection& section : file.sections()) {
        if (section.name == "$Include" || section.name == "$Inherit")
            return {Row::ViniferaKey, has(text_of("[{}]", section.name), section.line)};
        for (const HashedKey key : keys) {
            if (const IniEntry* entry = file.find(section, key))
                return {Row::ViniferaKey, has(entry->key, entry->line)};
        }
        const IniEntry* entry = found.row == Row::None ? file.find(section, base_section) : nullptr;
        if (entry) found = of_client(has(entry->key, entry->line));
    }
    return found;
}

}  // namespace

const Profile& EngineEvidence::engine() const {
    if (row == Row::ViniferaFile || row == Row::ViniferaKey) return *profile_called("vinifera");
    return row == Row::Client ? *profile_called("retail") : default_profile();
}

bool is_engine_program(std::string_view path) {
    const std::string name = lower(file_name_of(path));
    return name == "vinifera.dll" || name.starts_with("launchvinifera.");
}

bool is_client_definitions(std::string_view path) {
    return same_ignoring_case(file_name_of(path), "ClientDefinitions.ini");
}

EngineEvidence evidence_of_path(std::string_view path) {
    const std::string_view name = file_name_of(path);
    const auto has = [](std::string_view what) { return text_of("the mod has {}", excerpt(what)); };
    if (same_ignoring_case(name, "opents.ini")) return {Row::OpenTsSettings, has(name)};
    if (is_engine_program(path) || same_ignoring_case(name, "vinifera.ini")) return {Row::ViniferaFile, has(name)};
    if (is_client_definitions(path)) return of_client(has("Resources/ClientDefinitions.ini"));
    if (is_in_client_sources(path) || is_below_client_sources(path)) return of_client(has("the folder INI/Base"));
    if (!is_client_option(path)) return {};
    return of_client(
        has(contains_ignoring_case(path, "Map Code") ? "the folder INI/Map Code" : "the folder INI/Game Options"));
}

EngineEvidence evidence_in_client_definitions(const IniFile& file) {
    for (const IniEntry& entry : file.entries()) {
        if (entry.key == "GameExecutableNames" && !entry.replaced &&
            contains_ignoring_case(entry.value, "LaunchVinifera"))
            return {Row::ViniferaFile, "Resources/ClientDefinitions.ini starts the game with LaunchVinifera"};
    }
    return {};
}

EngineEvidence evidence_in(std::span<const IniLayer> files) {
    // Red Alert 2's extensions have some of the same keys.
    const bool is_other_game =
        std::ranges::any_of(files, [](const IniLayer& each) { return is_red_alert_2(*each.file); });
    EngineEvidence found;
    for (const IniLayer& layer : files) {
        found.add(evidence_of_path(layer.file->name()));
        if (!is_other_game && (layer.role != Role::Unused || layer.basis == RoleBasis::Named))
            found.add(evidence_in_keys(*layer.file));
    }
    return found;
}

EngineEvidence evidence_kept_in(const Scenario& scenario) {
    for (const Row row : {Row::OpenTsSettings, Row::ViniferaFile, Row::Client}) {
        EngineEvidence kept{row, scenario.engine_evidence};
        if (!kept.text.empty() && &kept.engine() == scenario.engine) return kept;
    }
    return {};
}

std::string engine_reason(const Scenario& scenario) {
    if (scenario.engine_is_chosen) return "as chosen";
    if (scenario.engine_evidence.empty()) return "by default, since nothing in the files points to an engine";
    return "because " + excerpt(scenario.engine_evidence, 300);
}

}  // namespace tickscope
