#include "reports/whole_mod_reports.h"

#include <algorithm>
#include <cmath>

#include "reports/exports.h"

namespace tickscope {

std::string changes_summary(std::span<const TypeChange> changes) {
    if (changes.empty()) return "No type plays differently.";
    const auto count = [&](TypeChange::What what) { return std::ranges::count(changes, what, &TypeChange::what); };
    const auto different = count(TypeChange::What::PlaysDifferently);
    return text_of("{} {} differently, {} added, {} removed.", count_of(different, "type"),
                   different == 1 ? "plays" : "play", count(TypeChange::What::Added), count(TypeChange::What::Removed));
}

std::string change_words(const TypeChange& change) {
    return change.is_assumed ? change.how + " (An SHP is missing, so a stand-in played.)" : change.how;
}

std::string causes_words(const TypeChange& change) {
    constexpr std::size_t most_named = 4;
    const std::size_t named = std::min(change.causes.size(), most_named);
    const std::string words = joined(std::span(change.causes).first(named), "; ");
    return named == change.causes.size() ? words : text_of("{}; and {} more", words, change.causes.size() - named);
}

std::string changes_text(std::span<const TypeChange> changes) {
    std::string text;
    for (const TypeChange& change : changes) {
        const bool plays = change.what == TypeChange::What::PlaysDifferently;
        text += text_of("{} ({}) {}\n", printable(change.type.id), type_kind_names[change.type.kind],
                        plays ? "plays differently" : type_change_names[change.what]);
        if (plays) text += text_of("  {}\n", printable(change_words(change)));
        if (!change.causes.empty()) text += text_of("  Changed: {}\n", printable(causes_words(change)));
    }
    return text_of("{}{}{}\n", text, text.empty() ? "" : "\n", changes_summary(changes));
}

Json changes_json(std::span<const TypeChange> changes) {
    Json all = Json::array();
    for (const TypeChange& change : changes) {
        all.push_back({{"kind", type_kind_names[change.type.kind]},
                       {"id", change.type.id},
                       {"change", type_change_names[change.what]}});
        if (change.what != TypeChange::What::PlaysDifferently) continue;
        all.back()["how"] = change.how;
        all.back()["causes"] = change.causes;
        all.back()["assumed"] = change.is_assumed;
    }
    return {{"changes", std::move(all)}};
}

void add_used_by_json(Json& json, const Mod& mod, TypeId type) {
    const UsedBy used_by(mod);
    Json& types = json["used_by"] = Json::array();
    for (const TypeUse& use : used_by.types(type))
        types.push_back(
            {{"kind", type_kind_names[use.user.kind]}, {"id", mod.registry[use.user].id}, {"key", use.key}});
    Json& globals = json["used_by_globals"] = Json::array();
    for (const GlobalUse& use : used_by.globals(type)) globals.push_back({{"section", use.section}, {"key", use.key}});
}

std::string_view game_speed_words(const TypeTimings& timings) {
    if (timings.follows_speed()) return timings.is_rescaled ? "partly rescaled" : "not rescaled";
    return timings.is_rescaled ? "rescaled" : "";
}

std::string timings_csv(const Mod& mod, std::span<const TimingsRow> rows, GameSpeed speed) {
    const auto number = [](std::optional<double> value) {
        return value ? text_of("{}", std::round(*value * 10000) / 10000) : "";
    };
    std::string csv =
        "kind,id,name,timed,game_speed,delay,length,seconds,shots_per_second,rescaling,art_assumed,findings\r\n";
    for (const auto& [type, timings, findings] : rows) {
        csv += text_of("{},{},{},{},{},{},{},{},{},{},{},{}\r\n", type_kind_names[type.kind],
                       csv_text(mod.registry[type].id), csv_text(*mod.object(type).name), csv_text(timings->what),
                       speed, number(timings->delay), number(timings->length), number(timings->seconds),
                       number(timings->shots_per_second), game_speed_words(*timings), timings->is_assumed, findings);
    }
    return csv;
}

}  // namespace tickscope
