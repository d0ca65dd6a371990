#include "analysis/diff/mod_diff.h"

#include <algorithm>
#include <cmath>

#include "analysis/type_timings.h"
#include "analysis/type_uses.h"
#include "model/stand_in_counts.h"
#include "play/explain.h"
#include "play/kinds.h"
#include "play/load_mod.h"
#include "play/subjects.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

std::optional<TypeId> namesake_in(const Mod& other, const Mod& mod, TypeId type) {
    const auto index = other.registry.find(type.kind, mod.registry[type].id);
    return index ? std::optional(TypeId{type.kind, *index}) : std::nullopt;
}

// Of the files that were not found. 0 for one that has no stand-in.
FrameCounts assumed_counts_in(const Mod& mod) {
    FrameCounts counts;
    for (const Kind* kind : all_kinds()) {
        for (int index = 0; index < std::ssize(mod.registry.all(kind->facts.id)); ++index) {
            for (const ShapeFile* file : kind->files(mod, index)) {
                if (file->name.empty() || file->presence == ShapeFile::Presence::Found) continue;
                int& count = counts[upper(stem_of(file->name))];
                count = std::max(count, file->frames);
            }
        }
    }
    return counts;
}

std::string value_or_not_set(const Citation& value) { return value.written() ? excerpt(value.value) : "not set"; }

void add_value_changes(std::vector<std::string>& changes, const Mod& mod, TypeId type,
                       const std::vector<Citation>& before, const std::vector<Citation>& after) {
    for (std::size_t i = 0; i < after.size(); ++i) {
        const Citation& now = after[i];
        const bool is_in_step = i < before.size() && before[i].key == now.key;
        const auto old = is_in_step ? before.begin() + static_cast<std::ptrdiff_t>(i)
                                    : std::ranges::find(before, now.key, &Citation::key);
        if (old == before.end() || (old->value == now.value && old->written() == now.written())) continue;
        // A value that is worked out from others changes with them.
        if (now.key->name == "Name" || (!old->written() && !now.written())) continue;
        const std::string_view section = now.written() ? now.source->file->section_of(*now.source->entry).name
                                                       : section_name(mod, type, now.key->home);
        changes.push_back(
            text_of("[{}] {}: {} → {}", section, now.key->name, value_or_not_set(*old), value_or_not_set(now)));
    }
}

std::vector<const ShapeFile*> files_played_by(const Mod& mod, TypeId type) {
    std::vector<const ShapeFile*> files = shape_files_of(mod, type);
    if (const ShapeFile* measured = mod.kind_of(type).measured_file(mod, type.index)) files.push_back(measured);
    return files;
}

// Empty if it is the same.
std::string file_change(const ShapeFile& before, const ShapeFile& after, ChangedArt& art) {
    constexpr auto found = ShapeFile::Presence::Found;
    if ((before.presence == found) != (after.presence == found))
        return after.presence == found ? after.name + " is new" : before.name + " is gone";
    if (before.frames != after.frames) return text_of("{}: {} → {} pictures", after.name, before.frames, after.frames);
    return art.look_alike(before, after) ? "" : after.name + " has other pictures";
}

// Each type that bears on the subject's playing, with the place in the list of the one that brings it in.
std::vector<std::pair<TypeId, std::size_t>> cast_of(const Mod& mod, TypeId subject) {
    std::vector<std::pair<TypeId, std::size_t>> cast{{subject, 0}};
    std::set<TypeId> seen{subject};
    for (std::size_t next = 0; next < cast.size(); ++next) {
        const TypeId type = cast[next].first;
        const auto add = [&](TypeId other) {
            if (seen.insert(other).second) cast.emplace_back(other, next);
        };
        for (const Companion& each : mod.kind_of(type).companions(mod, type.index, subject)) {
            if (each.type) add(*each.type);
        }
        if (next > 0) continue;
        for (const TypeUse& use : uses_of(mod, subject)) {
            if (use.used.kind == TypeKind::Weapon) add(use.used);
        }
        // An upgrade's own keys say where it fits.
        for (const TypeId other : mod.kind_of(type).also_needs(mod, type.index, {})) {
            if (other.kind == subject.kind) add(other);
        }
    }
    return cast;
}

