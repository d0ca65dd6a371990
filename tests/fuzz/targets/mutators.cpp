#include "fuzz/targets/mutators.h"

#include "app/scenario/scenario_json.h"
#include "app/scenario/script_fields.h"
#include "model/keys/key_tables.h"

namespace tickscope::fuzz {
namespace {

constexpr std::array<std::int64_t, 18> edge_integers{-1,     -2,    0,     127,        128,        -128,
                                                     255,    256,   899,   901,        32767,      32768,
                                                     -32768, 65535, 65536, 2147483646, 2147483647, -2147483648};
constexpr std::array edge_decimals{"nan",  "1e38", "-1e38", "1e-38", "1e-44", "-0.0",
                                   ".001", "0.5",  "-0.5",  "1e9",   "50%"};
constexpr std::array type_names{"A", "B", "C", "a", "none", "<none>"};

std::int64_t some_integer(Random& random) {
    if (random.between(0, 2) == 0) return pick(random, edge_integers);
    return random.between(0, random.between(0, 3) == 0 ? 1000 : 12);
}

void gather_values(Json& value, std::vector<Json*>& all) {
    all.push_back(&value);
    if (!value.is_structured()) return;
    for (Json& item : value) gather_values(item, all);
}

void change_one_value(Json& document, Random& random, ByteMutator mutate_bytes) {
    static const Inputs words = scenario_words();
    std::vector<Json*> all;
    gather_values(document, all);
    Json& value = *pick(random, all);
    const Json other = random.between(0, 1) == 0 ? Json(some_integer(random)) : *pick(random, all);
    if (random.between(0, 7) == 0) {
        value = pick(random, std::array<Json, 7>{other, nullptr, true, 0.5, -1e300, Json::array(), Json::object()});
    } else if (value.is_string()) {
        value = random.between(0, 1) == 0 ? pick(random, words) : mutate_bytes(value);
    } else if (!value.is_structured()) {
        value = some_integer(random);
    } else if (!value.empty() && random.between(0, 2) == 0) {
        value.erase(std::next(value.begin(), random.between(0, std::ssize(value) - 1)));
    } else if (value.is_object()) {
        value[pick(random, words)] = other;
    } else {
        value.push_back(value.empty() ? other : Json(value.back()));
    }
}

// Given to setup_fields or event_fields, it makes up a valid value for each field.
struct FieldMaker {
    Random& random;
    Json made = Json::object();

    template <class T, class... Limits>
    void operator()(std::string_view name, const T& value, const Limits&... limits) {
        made[name] = make(value, limits...);
    }

    template <class T, class... Limits>
    Json make(const std::optional<T>& /*value*/, const Limits&... limits) {
        return make(T{}, limits...);
    }

    template <class Enum, std::size_t Count>
    Json make(Enum /*value*/, const Names<Enum, Count>& names) {
        return pick(random, names.words);
    }

    Json make(int /*value*/, int least = -largest_int - 1, int most = largest_int) {
        return std::clamp<std::int64_t>(some_integer(random), least, most);
    }

    Json make(bool /*value*/) { return random.between(0, 1) == 0; }
    Json make(Sequence /*value*/) { return pick(random, requested_sequence_names.words); }
    Json make(const std::string& /*value*/) { return pick(random, type_names); }
    Json make(Coord /*value*/) { return {make(0), make(0), make(0)}; }
    Json make(const std::vector<int>& /*value*/, int least, int most) { return Json::array({make(0, least, most)}); }
    Json make(const std::array<double, 3>& /*value*/) {
        return {make(0, -999999, 999999), make(0, -99, 99), make(0, -999999, 999999)};
    }
};

Json some_setup(Random& random) {
    FieldMaker maker{random};
    const Setup setup;
    setup_fields(maker, setup);
    return maker.made;
}

Json some_event(Random& random) {
    const Event event{.action = pick(random, action_names.values())};
    FieldMaker maker{random, {{"frame", random.between(1, 60)}, {"do", action_names[event.action]}}};
    event_fields(maker, event);
    return maker.made;
}

class ModMutator {
public:
    ModMutator(Json& json, const Scenario& scenario, Random& random)
        : json_(json), random_(random), subject_(scenario.subject) {}

    void mutate(ByteMutator mutate_bytes) {
        const int choice = random_.between(0, 19);
        if (choice < 9) return set_key(subject_.kind, subject_.id);
        if (choice < 12) return set_key_of_another_type();
        switch (choice) {
        case 12: return write_key(pick(random_, global_keys().rows()).key, "");
        case 13: return json_["events"].push_back(some_event(random_));
        case 14: return set_one_of(json_["setup"], some_setup(random_));
        case 15:
            return set_one_of(json_, {{"seed", some_integer(random_)},
                                      {"speed", some_integer(random_)},
                                      {"engine", pick(random_, engine_names.words)},
                                      {"shapes", nullptr}});
        case 16: json_["shapes"][some_name()] = std::clamp<std::int64_t>(some_integer(random_), 0, 32767); return;
        case 17: return change_line([](const std::string& /*line*/) { return std::string(); });
        default: return change_line(mutate_bytes);
        }
    }

private:
    std::string some_name() { return random_.between(0, 2) == 0 ? subject_.id : pick(random_, type_names); }

