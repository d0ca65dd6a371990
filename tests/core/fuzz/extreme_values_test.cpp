// What each key reads from an extreme value. tests/cli/extremes.test.mjs plays the same table in both builds.
#include "kinds/building/building_type.h"
#include "model/keys/global_keys.h"
#include "play/kinds.h"
#include "support/files.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// In the order of Reader.
constexpr Names<Reader, 20> reader_rows{"boolean",   "integer",     "signed-byte",  "unsigned-byte", "decimal",
                                        "decimal",   "cells",       "pair",         "triple",        "colour",
                                        "direction", "colour-list", "integer-list", "sequence",      "action",
                                        "behaviour", "name",        "name",         "name",          "name"};

const Json& extremes() {
    static const Json table = Json::parse(project_file("tests/data/extremes.json"));
    return table;
}

std::string spelled_in_table(const Key& key) {
    constexpr Names<Home, home_count> prefixes{
        "", "art:", "art:", "actions:", "General:", "AudioVisual:", "CombatDamage:"};
    return std::string(prefixes[key.home]) + key.name;
}

void check_is_in_table(std::string_view kind, const Key& key) {
    std::string row = " " + extremes()["keys"][kind].value(reader_rows[key.format.reader], "") + " ";
    std::ranges::replace(row, '+', ' ');
    CHECK_MESSAGE(row.contains(" " + spelled_in_table(key) + " "),
                  text_of("add {} to keys.{}.{} in tests/data/extremes.json", spelled_in_table(key), kind,
                          reader_rows[key.format.reader]));
}

// The types X0, X1 and so on, each with one of the lines in its rules and its art, and then one with none.
ModPointer mod_with_lines(TypeKind kind, const Key& key, const std::vector<std::string>& lines) {
    // A slot's other keys are read only if it names an animation, and an upgrade's only if there are that many.
    std::string usual = key.name == "Upgrades" ? "Unread=1\n" : "Upgrades=3\n";
    for (const std::string_view slot : slot_names.words) {
        if (key.name.starts_with(slot)) usual += text_of("{}=A\n", slot);
    }
    std::vector<std::string> ids;
    std::string sections;
    for (std::size_t i = 0; i <= lines.size(); ++i) {
        ids.push_back(text_of("X{}", i));
        const std::string names = kind == TypeKind::Projectile ? "Image=" + ids.back() : "";
        const std::string actions = key.home == Home::Actions ? text_of("Sequence=S{0}\n[S{0}]\nUnread=1", i) : "";
        sections += text_of("[X{}]\n{}{}{}\n{}\n", i, usual, names, actions, i < lines.size() ? lines[i] : "");
    }
    return mod_of({{"rules.ini", list_of(kind, ids) + sections}, {"art.ini", sections}}, {},
                  key.is_read_by(default_profile()) ? default_profile() : *profile_called("vinifera"));
}

std::string value_in(const Mod& mod, TypeId type, const Key& key) {
    const std::vector<Citation> values = values_of(mod, type);
    return std::ranges::find(values, &key, &Citation::key)->value;
}

// Written, and then read or null. A list has each plain integer in each of its fields in turn.
Json readings_of(const Key& key) {
    const std::string_view row = reader_rows[key.format.reader];
    if (!extremes()["lists"].contains(row)) return extremes()["values"][row];
    const Json& list = extremes()["lists"][row];
    Json readings;
    for (std::size_t field = 0; field < list["usual"].size(); ++field) {
        for (const auto& [written, read] : extremes()["values"][list["field"].get<std::string>()].items()) {
            if (written.find_first_not_of("-0123456789") != std::string::npos) continue;
            std::vector<std::string> fields = list["usual"];
            fields[field] = written;
            Json& reading = readings[joined(fields, ",")];
            fields[field] = read;
            reading = joined(fields, ",");
            if (key.format.reader == Reader::ColourList) reading = "(" + joined(fields, ",") + ")";
        }
    }
    return readings;
}

}  // namespace

TEST_CASE("the table of extreme values has every key") {
    for (const TypeKind kind : type_kind_names.values()) {
        for (const Key* key : keys_of(kind).all())
            check_is_in_table(type_kind_names[kind == TypeKind::Aircraft ? TypeKind::Vehicle : kind], *key);
    }
    for (const auto& row : global_keys().rows()) check_is_in_table("global", row.key);
}

TEST_CASE("every key reads an extreme value as specified") {
    for (const TypeKind kind : type_kind_names.values()) {
        for (const Key* key : keys_of(kind).all()) {
            // Names have no extremes but their length.
            if (key->format.reader >= Reader::Text) continue;
            const Json readings = readings_of(*key);
            std::vector<std::string> lines;
            for (const auto& each : readings.items()) lines.push_back(key->name + "=" + each.key());
            const ModPointer mod = mod_with_lines(kind, *key, lines);
            // key_defaults_test.cpp holds this to the engine pages.
            const std::string kept = value_in(*mod, {kind, static_cast<int>(lines.size())}, *key);
            for (int index = 0; const Json& read : readings) {
                INFO(type_kind_names[kind], " ", lines[index]);
                CHECK(value_in(*mod, {kind, index}, *key) == (read.is_null() ? kept : read.get<std::string>()));
                ++index;
            }
        }
    }
}

}  // namespace tickscope::testing