std::string two_decimals(double number) { return text_of("{}", std::round(number * 100) / 100); }

std::string length_words(const Cycle& cycle) { return cycle.frames ? two_decimals(cycle.length()) : "endless"; }

// Nothing on the stage shows a second weapon or a structure's, so those are timed. Empty if they are alike.
std::string firing_change(const std::vector<TimedMotion>& before, const std::vector<TimedMotion>& after) {
    for (const TimedMotion& old : before) {
        if (!old.weapon_key.empty() && !std::ranges::contains(after, old.weapon_key, &TimedMotion::weapon_key))
            return text_of("It no longer has its {} weapon.", old.weapon_key);
    }
    for (const TimedMotion& now : after) {
        if (now.weapon_key.empty()) continue;
        const auto old = std::ranges::find(before, now.weapon_key, &TimedMotion::weapon_key);
        if (old == before.end()) return text_of("Its {} weapon is new.", now.weapon_key);
        const bool other_pace =
            old->is_on_carrier == now.is_on_carrier && old->cycle.mean_frames != now.cycle.mean_frames;
        if (other_pace || old->shots != now.shots) {
            return text_of("Its {} weapon fires {} every {} game frames, was {} every {}.", now.weapon_key,
                           count_of(now.shots, "shot"), length_words(now.cycle), old->shots, length_words(old->cycle));
        }
        if (old->cycle.damage != now.cycle.damage) {
            return text_of("Its {} weapon deals {} damage a cycle, was {}.", now.weapon_key,
                           two_decimals(now.cycle.damage), two_decimals(old->cycle.damage));
        }
    }
    return "";
}

// A rare chance, or a wait that no simulation plays, is compared as it is calculated. Empty if they are alike.
std::string waiting_change(const Simulation& before, const Simulation& after) {
    const Calculations old_calculations = explain(before, RateTable::Campaign);
    for (const Calculation& now : explain(after, RateTable::Campaign)) {
        const auto old = std::ranges::find(old_calculations, now.id, &Calculation::id);
        if ((now.id == "terrain-wait" || now.id == "idle-gap") && old != old_calculations.end() &&
            old->summary != now.summary)
            return text_of("{}: {}. Before: {}.", now.title, now.summary, old->summary);
    }
    return "";
}

// That says more than a first differing picture does. False if nothing that is timed has changed.
bool word_timing_change(TypeChange& change, const std::vector<TimedMotion>& before,
                        const std::vector<TimedMotion>& after) {
    for (const TimedMotion& now : after) {
        const auto old = std::ranges::find(before, now.label, &TimedMotion::label);
        if (old == before.end() || !old->moves() || !now.moves() || old->cycle.length() == now.cycle.length()) continue;
        change.how =
            text_of("{} takes {} game frames, was {}.", now.label, length_words(now.cycle), length_words(old->cycle));
        if (now.label.starts_with("one ") || now.label.starts_with("the ")) change.how[0] = upper(change.how[0]);
        change.is_assumed = now.is_assumed;
        return true;
    }
    return false;
}

}  // namespace

ModDiff::ModDiff(Workspace before, Workspace after) : before_files_(std::move(before)), after_files_(std::move(after)) {
    // Chosen, so that an INI file in an archive cannot change either one's mind.
    before_files_.choose_engine(after_files_.scenario.engine);
    after_files_.choose_engine(after_files_.scenario.engine);
    before_files_.scenario.theater = after_files_.scenario.theater;
    before_files_.scenario.stand_ins = after_files_.scenario.stand_ins;
}

std::optional<int> ModDiff::WithSpareParts::frames_in(std::string_view file_name, Fetch fetch) const {
    const auto spare = parts.find(upper(stem_of(file_name)));
    return spare == parts.end() ? art.frames_in(file_name, fetch) : spare->second;
}

