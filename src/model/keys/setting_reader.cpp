#include "model/keys/setting_reader.h"

#include <cstdlib>

#include "base/narrow.h"
#include "base/toward_zero.h"
#include "formats/ini_values.h"
#include "model/mod.h"

namespace tickscope {
namespace {

// Each `assign` returns false, leaving the value alone, where the game keeps the setting.

template <class T, class Read>
bool assign_if(T& value, const std::optional<Read>& read) {
    if (read) value = *read;
    return read.has_value();
}

bool assign(bool& value, std::string_view text, const Format& /*format*/) {
    return assign_if(value, read_boolean(text).value);
}

bool assign(int& value, std::string_view text, const Format& format) {
    if (!assign_if(value, read_integer(text).value)) return false;
    if (format.reader == Reader::SignedByte) value = s8(value);
    if (format.reader == Reader::UnsignedByte) value = u8(value);
    return true;
}

bool assign(double& value, std::string_view text, const Format& format, bool toward_zero) {
    const auto read = read_decimal(text, toward_zero).value;
    if (!read || (format.reader == Reader::Cells && *read == -1)) return false;
    value = format.reader == Reader::Decimal ? *read : single(toward_zero ? leading_bits(*read, 24) : *read);
    return true;
}

bool assign(Behaviour& value, std::string_view text, const Format& /*format*/) {
    value = behaviour_names.find(text).value_or(Behaviour::None);
    return true;
}

bool assign(std::string& value, std::string_view text, const Format& format) {
    value = trimmed(first_characters(text, format.most_characters));
    return true;
}

bool assign(Link& value, std::string_view text, const Format& format) {
    std::string name;
    assign(name, text, format);
    const bool is_none =
        format.reader == Reader::StrictTypeName ? same_ignoring_case(name, "<none>") : means_no_type(name);
    if (is_none && format.none_is_kept) return false;
    value.name = is_none ? "" : name;
    return true;
}

bool assign(Links& value, std::string_view text, const Format& /*format*/) {
    value.clear();
    for (const std::string_view name : split(text, ',')) {
        if (!means_no_type(name)) value.push_back({std::string(name)});
    }
    return true;
}

bool assign(Integers& value, std::string_view text, const Format& format) {
    if (format.reader == Reader::IntegerList) return assign_if(value, std::optional(read_integer_list(text)));
    if (!assign_if(value, read_integer_group(text, format.reader == Reader::Pair ? 2 : 3).value)) return false;
    if (format.reader == Reader::Colour) std::ranges::transform(value, value.begin(), u8);
    return true;
}

bool assign(Singles& value, std::string_view text, const Format& /*format*/) {
    return assign_if(value, read_decimal_group(text, 3).value);
}

bool assign(Colours& value, std::string_view text, const Format& /*format*/) {
    value = read_colour_list(text);
    return true;
}

// A field that is not read stays as it was.
bool assign(ActionFrames& value, std::string_view text, const Format& /*format*/) {
    const ActionReading reading = read_action(text);
    const std::array fields{&value.first, &value.count, &value.stride};
    for (std::size_t i = 0; i < reading.fields.size(); ++i) *fields[i] = reading.fields[i].value;
    if (reading.direction) value.closing = reading.direction;
    return true;
}

std::array<Setting<int>*, 3> fields_of(SequenceSetting& sequence) {
    return {&sequence.first, &sequence.count, &sequence.delay};
}

template <class T>
void to_default(Setting<T>& setting, const Key& key) {
    setting = {{&key}};
    if (!key.fallback.empty()) assign(setting.value, key.fallback, key.format);
}

// A built-in default never passes through single precision.
void to_default(Setting<double>& setting, const Key& key) {
    setting = {{&key}, std::strtod(std::string(key.fallback).c_str(), nullptr)};
}

void to_default(SequenceSetting& sequence, const Key& key) {
    const SequenceReading reading = read_sequence(key.fallback);
    for (std::size_t i = 0; i < 3; ++i) *fields_of(sequence)[i] = {{&key}, reading.fields[i].value};
}

Origin& origin_in(Origin& setting) { return setting; }
Origin& origin_in(SequenceSetting& sequence) { return sequence.first; }
Origin& origin_of(SettingPointer setting) {
    return std::visit([](auto* typed) -> Origin& { return origin_in(*typed); }, setting);
}

// Applies the winning entry for one key.
struct Application {
    Mod& mod;
    const Key& key;
    std::span<const Written> history;
    const Source* via;
    const SectionView& section;