    std::string& text_of_file(bool art) {
        Json& file = json_["files"][art ? "art.ini" : "rules.ini"];
        if (!file.is_string()) file = "";
        return file.get_ref<std::string&>();
    }

    void set_one_of(Json& object, const Json& fields) {
        const auto field = std::next(fields.begin(), random_.between(0, std::ssize(fields) - 1));
        object[field.key()] = *field;
    }

    template <class Change>
    void change_line(Change change) {
        std::string& text = text_of_file(random_.between(0, 1) == 0);
        const std::size_t start = text.rfind('\n', random_.between(0, std::ssize(text))) + 1;
        const std::string line = text.substr(start, text.find('\n', start) - start);
        text.replace(start, line.size(), change(line));
    }

    std::string some_numbers(int count, bool decimals) {
        std::vector<std::string> numbers(count);
        for (std::string& number : numbers) {
            const bool is_decimal = decimals && random_.between(0, 1) == 0;
            number = is_decimal ? pick(random_, edge_decimals) : std::to_string(some_integer(random_));
        }
        return joined(numbers, ",");
    }

    std::string some_value(const Key& key) {
        switch (key.format.reader) {
        case Reader::Boolean: return random_.between(0, 3) == 0 ? "no" : "yes";
        case Reader::Behaviour: return std::string(pick(random_, behaviour_names.words));
        case Reader::Text:
        case Reader::TypeName:
        case Reader::StrictTypeName: return some_name();
        case Reader::Integer:
        case Reader::SignedByte:
        case Reader::UnsignedByte: return some_numbers(1, false);
        case Reader::Decimal:
        case Reader::Single:
        case Reader::Cells: return some_numbers(1, true);
        case Reader::ColourList: return some_numbers(3 * random_.between(1, 3), false);
        default: return some_numbers(3, key.format.reader == Reader::Direction);
        }
    }

    // A repeated header continues its section, and the later value wins, so adding to the end is enough.
    void write_key(const Key& key, std::string_view id) {
        if (key.home == Home::General) id = "General";
        if (key.home == Home::AudioVisual) id = "AudioVisual";
        text_of_file(is_in_art(key.home)) += text_of("\n[{}]\n{}={}\n", id, key.name, some_value(key));
    }

    void set_key(TypeKind kind, std::string_view id) { write_key(*pick(random_, keys_of(kind)), id); }

    void set_key_of_another_type() {
        const TypeKind kind = pick(random_, std::array{TypeKind::Anim, TypeKind::Anim, TypeKind::Particle,
                                                       TypeKind::Weapon, pick(random_, subject_kinds)});
        // One of the sections there are, or a new type.
        const std::string& text = text_of_file(kind == TypeKind::Anim);
        const std::size_t open = text.rfind('[', random_.between(0, std::ssize(text)));
        const bool is_new = open == std::string::npos || random_.between(0, 2) == 0;
        const std::string id = is_new ? some_name() : text.substr(open + 1, text.find(']', open) - open - 1);
        if (is_new) text_of_file(false) += text_of("\n[{}]\n{}={}\n", type_list_names[kind], random_.between(0, 9), id);
        set_key(kind, id);
    }

    Json& json_;
    Random& random_;
    Subject subject_;
};

}  // namespace

std::string mutate_json(const std::string& input, Random& random, ByteMutator mutate_bytes) {
    auto json = parse_json("", input);
    if (!json) return mutate_bytes(input);
    change_one_value(*json, random, mutate_bytes);
    return json_text(*json);
}

std::string mutate_mod(const std::string& input, Random& random, ByteMutator mutate_bytes) {
    Diagnostics warnings;
    Json json = parse_json("", input).value_or(Json());
    const auto scenario = read_scenario(json, "", warnings);
    if (!scenario) return mutate_json(input, random, mutate_bytes);
    ModMutator mutator(json, *scenario, random);
    for (int count = random.between(1, 4); count > 0; --count) mutator.mutate(mutate_bytes);
    return json_text(json);
}

Inputs scenario_words() {
    Inputs words{"version",   "files",   "layers",       "rules", "art",     "shapes", "stand_ins", "subject",
                 "kind",      "id",      "engine",       "mode",  "theater", "speed",  "seed",      "setup",
                 "events",    "frame",   "frames",       "do",    "view",    "stored", "facing",    "power",
                 "rules.ini", "art.ini", "house_colour", "A.shp", "\\u0000", "\\uD800"};
    const auto add = [&](const auto& names) { words.insert(words.end(), names.words.begin(), names.words.end()); };
    add(action_names);
    add(engine_names);
    add(rate_table_names);
    add(type_kind_names);
    Random random;
    const Json setup = some_setup(random);
    for (const auto& field : setup.items()) words.push_back(field.key());
    return words;
}

}  // namespace tickscope::fuzz