// The length of a missing file is guessed from the keys, but both versions have the same file. With pictures to spare,
// an End that is new is not taken for the end of the file.
void ModDiff::load_with_shared_guesses() {
    constexpr int spare_part_frames = 256;
    FrameCounts chosen = after_files_.scenario.stand_ins;
    const FrameCounts old_counts = assumed_counts_in(*before_);
    for (const auto& [name, count] : assumed_counts_in(*after_)) {
        const auto old = old_counts.find(name);
        if (old == old_counts.end() || chosen.contains(name)) continue;
        if (old->second != count) chosen[name] = std::min(std::max(old->second, count) + 2, most_shp_frames);
        if (old->second == 0 && count == 0) spare_parts_[name] = spare_part_frames;
    }
    if (spare_parts_.empty() && chosen == after_files_.scenario.stand_ins) return;
    const auto reloaded = [&](const Scenario& scenario, const ShapeCatalog& shapes) {
        return load_mod(scenario.files_for(*scenario.engine),
                        {scenario.engine, scenario.theater, &shapes, true, chosen});
    };
    before_ = reloaded(before_files_.scenario, old_shapes_);
    after_ = reloaded(after_files_.scenario, new_shapes_);
}

bool ModDiff::load() {
    before_ = before_files_.load(MissingArt::IsAssumed);
    after_ = after_files_.load(MissingArt::IsAssumed);
    if (before_files_.art.waiting() || after_files_.art.waiting()) {
        before_.reset();
        return false;
    }
    if (!before_files_.scenario.shapes && !after_files_.scenario.shapes) load_with_shared_guesses();

    subjects_ = all_subjects(*after_);
    // A name that is too long makes a new type at each mention.
    std::erase_if(subjects_, [&](TypeId type) { return namesake_in(*after_, *after_, type) != type; });
    for (const TypeId type : all_subjects(*before_)) {
        if (!namesake_in(*after_, *before_, type) && namesake_in(*before_, *before_, type) == type)
            changes_.push_back({{type.kind, before_->registry[type].id}, TypeChange::What::Removed});
    }
    return true;
}

const std::vector<std::string>& ModDiff::own_changes(Versions type) {
    static const std::vector<std::string> unknown;
    if (const auto known = own_changes_.find(type.after); known != own_changes_.end()) return known->second;
    std::vector<std::string> changes;
    const Kind& kind = after_->kind_of(type.after);
    add_value_changes(changes, *after_, type.after, values_of(*before_, type.before), values_of(*after_, type.after));
    add_value_changes(changes, *after_, type.after, kind.globals_read(*before_, type.before.index),
                      kind.globals_read(*after_, type.after.index));
    const std::vector<const ShapeFile*> old_files = files_played_by(*before_, type.before);
    for (const ShapeFile* file : files_played_by(*after_, type.after)) {
        const auto old = std::ranges::find_if(old_files, [&](const ShapeFile* each) {
            return same_ignoring_case(stem_of(each->name), stem_of(file->name));
        });
        // A key that names another file has been counted already.
        if (old == old_files.end() && changes.empty()) changes.push_back(text_of("it draws {}", file->name));
        if (old == old_files.end()) continue;
        if (std::string change = file_change(**old, *file, art_); !change.empty()) changes.push_back(std::move(change));
    }
    if (changes.empty() && before_->object(type.before).has_section != after_->object(type.after).has_section)
        changes.push_back(text_of("the section [{}]", after_->registry[type.after].id));
    return art_.is_waiting ? unknown : own_changes_[type.after] = std::move(changes);
}

Tick ModDiff::longest_motion(Versions type) {
    const auto [known, is_new] = longest_motions_.try_emplace(type.after);
    if (!is_new) return known->second;
    for (const auto& motions :
         {timed_motions(before_, type.before, default_speed), timed_motions(after_, type.after, default_speed)}) {
        for (const TimedMotion& motion : motions)
            known->second = std::max({known->second, motion.cycle.frames.value_or(0), Tick{motion.cycle.delay}});
    }
    return known->second = std::min(known->second, frames_to_look_ahead);
}

