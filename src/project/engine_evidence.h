// Which engine a mod is for (docs/engine/other-engines.md, section 5). It is a heuristic, so the evidence is always
// shown.
#pragma once

#include "scenario/scenario.h"

namespace tickscope {

struct EngineEvidence {
    // The rows of the table. An earlier one wins.
    enum class Row { OpenTsSettings, ViniferaFile, ViniferaKey, Client, None };

    Row row = Row::None;
    std::string text;  // It follows "because".

    const Profile& engine() const;
    void add(EngineEvidence other) {
        if (other.row < row) *this = std::move(other);
    }
};

// Whether a file of this name is of use only as evidence.
bool is_engine_program(std::string_view path);
bool is_client_definitions(std::string_view path);

EngineEvidence evidence_of_path(std::string_view path);
EngineEvidence evidence_in_client_definitions(const IniFile& file);
EngineEvidence evidence_in(std::span<const IniLayer> files);
// As strong as any that points to the scenario's engine.
EngineEvidence evidence_kept_in(const Scenario& scenario);

// Why the scenario has its engine, to follow the engine's name: "because the mod has Vinifera.dll".
std::string engine_reason(const Scenario& scenario);

}  // namespace tickscope
