// The section that holds a soldier's actions: whether it is there, and how its lines are read.
#include "formats/ini_values.h"
#include "kinds/infantry/rules/checks.h"

namespace tickscope {
namespace {

// Soldiers share sections, and a line's fault is reported once.
struct FirstReaders {
    explicit FirstReaders(const Mod& mod) {
        for (int index = 0; const InfantryType& type : mod.types<InfantryType>()) {
            for (const Doing doing : every_action()) {
                if (type.action(doing).written()) by_line.try_emplace(type.action(doing).source->entry, index);
            }
            by_section.try_emplace(*type.sequence, index++);
        }
    }

    std::map<const IniEntry*, int> by_line;
    std::map<std::string_view, int> by_section;
};

template <class Check>
void for_own_actions(const Inspected& type, const InfantryType& soldier, Check check) {
    const FirstReaders& readers = type.inspection.once<FirstReaders>();
    for (const Doing doing : every_action()) {
        const Setting<ActionFrames>& action = soldier.action(doing);
        if (action.written() && readers.by_line.at(action.source->entry) == type.id.index) check(doing, action);
    }
}

bool overruns(const Setting<ActionFrames>& action) { return read_action(action.source->text).fourth_field.size() > 9; }

bool absence_is_known(const Inspected& type, const InfantryType& soldier) {
    return soldier.has_section && !type.mod.is_inferred(type.id) && has_whole_art(type.mod);
}

void check_unknown_actions(const Inspected& type, const InfantryType& soldier) {
    if (!soldier.has_actions || type.inspection.once<FirstReaders>().by_section.at(*soldier.sequence) != type.id.index)
        return;
    // One section may serve as both.
    if (*soldier.sequence == soldier.image_id()) return;
    const SectionView section = type.section(Home::Actions);
    for (const auto& [file, part] : section.parts()) {
        for (const IniEntry* entry : file->entries_of(*part)) {
            const bool is_action = entry->key != "none" && std::ranges::contains(doing_names.words, entry->key);
            if (is_action || entry->key.starts_with('$') || entry->key == "BaseSection" || entry->value.empty())
                continue;
            type.report_entry({file, entry},
                              text_of("in [{}] is ignored: the game has no action of that name.", *soldier.sequence));
        }
    }
}

bool can_show(const InfantryType& soldier, Doing doing) {
    const bool is_armed = soldier.primary->index || soldier.secondary->index;
    const bool gets_prone = soldier.can_lie_down() || *soldier.cyborg;
    switch (doing) {
    case Doing::FireUp: return is_armed;
    case Doing::FireProne: return is_armed && gets_prone;
    case Doing::FireFly: return is_armed && *soldier.jumpjet;
    case Doing::Fly:
    case Doing::Hover: return *soldier.jumpjet;
    case Doing::Down: return soldier.can_lie_down();
    case Doing::Up:
    case Doing::Crawl: return gets_prone;
    case Doing::Prone: return gets_prone || (!*soldier.web_immune && soldier.count(Doing::Struggle) != 0);
    case Doing::Die1:
    case Doing::Die2: return !*soldier.jumpjet && !*soldier.cyborg;
    case Doing::Die5: return *soldier.doggie;
    case Doing::Struggle: return !*soldier.web_immune;
    default: return true;
    }
}

Script repeating(Doing doing) { return {.setup = Setup().with(repeat_field, doing)}; }

constexpr TypeCheck<InfantryType> soldier_sequence_table[]{
    {{"no-sequence", Severity::Error, "Soldier has no Sequence",
      "The game stops when one appears, or on saving, according to the manual. Not simulated.", Simulated::No},
     [](const Inspected& type, const InfantryType& soldier) {
         if (!soldier.sequence->empty() || !absence_is_known(type, soldier)) return;
         type.report(soldier.sequence,
                     "has no Sequence in the art section [{}], so the game stops when one appears or on saving, says "
                     "the manual.",
                     soldier.image_id());
     }},

    {{"sequence-missing", Severity::Warning, "Sequence names no section",
      "The soldier stays on picture 0, and `InfDeath` 1 and 2 cannot kill him."},
     [](const Inspected& type, const InfantryType& soldier) {
         if (soldier.sequence->empty() || soldier.has_actions || !absence_is_known(type, soldier)) return;
         type.report(soldier.sequence,
                     "{} names no art section, in exactly that case. He stays on picture 0, and InfDeath 1 and 2 "
                     "cannot kill him.",
                     key_and_value(soldier.sequence));
     }},

    {{"sequence-direction-long", Severity::Error, "Action's fourth field is too long",
      "Over 9 characters corrupt memory as the game loads. Not simulated.", Simulated::No},
     [](const Inspected& type, const InfantryType& soldier) {
         for_own_actions(type, soldier, [&](Doing /*doing*/, const Setting<ActionFrames>& action) {
             if (!overruns(action)) return;
             unless_guessed(
                 type.report(action,
                             "{} has a fourth field of over 9 characters, which corrupts memory as the game loads.",
                             key_and_value(action)),
                 type)
                 .fix(action, value_text(*action));
         });
     }},

    {{"sequence-malformed", Severity::Warning, "Part of an action is ignored",
      "Reading stops early, the fourth field is no direction, or the key is no action."},
     [](const Inspected& type, const InfantryType& soldier) {
         for_own_actions(type, soldier, [&](Doing /*doing*/, const Setting<ActionFrames>& action) {
             const std::string slip = misreading_of_action(action.source->text);
             if (!slip.empty() && !overruns(action)) type.report(action, "{} {}", key_and_value(action), slip);
         });
         check_unknown_actions(type, soldier);
     }},

    {{"action-unplayed", Severity::Note, "Pictures that never show",
      "`Ready` shows only its first, and `Guard`, `Tumble`, `Die3` and `Die4` are never played."},
     [](const Inspected& type, const InfantryType& soldier) {
         for_own_actions(type, soldier, [&](Doing doing, const Setting<ActionFrames>& action) {
             if (action->count <= 1 || (doing != Doing::Ready && !is_never_played(doing))) return;
             type.report(action, "{} has {}, but the game {}.", key_and_value(action),
                         count_of(action->count, "picture"),
                         doing == Doing::Ready ? "shows only the first" : "never plays this action");
         });
     }},

    {{"stride-overlap", Severity::Note, "Directions share pictures", "An action's stride is less than its count."},
     [](const Inspected& type, const InfantryType& soldier) {
         for_own_actions(type, soldier, [&](Doing doing, const Setting<ActionFrames>& action) {
             if (action->stride <= 0 || action->stride >= action->count) return;
             type.report(action,
                         "{} has a stride below its count, so each direction runs on into the next one's pictures.",
                         key_and_value(action))
                 .with(repeating(doing));
         });
     }},

    {past_art_rule,
     [](const Inspected& type, const InfantryType& soldier) {
         if (!soldier.has_actions || !is_found(soldier.file)) return;
         PictureRuns runs = pictures_shown(type.mod, soldier);
         std::erase_if(runs, [&](const PictureRun& run) { return !can_show(soldier, *doing_names.find(run.name)); });
         check_past_art(type, soldier.file, runs);
     }},
};

}  // namespace

TypeChecks<InfantryType> soldier_sequence_checks() { return soldier_sequence_table; }

}  // namespace tickscope