ModDiff::Reach ModDiff::reach_of(Versions type) {
    const auto cast = cast_of(*after_, type.after);
    const auto old_cast = cast_of(*before_, type.before);
    Reach reach;
    reach.has_other_cast = cast.size() != old_cast.size();
    const auto versions_at = [&](std::size_t place) {
        return namesake_in(*before_, *after_, cast[place].first).transform([&](TypeId old) {
            return Versions{old, cast[place].first};
        });
    };
    for (std::size_t place = 0; place < cast.size(); ++place) {
        const std::string& id = after_->registry[cast[place].first].id;
        const auto member = versions_at(place);
        const bool has_joined = !member || place >= old_cast.size() || old_cast[place].first != member->before;
        reach.has_other_cast = reach.has_other_cast || has_joined;
        if (!has_joined && own_changes(*member).empty()) continue;
        if (member) {
            for (const std::string& change : own_changes(*member)) reach.causes.emplace_back(id, change);
        }
        // It may not begin until all that leads to it has played.
        Tick frames = member && place > 0 ? longest_motion(*member) : 0;
        for (std::size_t at = place; at > 0 && frames < frames_to_look_ahead; at = cast[at].second) {
            const std::string_view lead = after_->registry[cast[at].first].id;
            if (!std::ranges::contains(reach.leads, lead)) reach.leads.push_back(lead);
            frames += versions_at(at).transform([&](Versions each) { return longest_motion(each); }).value_or(0) + 1;
        }
        reach.lead_frames = std::max(reach.lead_frames, frames);
    }
    return reach;
}

std::optional<TypeChange> ModDiff::judge(Versions type) {
    Reach reach = reach_of(type);
    const bool loads_alike = !before_->stop_at_loading() == !after_->stop_at_loading();
    if (art_.is_waiting || (reach.causes.empty() && !reach.has_other_cast && loads_alike)) return std::nullopt;

    reach.own_frames = longest_motion(type);
    TypeChange change{{type.after.kind, after_->registry[type.after].id}};
    const auto found = after_->kind_of(type.after).is_played()
                           ? play_both_ways({before_, type.before, {}}, {after_, type.after, {}}, art_, reach)
                           : std::nullopt;
    if (found) {
        change.script = found->trial.script;
        change.frame = found->seen.frame;
        std::ranges::stable_partition(reach.causes, [&](const auto& each) { return each.first == found->seen.shown; });
    }
    const std::vector<TimedMotion> old_motions = timed_motions(before_, type.before, change.script.speed);
    const std::vector<TimedMotion> motions = timed_motions(after_, type.after, change.script.speed);
    change.how = firing_change(old_motions, motions);
    if (!found && change.how.empty() && !own_changes(type).empty())
        change.how = waiting_change({before_, type.before, {}}, {after_, type.after, {}});
    if (!found && change.how.empty()) return std::nullopt;
    if (change.how.empty() && !word_timing_change(change, old_motions, motions)) {
        change.how = found->words();
        change.is_assumed = found->seen.is_assumed || spare_parts_.contains(upper(stem_of(found->seen.file)));
    }
    if (change.script.speed != default_speed)
        change.how = text_of("At GameSpeed {}: {}", change.script.speed, change.how);
    for (auto& [id, cause] : reach.causes) {
        if (!std::ranges::contains(change.causes, cause)) change.causes.push_back(std::move(cause));
    }
    return change;
}

bool ModDiff::advance() {
    if (!before_) return load();
    if (is_done()) return false;
    art_.is_waiting = false;
    const TypeId type = subjects_[next_];
    const auto old = namesake_in(*before_, *after_, type);
    auto change =
        old ? judge({*old, type}) : TypeChange{{type.kind, after_->registry[type].id}, TypeChange::What::Added};
    if (art_.is_waiting) return false;
    if (change) changes_.push_back(std::move(*change));
    ++next_;
    return true;
}

}  // namespace tickscope
