#include "lint/inspection.h"

#include <cassert>

#include "formats/ini_values.h"
#include "sim/playback.h"

namespace tickscope {

Finding& Inspection::add(Diagnostic diagnostic, std::optional<TypeId> type, std::string_view key) {
    Finding& finding = findings.emplace_back(Finding{std::move(diagnostic), type});
    finding.key = key;
    if (type) finding.type_id = mod->registry[*type].id;
    if (type && mod->kinds[static_cast<int>(type->kind)] && mod->kind_of(*type).is_played())
        finding.reproduction = Reproduction{*type};
    return finding;
}

Finding& Inspection::add(const Rule& rule, Place place, std::string message, std::optional<TypeId> type,
                         std::string_view key) {
    return add({rule.severity, std::move(place), std::move(message), rule.id}, type, key);
}

std::vector<Inspected> Inspection::types(TypeKind kind, const Rule& rule) {
    const std::size_t count = mod->registry.all(kind).size();
    std::vector<Inspected> all;
    all.reserve(count);
    for (int index = 0; std::cmp_less(index, count); ++index) all.emplace_back(*this, TypeId{kind, index}, rule);
    return all;
}

Report& Report::lower_to(Severity severity, bool when) {
    if (when) finding_.severity = std::min(finding_.severity, severity);
    return *this;
}

Report& Report::resting_on(Basis basis) {
    finding_.basis = basis;
    return *this;
}

void Report::fix_parent(const Origin& setting, std::string_view value) {
    const Origin& at = finding_.at;
    if (!at.written() || !at.source->is_inherited() || setting.key->home != at.key->home) return;
    const IniFile& file = *at.source->file;
    if (!finding_.fix_in_parent) finding_.fix_in_parent.emplace();
    finding_.fix_in_parent->description = finding_.fix->description;
    finding_.fix_in_parent->edits.push_back(
        setting.written()
            ? replacing(*setting.source->file, setting.source->entry->value, std::string(value))
            : appending(file, file.section_of(*at.source->entry), text_of("{}={}", setting.key->name, value)));
}

Report& Report::fix(const Origin& setting, std::string_view value) {
    const auto edit = writing_key(type_.section(setting.key->home), *setting.key, value);
    if (!edit) return *this;
    const std::string line = text_of("{}={}", setting.key->name, value);
    if (finding_.fix) {
        finding_.fix->description += " and " + line;
    } else {
        finding_.fix = Fix{"Write " + line};
    }
    finding_.fix->edits.push_back(*edit);
    fix_parent(setting, value);
    return *this;
}

Report& Report::fix(const Origin& setting, int value) { return fix(setting, std::to_string(value)); }

Report& Report::fix(std::optional<Fix> made) {
    finding_.fix = std::move(made);
    return *this;
}

Report& Report::see(const Origin& other, std::string_view why) {
    if (other.written() && !is_assumed(*other.source->file))
        finding_.related.push_back({other.source->place(), std::string(why)});
    return *this;
}

Reproduction& Report::reproduction() {
    assert(finding_.reproduction);
    return *finding_.reproduction;
}

Report& Report::play(TypeId subject) {
    finding_.reproduction = Reproduction{subject};
    return *this;
}

Report& Report::with(Script script) {
    reproduction().script = std::move(script);
    return *this;
}

Report& Report::only_at_speeds(const std::function<bool(GameSpeed)>& shows) {
    for (GameSpeed speed = 0; speed <= slowest_speed; ++speed) reproduction().hidden_at_speed[speed] = !shows(speed);
    return *this;
}

Report& Report::lasting(Tick frames) {
    reproduction().frames = std::clamp(frames, reproduction().frames, most_game_frames);
    return *this;
}

Report& Report::without(const ShapeFile& file) {
    reproduction().missing_shape = stem_of(file.name);
    return *this;
}

Report& Report::until_halt() {
    // The check runs after every edit, so a halt that is far off is not waited for.
    constexpr std::size_t most_object_turns = 300000;
    const Simulation simulation(type_.inspection.mod, reproduction().subject, reproduction().script);
    World world = simulation.start();
    for (std::size_t turns = 0; !world.is_over(); turns += world.live_objects()) {
        if (turns > most_object_turns) return lasting(most_game_frames);
        simulation.step(world);
    }
    return lasting(world.frame);
}

Report Inspected::add(const Origin& at, const std::string& message) const {
    Finding& finding = inspection.add(rule, place_of(at), text_of("[{}] {}", name(), message), id,
                                      at.key ? std::string_view(at.key->name) : "");
    finding.at = at;
    finding.rests_on_absent_art = has_met_absent_art_;
    if (at.written()) finding.value = at.source->entry->value;
    return {*this, finding};
}

Report Inspected::report_entry(Written at, std::string_view message) const {
    const IniEntry& entry = *at.entry;
    Finding& finding =
        inspection.add(rule, at.file->place_of(entry.value, entry.line),
                       text_of("[{}] {}={} {}", name(), entry.key, excerpt(entry.value), message), id, entry.key);
    finding.value = entry.value;
    finding.rests_on_absent_art = has_met_absent_art_;
    return {*this, finding};
}

bool Inspected::lacks(const ShapeFile& file) const {
    const bool is_absent = inspection.lacks(file);
    has_met_absent_art_ = has_met_absent_art_ || is_absent;
    return is_absent;
}

Home Inspected::own_home() const { return has_section_in_art(id.kind) ? Home::Art : Home::Rules; }

SectionView Inspected::section(Home home) const {
    switch (home) {
    case Home::Art: return {mod.layers.art, name()};
    case Home::ImageArt: return {mod.layers.art, mod.object(id).image_id()};
    case Home::Actions: return {mod.layers.art, section_name(mod, id, home)};
    case Home::General:
    case Home::AudioVisual:
    case Home::CombatDamage: return {mod.layers.rules, global_section(home)};
    case Home::Rules: break;
    }
    return {mod.layers.rules, name()};
}

Written Inspected::find(std::string_view key) const { return section(own_home()).find(key); }

bool Inspected::is_set(std::string_view key) const {
    const IniEntry* entry = find(key).entry;
    return entry && read_boolean(entry->value).value.value_or(false);
}

Place Inspected::place_of(const Origin& setting) const {
    if (setting.source && !is_assumed(*setting.source->file)) return setting.source->place();
    const Home own = own_home();
    const bool is_in_art_too = setting.key && is_in_art(setting.key->home);
    for (const Home home : {is_in_art_too ? setting.key->home : own, own, mod.is_inferred(id) ? Home::Art : own}) {
        const SectionView view = section(home);
        for (const auto& [file, part] : view.parts()) {
            if (!is_assumed(*file)) return file->place_of(part->name, part->line);
        }
    }
    const auto [file, entry] = mod.registry[id].created_by;
    return file->place_of(entry->value, entry->line);
}

bool Inspection::lacks(const ShapeFile& file) const {
    if (art < ArtSupply::Most || file.name.empty() || is_found(file)) return false;
    // One that is there and cannot be read has a finding of its own.
    return !library || std::ranges::all_of(file.tried, [&](const std::string& name) {
        const auto place = library->locate(name, file.fetch);
        return place && !*place;
    });
}

ShpPointer Inspection::pictures_in(const ShapeFile& file) const {
    // The check holds on to what it reads, and in the page that is memory.
    constexpr std::uint64_t most_bytes = 4 << 20;
    if (!library || !is_found(file)) return nullptr;
    const auto place = library->locate(file.name, file.fetch).value_or(std::nullopt);
    if (!place || place->file.size > most_bytes) return nullptr;
    return library->shape(file.name, file.fetch).value_or(nullptr);
}

std::string key_and_value(const Origin& setting) {
    const Key& key = *setting.key;
    if (setting.written()) return text_of("{}={}", key.name, excerpt(setting.source->entry->value));
    return key.fallback.empty() ? key.name + " (omitted)" : text_of("{} (omitted, so {})", key.name, key.fallback);
}

int as_written(const Setting<int>& setting) {
    return setting.written() ? read_integer(setting.source->text).value.value_or(*setting) : *setting;
}

std::vector<bool> on_a_cycle(const std::vector<int>& next) {
    std::vector<bool> cyclic(next.size());
    std::vector<int> reached_from(next.size(), -1);
    for (int start = 0; std::cmp_less(start, next.size()); ++start) {
        int at = start;
        for (; at >= 0 && reached_from[at] < 0; at = next[at]) reached_from[at] = start;
        if (at < 0 || reached_from[at] != start) continue;
        for (; !cyclic[at]; at = next[at]) cyclic[at] = true;
    }
    return cyclic;
}

}  // namespace tickscope
