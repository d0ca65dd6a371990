#include "analysis/value_history.h"

#include <algorithm>

#include "base/format.h"
#include "formats/ini_values.h"
#include "play/snippets.h"

namespace tickscope {
namespace {

// One field of a sequence, if that is asked for and written; otherwise the whole value.
std::string_view part_of_value(std::string_view value, std::optional<SequencePart> part) {
    const std::vector<SequenceField> fields = read_sequence(value).fields;
    const auto index = part ? static_cast<std::size_t>(*part) : fields.size();
    return index < fields.size() ? fields[index].text : value;
}

std::string default_text(const Key& key, std::optional<SequencePart> part) {
    return std::string(key.fallback.empty() ? "omitted" : part_of_value(key.fallback, part));
}

std::string layer_text(const Mod& mod, const IniFile& file, bool in_art) {
    int count = 0;
    int number = 0;
    for (const TablePointer& table : (in_art ? mod.layers.art : mod.layers.rules).tables()) {
        for (const IniFilePointer& each : table->files()) {
            if (!is_assumed(*each) && !table->line_naming(*each).entry) ++count;
            if (each.get() != &file) continue;
            if (const Written line = table->line_naming(file); line.entry)
                return text_of("part of {}", file_name_of(line.file->name()));
            number = count;
        }
    }
    return text_of("{} layer {} of {}", in_art ? "art" : "rules", number, count);
}

PastValue past_value(const Mod& mod, const Source& source, const Key& key, std::optional<SequencePart> part) {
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
Key key_of_hop(const Mod& mod, const Source& hop) {
    const bool in_rules = std::ranges::contains(mod.layers.rules, hop.file, &IniFilePointer::get);
    return {"Image", in_rules ? Home::Rules : Home::Art, as::image_id};
}

}  // namespace

ValueHistory value_history(const Mod& mod, const Origin& origin, std::optional<SequencePart> part,
                           std::optional<TypeId> type) {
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
