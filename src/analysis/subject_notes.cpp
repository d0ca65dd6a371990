#include "analysis/subject_notes.h"

#include "analysis/lint/certainty.h"
#include "base/loading_rules.h"
#include "lint/shared_rules.h"
#include "model/shape_files.h"
#include "sim/companions.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

constexpr std::size_t most_places_named = 12;

std::string places_text(const ArtLibrary& art) {
    std::vector<std::string> places = art.places_searched();
    for (std::string& place : places) place = file_name_of(place);
    if (places.size() <= most_places_named) return joined(places, ", ");
    return text_of("{} and {} more", joined(std::span(places).first(most_places_named), ", "),
                   places.size() - most_places_named);
}

// A count given for GAPOWR does not reach GTPOWR.SHP, which is what the temperate theater asks for.
std::optional<Diagnostic> listed_under_other_letter(const FrameCounts& counts, const ShapeFile& file) {
    const std::string wanted(stem_of(file.name));
    if (file.presence == ShapeFile::Presence::Found || wanted.size() < 2 || counts.contains(wanted))
        return std::nullopt;
    if (wanted[1] != 'T' && wanted[1] != 'A') return std::nullopt;
    std::string other = wanted;
    other[1] = wanted[1] == 'T' ? 'A' : 'T';
    if (!counts.contains(other)) return std::nullopt;
    return Diagnostic{Severity::Warning,
                      {file.name},
                      text_of("the picture count given for {} is not used: in this theater the game asks for {}. Give "
                              "it under that name.",
                              other, wanted),
                      art_missing_rule.id};
}

std::optional<Diagnostic> art_note(const Workspace& workspace, const ShapeFile& file) {
    if (workspace.scenario.shapes) return listed_under_other_letter(*workspace.scenario.shapes, file);
    if (auto note = listed_under_other_letter(workspace.scenario.stand_ins, file)) return note;
    if (!workspace.has_art()) return std::nullopt;
    if (file.presence == ShapeFile::Presence::Found) {
        const auto location = workspace.art.locate(file.name, file.fetch).value_or(std::nullopt);
        if (location && location->warning) return location->warning;
        const Diagnostics& known = workspace.art.diagnostics();
        const auto about_it = std::ranges::find_if(known, [&](const Diagnostic& each) {
            return each.severity == Severity::Error && upper(each.place.file).ends_with(file.name);
        });
        return about_it == known.end() ? std::nullopt : std::optional(*about_it);
    }
    return Diagnostic{
        Severity::Warning,
        {file.name},
        text_of("not found. Tried {} in {}.{}", joined(file.tried, ", "), places_text(workspace.art),
                file.assumed() ? text_of(" Using {} stand-in pictures, an assumed count.", file.frames) : ""),
        art_missing_rule.id};
}

}  // namespace

Slips subject_notes(const Workspace& workspace, const Mod& mod, const SlipFinder& slips, TypeId subject) {
    Slips notes = slips.affecting(subject);
    Certainty(workspace, mod).weigh(notes, subject);
    std::multimap<std::string_view, const Diagnostic*> assumptions;
    for (const Assumption& assumption : mod.assumptions) assumptions.emplace(assumption.section, &assumption.note);
    for (const TypeId type : types_played_with(mod, subject)) {
        if (!mod.is_inferred(type)) continue;
        for (auto [at, end] = assumptions.equal_range(mod.registry[type].created_by.entry->value); at != end; ++at)
            notes.push_back({*at->second});
    }
    if (mod.layers.art.empty() && mod.kind_of(subject).has_art_section()) {
        notes.push_back({{Severity::Note,
                          {},
                          text_of("no art INI file is loaded, so every art key of {} has its default. Add ART.INI.",
                                  mod.registry[subject].id),
                          ini_loading_rules.file_role.id}});
    }
    for (TypeNote& note : mod.kind_of(subject).notes(mod, subject.index))
        notes.push_back({std::move(note.diagnostic), note.key});
    std::set<std::string_view> seen;
    for (const TypeId type : types_played_with(mod, subject)) {
        for (const ShapeFile* file : shape_files_of(mod, type)) {
            if (!seen.insert(file->name).second) continue;
            if (const auto note = art_note(workspace, *file)) notes.push_back({*note});
        }
    }
    return notes;
}

bool is_about_missing_art(const Slip& note) { return note.diagnostic.rule == art_missing_rule.id; }

Diagnostics scenario_notes(const Scenario& scenario, const Mod& mod) {
    Diagnostics notes;
    if (!same_ignoring_case(scenario.theater, mod.theater.name)) {
        notes.push_back({Severity::Warning,
                         {},
                         text_of("the rules have no theater called {}, so {} is used", excerpt(scenario.theater),
                                 mod.theater.name)});
    }
    if (!mod.engine.caveat.empty()) notes.push_back({Severity::Note, {}, std::string(mod.engine.caveat)});
    if (scenario.shapes && !scenario.assumed_shapes.empty()) {
        const std::vector<std::string> names(scenario.assumed_shapes.begin(), scenario.assumed_shapes.end());
        notes.push_back(
            {Severity::Note,
             {},
             text_of("this scenario was made without some of its art, so it assumes how many pictures are in {}",
                     excerpt(joined(names, ", "), 200))});
    }
    if (scenario.script.speed < 0 || scenario.script.speed > slowest_speed) {
        notes.push_back(
            {Severity::Warning,
             {},
             text_of(
                 "the game offers GameSpeed 0 to 6, but accepts {}, which is followed as far as it can be predicted",
                 scenario.script.speed)});
    }
    return notes;
}

}  // namespace tickscope
