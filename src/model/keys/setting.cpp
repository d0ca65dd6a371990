#include "model/keys/setting.h"

#include <cmath>

#include <set>
#include "base/compass.h"
#include "base/format.h"
#include "base/narrow.h"
#include "model/layers/layers.h"

namespace tickscope {
namespace {

template <class Items, class Text>
std::string comma_separated(const Items& items, Text text) {
    std::string all;
    for (const auto& item : items) all += (all.empty() ? "" : ",") + text(item);
    return all.empty() ? "none" : all;
}

}  // namespace

std::string value_text(bool value) { return value ? "yes" : "no"; }
std::string value_text(int value) { return std::to_string(value); }
std::string value_text(Behaviour value) { return std::string(behaviour_names[value]); }
std::string value_text(const std::string& value) { return value.empty() ? "none" : value; }
std::string value_text(const Link& value) { return value_text(value.name); }

std::string value_text(double value) {
    // Platforms disagree on the sign of a NaN.
    if (std::isnan(value)) return "nan";
    return single(value) == value ? text_of("{}", single(value)) : text_of("{}", value);
}

std::string value_text(const ActionFrames& value) {
    const std::string numbers = text_of("{},{},{}", value.first, value.count, value.stride);
    return value.closing ? text_of("{},{}", numbers, compass_points[compass_point_of(*value.closing)]) : numbers;
}

std::string value_text(const Links& value) {
    return comma_separated(value, [](const Link& link) { return value_text(link); });
}

std::string value_text(const Integers& value) {
    return comma_separated(value, [](int number) { return value_text(number); });
}

std::string value_text(const Singles& value) {
    return comma_separated(value, [](double number) { return value_text(number); });
}

std::string value_text(const Colours& value) {
    return comma_separated(value, [](Rgb colour) { return text_of("({},{},{})", colour.r, colour.g, colour.b); });
}

double as_written(double value) { return std::strtod(value_text(value).c_str(), nullptr); }

Citation cite(const SequenceSetting& sequence) {
    return {sequence.first, text_of("{},{},{}", *sequence.first, *sequence.count, *sequence.delay), {}, {}, &sequence};
}

std::vector<Hop> route_of(const Origin& origin) {
    const Source* source = origin.source;
    if (!source || !source->table) return {};
    std::vector<Hop> hops = source->table->route(source->section, HashedKey(source->entry->key));
    const auto sections = std::ssize(hops);
    std::set<const IniFile*> met;
    for (Written line = source->table->line_naming(*source->file); line.entry && met.insert(line.file).second;
         line = source->table->line_naming(*line.file))
        hops.push_back({line, line.entry->value});
    std::reverse(hops.begin() + sections, hops.end());
    return hops;
}

std::string hop_text(const Hop& hop) {
    const std::string_view section = hop.line.section();
    const std::string_view key = hop.line.entry->key;
    if (key == "$Inherits" || key == "BaseSection")
        return text_of("[{}] inherits from [{}] by {}", excerpt(section), excerpt(hop.to), key);
    return text_of("{} takes in {} by {}", file_name_of(hop.line.file->name()), excerpt(hop.to),
                   key == "BasedOn" ? std::string(key) : text_of("[{}]", section));
}

std::string origin_text(const Origin& origin) {
    const Source* source = origin.source;
    if (!source) return "default";
    if (is_assumed(*source->file)) return "assumed";
    return text_of("{}{}:{}", source->entry ? "" : "reset by ", source->file->name(), source->line);
}

}  // namespace tickscope
