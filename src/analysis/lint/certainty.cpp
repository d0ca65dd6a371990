#include "analysis/lint/certainty.h"

#include "analysis/lint/checks.h"
#include "base/format.h"
#include "base/loading_rules.h"
#include "model/layers/named_files.h"
#include "play/kinds.h"
#include "play/section_kind.h"
#include "play/snippets.h"

namespace tickscope {
namespace {

// Files of lower rank stand in the place of RULES.INI or ART.INI.
constexpr int first_later_rank = 2 * base_rank;

// Whether there is a file that the game loads on top of another, and not that other.
bool lacks_base_file(const Scenario& scenario, Role role) {
    bool has_later = false;
    for (const IniLayer& layer : scenario.files) {
        if (layer.role != role && layer.role != Role::Both) continue;
        const bool is_later =
            is_map(*layer.file) || (layer.basis == RoleBasis::GameName && layer.rank >= first_later_rank);
        if (!is_later && layer.rank < first_later_rank) return false;
        has_later = has_later || is_later;
    }
    return has_later;
}

// A file that one of these includes or is based on, and that may exist although it was not given.
std::string named_file_not_given(const LayerFiles& files, const Scenario& scenario, const Mod& mod) {
    for (const Diagnostic& problem : mod.layers.problems) {
        const bool is_unknown = problem.rule == ini_loading_rules.file_role.id ||
                                (problem.rule == merging_rules.parent_unknown.id && !scenario.is_whole_folder);
        const auto file = std::ranges::find(files, problem.place.file, &IniFile::name);
        if (!is_unknown || file == files.end()) continue;
        for (const NamedFile& named : files_named_by(**file)) {
            if (named.entry->line == problem.place.line) return excerpt(named.entry->value);
        }
    }
    return "";
}

// These kinds look and move as their art section says. The others take little more than a file's name from it.
bool is_ruled_by_art(const Mod& mod, TypeId type) {
    using enum TypeKind;
    return mod.kind_of(type).has_art_section() ||
           std::ranges::contains(std::array{Aircraft, Vehicle, Infantry, Terrain}, type.kind);
}

bool names_undefined_type(const Mod& mod, const Origin& setting) {
    if (!setting.written() || setting.key->format.reader < Reader::TypeName) return false;
    const TypeKind kind = setting.key->format.names;
    const auto index = mod.registry.find(kind, setting.source->text);
    return !index || (!has_section_in_art(kind) && !SectionView(mod.layers.rules, setting.source->text).exists());
}

}  // namespace

Certainty::Certainty(const Workspace& workspace, const Mod& mod, ArtSupply art) : mod_(mod), art_(art) {
    const Scenario& scenario = workspace.scenario;
    absent_rules_ =
        lacks_base_file(scenario, Role::Rules) ? "RULES.INI" : named_file_not_given(mod.layers.rules, scenario, mod);
    absent_art_ = mod.layers.art.empty() || lacks_base_file(scenario, Role::Art)
                      ? "ART.INI"
                      : named_file_not_given(mod.layers.art, scenario, mod);
    lacks_expansion_art_ = true;
    for (const IniLayer& layer : scenario.files) {
        if (layer.role == Role::Unused) continue;
        const IniFile& file = *layer.file;
        const bool has_lists = layer.role != Role::Art && has_type_lists(file);
        has_lists_ = has_lists_ || has_lists;
        is_other_game_ = is_other_game_ || is_red_alert_2(file);
        if (layer.rank == expansion_rank && layer.role == Role::Rules) expansion_rules_.insert(file.name());
        if (layer.rank == expansion_rank && layer.role == Role::Art) lacks_expansion_art_ = false;
        if (layer.basis == RoleBasis::Content && layer.role != Role::Both && !has_lists && !is_map(file))
            roles_guessed_.insert(file.name());
    }
}

std::string Certainty::doubt_about_guess(const Finding& finding) const {
    const TypeId type = *finding.type;
    if (!mod_.is_inferred(type)) return "";
    if (!keys_prove_kind(mod_, type)) return text_of("that it is in [{}] is a guess", type_list_names[type.kind]);
    if (finding.basis < Basis::Rules || has_lists_) return "";
    if (finding.at.key && !finding.at.written()) return "it may be only a part of a type's section";
    const auto is_undefined = [&](const Origin& setting) { return names_undefined_type(mod_, setting); };
    const bool rests_on_lists = is_undefined(finding.at) || (finding.severity == Severity::Error &&
                                                             std::ranges::any_of(values_of(mod_, type), is_undefined));
    return rests_on_lists ? "the type lists were not given" : "";
}

std::string Certainty::doubt_about_art(const Finding& finding) const {
    const TypeId type = *finding.type;
    const bool is_art_key = finding.at.key && is_in_art(finding.at.key->home);
    if (!is_art_key && !is_ruled_by_art(mod_, type)) return "";
    if (!absent_art_.empty()) return absent_art_ + " was not given";
    if (!lacks_expansion_art_ || !expansion_rules_.contains(mod_.registry[type].created_by.file->name())) return "";
    const ObjectType& keys = mod_.object(type);
    const bool has_section =
        SectionView(mod_.layers.art, keys.id).exists() || SectionView(mod_.layers.art, keys.image_id()).exists();
    return has_section ? "" : "ARTFS.INI was not given";
}

std::string Certainty::doubt_about(const Finding& finding) const {
    if (finding.rests_on_role && roles_guessed_.contains(finding.place.file))
        return text_of("whether {} is rules or art is a guess", file_name_of(finding.place.file));
    if (finding.rests_on_absent_art && art_ != ArtSupply::Whole) return "the game's own archives were not given";
    if (finding.basis == Basis::Line) return "";
    if (is_other_game_) return "these files are for another game";
    if (finding.basis >= Basis::Rules && !absent_rules_.empty()) {
        // An animation's keys are all in the art, and only what they name is in the rules.
        const bool is_art_alone = finding.type && has_section_in_art(finding.type->kind) && finding.at.written() &&
                                  !names_undefined_type(mod_, finding.at);
        if (!is_art_alone) return absent_rules_ + " was not given";
    }
    if (!finding.type || !find_kind(finding.type->kind)) return "";
    const std::string doubt = finding.basis == Basis::Mod ? doubt_about_art(finding) : "";
    return doubt.empty() ? doubt_about_guess(finding) : doubt;
}

void Certainty::weigh(Findings& findings) const {
    std::erase_if(findings, [&](const Finding& finding) {
        return mod_.layers.art.empty() && finding.severity == Severity::Note && finding.at.key &&
               is_in_art(finding.at.key->home);
    });
    for (Finding& finding : findings) {
        const std::string doubt = doubt_about(finding);
        if (doubt.empty()) continue;
        finding.severity = Severity::Note;
        finding.message += text_of(" This is not certain: {}.", doubt);
        finding.fix.reset();
        finding.fix_in_parent.reset();
    }
}

void Certainty::weigh(Slips& notes, TypeId subject) const {
    for (Slip& note : notes) {
        if (note.diagnostic.severity == Severity::Note) continue;
        Findings one{{note.diagnostic, subject}};
        set_basis_of_slip(one.front());
        weigh(one);
        note.diagnostic = std::move(one.front());
    }
}

std::vector<std::string> Certainty::unchecked() const {
    std::vector<std::string> sentences;
    const auto add = [&](std::string_view cause, std::string_view remedy) {
        sentences.push_back(text_of("{}, so what depends on that is only a note. {}", cause, remedy));
    };
    if (is_other_game_) sentences.emplace_back("these files are for another game, so most findings are only notes");
    for (const std::string* file : {&absent_rules_, &absent_art_}) {
        if (!file->empty()) add(*file + " was not given", "Add it for a full check.");
    }
    if (absent_art_.empty() && lacks_expansion_art_ && !expansion_rules_.empty())
        add("ARTFS.INI was not given", "Add it for a full check.");
    if (absent_rules_.empty() && !has_lists_ && !mod_.assumptions.empty())
        add("no type list was given and each section's kind is a guess", "Add RULES.INI for a full check.");
    if (art_ == ArtSupply::None) sentences.emplace_back("no art was supplied, so the rules about art were skipped");
    if (art_ == ArtSupply::Part)
        sentences.emplace_back(
            "only part of the game's art was supplied, so the rules about missing files were skipped");
    if (art_ == ArtSupply::Most)
        sentences.emplace_back("the game's own archives were not given, so a file that is not found is only a note");
    return sentences;
}

}  // namespace tickscope
