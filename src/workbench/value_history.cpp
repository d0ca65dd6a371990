#include "workbench/value_history.h"

#include "base/format.h"
#include "formats/ini_values.h"
#include "model/keys/key_tables.h"
#include "model/layers/snippets.h"

namespace tickscope {
namespace {

// One field of a sequence, if that is asked for and written; otherwise the whole value.
std::string_view part_of_value(std::string_view value, std::string_view part) {
    constexpr Names<std::size_t, 3> parts{"first frame", "count", "delay"};
    const auto index = parts.find(part);
    const std::vector<SequenceField> fields = read_sequence(value).fields;
    return index && *index < fields.size() ? fields[*index].text : value;
}

std::string default_text(const Key& key, std::string_view part) {
    return std::string(key.fallback.empty() ? "omitted" : part_of_value(key.fallback, part));
}

std::string layer_text(const Mod& mod, const IniFile& file, bool in_art) {
    int count = 0;
    int number = 0;
    for (const IniFilePointer& layer : in_art ? mod.layers.art : mod.layers.rules) {
        if (!is_assumed(*layer)) ++count;
        if (layer.get() == &file) number = count;
    }
    return text_of("{} layer {} of {}", in_art ? "art" : "rules", number, count);
}

PastValue past_value(const Mod& mod, const Source& source, const Key& key, std::string_view part) {
    using enum PastValue::Kind;
    const IniFile& file = *source.file;
    const std::string layer = layer_text(mod, file, is_in_art(key.home));
    if (!source.entry) return {Reset, default_text(key, part), source.place(), std::string(source.text), layer};
    const std::string_view text = part_of_value(source.entry->value, part);
    const std::string section(file.section_of(*source.entry).name);
    if (is_assumed(file)) return {Assumed, std::string(text), {}, section, "assumed"};
    return {Written, std::string(text), file.place_of(text, source.line), section, layer};
}

// Only an animation has its Image= in the art.
const Key& key_of_hop(const Mod& mod, const Source& hop) {
    const bool in_rules = std::ranges::contains(mod.layers.rules, hop.file, &IniFilePointer::get);
    return *(in_rules ? building_keys().defaults().image : anim_keys().defaults().image).key;
}

}  // namespace

ValueHistory value_history(const Mod& mod, const Origin& origin, std::string_view part, std::optional<TypeId> type) {
    ValueHistory history;
    if (!origin.key) return history;
    for (const Source* source = origin.source; source; source = source->overrode)
        history.values.push_back(past_value(mod, *source, *origin.key, part));
    history.values.push_back({.text = default_text(*origin.key, part), .layer = "default"});

    const Source* hop = origin.source ? origin.source->via : nullptr;
    if (!origin.written() && type && origin.key->home == Home::ImageArt) {
        const ObjectType& object = mod.object(*type);
        if (object.image_id() != object.id) hop = object.image.source;
    }
    if (hop && hop->entry) history.image_hop = past_value(mod, *hop, key_of_hop(mod, *hop), {});
    return history;
}

}  // namespace tickscope
