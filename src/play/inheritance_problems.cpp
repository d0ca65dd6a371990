#include "play/inheritance_problems.h"

#include <map>
#include <set>

#include "base/format.h"
#include "base/loading_rules.h"
#include "base/text.h"

namespace tickscope {
namespace {

// By the cycle's number, with the first type to meet it, unless only a global section does.
std::map<int, std::optional<TypeId>> cycles_met(const Mod& mod, const Ancestry& ancestry, bool in_art) {
    std::map<int, std::optional<TypeId>> met;
    if (ancestry.cycles().empty()) return met;
    const auto ask = [&](std::string_view section, std::optional<TypeId> reader = std::nullopt) {
        if (const auto cycle = ancestry.cycle_above(section)) met.emplace(*cycle, reader);
    };
    for (const TypeKind kind : type_kind_names.values()) {
        for (int index = 0; const Registration& type : mod.registry.all(kind)) {
            const TypeId reader{kind, index++};
            const SectionView rules(mod.layers.rules, type.id);
            const IniEntry* image = rules.find("Image").entry;
            if (has_section_in_art(kind) ? in_art : !in_art) ask(type.id, reader);
            if (in_art && rules.exists() && !has_section_in_art(kind)) ask(image ? image->value : type.id, reader);
        }
    }
    for (const char* section : {"General", "AudioVisual", "CombatDamage"}) {
        if (!in_art) ask(section);
    }
    return met;
}

class ProblemFinder {
public:
    explicit ProblemFinder(Mod& mod) : mod_(mod), lacks_files_(!mod.layers.problems.empty()) {}

    void check(const Table& table, bool in_art) {
        for (const Table::Member& member : table.members()) {
            const Ancestry* bases = member.file->base_sections();
            if (!bases) continue;
            report_unknown_parents(*bases, "in this file or one that it is based on");
            for (const NameCycle& cycle : bases->cycles()) report_cycle(cycle, "the CnCNet client");
        }
        if (in_art) note_contested_include(table);
        const Ancestry* ancestry = table.inheritance();
        if (!ancestry) return;
        report_unknown_parents(*ancestry, in_art ? "in the art" : "in this file or one that it takes in");
        const auto met = cycles_met(mod_, *ancestry, in_art);
        for (int index = 0; const NameCycle& cycle : ancestry->cycles())
            report_cycle(cycle, met.contains(index++) ? "the game" : "");
    }

private:
    void note_contested_include(const Table& table) {
        const IniFile& last = table.layer();
        const auto is_of_last_layer = [&](const Table::Member& member) { return &member.file->own_file() == &last; };
        const auto earlier =
            std::ranges::subrange(table.members().begin(), std::ranges::find_if(table.members(), is_of_last_layer));
        for (const Table::Member& member : earlier) {
            const IniFile& file = member.file->own_file();
            const Written line = table.line_naming(file);
            if (!line.entry || line.section() != "$Include" || table.line_naming(*line.file).entry) continue;
            const auto is_contested = [&](const IniEntry& entry) {
                return last.find(file.section_of(entry).name, entry.key) != nullptr;
            };
            if (std::ranges::none_of(file.entries(), is_contested)) continue;
            report(ini_loading_rules.file_role, line,
                   text_of("{0} and {1} set some of the same keys, and Tickscope lets {1} win. That is UNCONFIRMED: "
                           "Vinifera appears to apply the included file again afterwards.",
                           excerpt(line.entry->value), file_name_of(last.name())),
                   Severity::Note);
        }
    }

    void report_unknown_parents(const Ancestry& ancestry, std::string_view where) {
        // The parents may be in a file that is missing, which has been said.
        if (lacks_files_) return;
        for (const Hop& hop : ancestry.unknown_parents()) {
            // In a list the line is one more entry.
            if (std::ranges::contains(type_list_names.words, hop.line.section()) && hop.line.entry->key == "$Inherits")
                continue;
            report(merging_rules.parent_unknown, hop.line,
                   text_of("[{}] inherits nothing from [{}]: there is no such section {}. The name must match exactly, "
                           "case included.",
                           excerpt(hop.line.section()), excerpt(hop.to), where));
        }
    }

    // `who` is empty if nothing reads the sections.
    void report_cycle(const NameCycle& cycle, std::string_view who) {
        if (who.empty()) {
            return report(merging_rules.inherit_cycle, cycle.line,
                          text_of("these sections inherit from one another: {}. No type reads them; one that did would "
                                  "stop the game.",
                                  cycle.chain),
                          Severity::Note);
        }
        report(
            merging_rules.inherit_cycle, cycle.line,
            text_of("{} stops as it loads, because these sections inherit from one another: {}. That this shows as a "
                    "crash is UNCONFIRMED.",
                    who, cycle.chain));
    }

    void report(const Rule& rule, Written line, std::string message, Severity at_most = Severity::Error) {
        if (reported_.emplace(line.entry, message).second)
            mod_.layers.problems.push_back(
                {std::min(rule.severity, at_most), line.place(), std::move(message), rule.id});
    }

    Mod& mod_;
    bool lacks_files_;
    std::set<std::pair<const IniEntry*, std::string>> reported_;
};

}  // namespace

void add_inheritance_problems(Mod& mod) {
    ProblemFinder finder(mod);
    for (const TablePointer& table : mod.layers.rules.tables()) finder.check(*table, false);
    for (const TablePointer& table : mod.layers.art.tables()) finder.check(*table, true);
}

std::vector<TypeId> cycle_readers(const Mod& mod) {
    std::vector<TypeId> readers;
    for (const bool in_art : {false, true}) {
        for (const TablePointer& table : (in_art ? mod.layers.art : mod.layers.rules).tables()) {
            if (!table->inheritance()) continue;
            for (const auto& [cycle, reader] : cycles_met(mod, *table->inheritance(), in_art)) {
                if (reader) readers.push_back(*reader);
            }
        }
    }
    return readers;
}

}  // namespace tickscope
