#include "analysis/key_rows.h"

#include "sim/kind.h"

namespace tickscope {
namespace {

// The compact player has room for the first few defaults only.
constexpr std::size_t fewest_defaults_listed = 2;

std::vector<Citation> rows_for(std::span<const Key* const> keys, std::span<const Citation> values) {
    std::vector<Citation> rows;
    for (const Key* key : keys) {
        const auto found = std::ranges::find(values, key, &Citation::key);
        if (found != values.end()) rows.push_back(*found);
    }
    return rows;
}

}  // namespace

KeyRows::Groups KeyRows::arrange(const Mod& mod, TypeId type, std::string_view filter, KeyChoice choice) {
    filter = trimmed(filter);
    const std::string asked =
        text_of("{} {} {} {}", type_kind_names[type.kind], mod.registry[type].id, static_cast<int>(choice), filter);
    if (std::exchange(asked_, asked) != asked) written_ = others_ = {};

    std::vector<Citation> values = values_of(mod, type);
    const std::size_t own = values.size();
    values.append_range(mod.kind_of(type).globals_read(mod, type.index));
    const auto is_wanted = [&](const Citation& value, std::size_t index) {
        if (!filter.empty()) {
            const std::string_view text = value.written() ? value.source->text : "";
            return contains_ignoring_case(text_of("{}={}", value.key->name, text), filter);
        }
        if (choice == KeyChoice::All || value.source) return true;
        const bool times_it = index < mod.kind_of(type).facts.timing_keys;
        if (choice == KeyChoice::Timing) return times_it || index >= own;
        return times_it && (index < fewest_defaults_listed || value.key->name == "Normalized");
    };
    // A key with two homes is one line where they are the same section.
    std::set<const IniEntry*> lines;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Citation& value = values[index];
        if ((value.written() && !lines.insert(value.source->entry).second) || !is_wanted(value, index)) continue;
        if (!std::ranges::contains(written_, value.key) && !std::ranges::contains(others_, value.key))
            (value.written() ? written_ : others_).push_back(value.key);
    }
    return {rows_for(written_, values), rows_for(others_, values)};
}

}  // namespace tickscope
