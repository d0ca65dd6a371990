#include "reports/key_help.h"

#include "model/keys/global_keys.h"
#include "play/kinds.h"
#include "reports/manual_link.h"
#include "scenario/json.h"

namespace tickscope {

std::string key_help_json() {
    constexpr Names<Home, home_count> sections{"ID",      "ID",          "Image ID",    "Sequence",
                                               "General", "AudioVisual", "CombatDamage"};
    Json rows = Json::object();
    const auto row_for = [&](const Key& key) -> Json& {
        Json& row = rows[key.name + " " + std::to_string(static_cast<int>(key.home)) + std::string(key.fallback) +
                         std::string(key.help)];
        if (!row.is_null()) return row;
        row["name"] = key.name;
        row["kinds"] = Json::array();
        row["file"] = is_in_art(key.home) ? "art" : "rules";
        row["section"] = sections[key.home];
        row["default"] = key.fallback;
        row["help"] = key.help;
        row["manual"] = manual_link(key);
        return row;
    };
    for (const TypeKind kind : type_kind_names.values()) {
        for (const Key* key : keys_of(kind).all()) row_for(*key)["kinds"].push_back(type_kind_names[kind]);
    }
    for (const auto& row : global_keys().rows()) row_for(row.key);
    Json list = Json::array();
    for (Json& row : rows) list.push_back(std::move(row));
    return json_text(list);
}

}  // namespace tickscope