    std::string_view text() const { return history.back().entry->value; }

    // Entries that lost within the same layer go into the chain as well, but only the first time that a pass meets
    // them.
    void record(Origin& origin, std::string_view winning_text) const {
        const Written& winner = history.back();
        bool met_before = false;
        for (const Source* source = origin.source; source; source = source->overrode)
            met_before = met_before || source->entry == winner.entry;
        for (const auto& [file, entry] : history.last(met_before ? 1 : history.size())) {
            const std::string_view shown = entry == winner.entry ? winning_text : entry->value;
            const Table* table = entry == winner.entry ? section.table_with(hashed(key)) : nullptr;
            origin.source = &mod.sources.emplace_back(
                Source{file, entry, shown, entry->line, origin.source, via, table, section.name()});
        }
    }

    template <class T>
    void operator()(Setting<T>* setting) const {
        if (assign(setting->value, text(), key.format)) record(*setting, text());
    }

    void operator()(Setting<Link>* setting) const {
        Link& link = setting->value;
        if (!assign(link, text(), key.format)) return;
        link.index = link.name.empty() ? std::nullopt : mod.registry.find(key.format.names, link.name);
        record(*setting, text());
    }

    void operator()(Setting<Links>* setting) const {
        assign(setting->value, text(), key.format);
        for (Link& link : setting->value) link.index = mod.registry.find(key.format.names, link.name);
        record(*setting, text());
    }

    void operator()(Setting<double>* setting) const {
        if (assign(setting->value, text(), key.format, mod.engine.rounds_toward_zero)) record(*setting, text());
    }

    void operator()(SequenceSetting* sequence) const {
        const SequenceReading reading = read_sequence(text());
        for (std::size_t i = 0; i < reading.fields.size(); ++i) {
            Setting<int>& field = *fields_of(*sequence)[i];
            field.value = reading.fields[i].value;
            record(field, reading.fields[i].text);
        }
    }
};

}  // namespace

void set_default(SettingPointer setting, const Key& key) {
    std::visit([&](auto* typed) { to_default(*typed, key); }, setting);
}

void SettingReader::read(SettingPointer setting, const Key& key, const SectionView& section, const Source* via) {
    if (!key.is_read_by(mod_.engine)) return;
    const Written winner = section.find(hashed(key));
    const IniEntry* entry = winner.entry;
    if (!entry && !key.resets) return;
    const Source* before = origin_of(setting).source;
    if (entry && before && before->entry == entry) return;  // The same art, read by another pass.
    if (entry) {
        const bool had_rivals = entry->replaces >= 0 || section.parts().size() > 1;
        const std::vector<Written> all = had_rivals ? section.history(key.name) : std::vector<Written>{};
        std::visit(Application{mod_, key, had_rivals ? std::span(all) : std::span(&winner, 1), via, section}, setting);
    }
    if (key.resets && origin_of(setting).source == before) reset(setting, key, section);
}

void SettingReader::reset(SettingPointer setting, const Key& key, const SectionView& section) {
    const Origin before = origin_of(setting);
    if (!before.written()) return;
    set_default(setting, key);
    if (!section.exists()) return;
    const auto& [file, header] = section.parts().back();
    origin_of(setting).source =
        &mod_.sources.emplace_back(Source{file, nullptr, header->name, header->line, before.source});
}

}  // namespace tickscope
