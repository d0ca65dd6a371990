#include "fuzz/targets/mutators.h"

#include "kinds/building/building_type.h"
#include "model/keys/global_keys.h"
#include "play/kinds.h"
#include "project/key_edits.h"
#include "scenario/scenario_json.h"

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

Json some_value(Random& random, const ScriptField& field) {
    const auto whole = [&](int least, int most) { return std::clamp<std::int64_t>(some_integer(random), least, most); };
    const auto in_range = [&] { return whole(field.least, field.most); };
    switch (field.form) {
    case ScriptField::Form::Flag: return random.between(0, 1) == 0;
    case ScriptField::Form::Text: return pick(random, type_names);
    case ScriptField::Form::Place: return {in_range(), in_range(), in_range()};
    case ScriptField::Form::Wholes: return Json::array({in_range()});
    case ScriptField::Form::Triple: return {whole(-999999, 999999), whole(-99, 99), whole(-999999, 999999)};
    case ScriptField::Form::Real: return static_cast<double>(whole(-999999, 999999)) / 4;
    case ScriptField::Form::Whole: break;
    }
    return field.words.empty() ? Json(in_range()) : Json(field.words[random.between(field.least, field.most)]);
}

Json some_setup(Random& random) {
    ScriptFields fields(common_setup_fields.begin(), common_setup_fields.end());
    for (const Kind* kind : all_kinds()) fields.append_range(kind->setup_fields());
    Json setup;
    for (const ScriptField* field : fields) setup[field->name] = some_value(random, *field);
    return setup;
}

Actions all_actions() {
    Actions actions{&speed_action};
    for (const Kind* kind : all_kinds()) actions.append_range(kind->actions());
    return actions;
}

Json some_event(Random& random) {
    const Action* action = pick(random, all_actions());
    Json event{{"frame", random.between(1, 60)}, {"do", action->name}};
    for (const ScriptField* field : action->fields) event[field->name] = some_value(random, *field);
    return event;
}

class ModMutator {
public:
    ModMutator(Json& json, const Scenario& scenario, Random& random)
        : json_(json), random_(random), subject_(scenario.subject) {}

    void mutate(ByteMutator mutate_bytes) {
        const int choice = random_.between(0, 22);
        if (choice < 9) return set_key(subject_.kind, subject_.id);
        if (choice < 12) return set_key_of_another_type();
        switch (choice) {
        case 12: return write_key(pick(random_, global_keys().rows()).key, "");
        case 13: return json_["events"].push_back(some_event(random_));
        case 14: return set_one_of(json_["setup"], some_setup(random_));
        case 15:
            return set_one_of(json_, {{"seed", some_integer(random_)},
                                      {"speed", some_integer(random_)},
                                      {"engine", pick(random_, all_profiles()).name},
                                      {"shapes", nullptr}});
        case 16: json_["shapes"][some_name()] = std::clamp<std::int64_t>(some_integer(random_), 0, 32767); return;
        case 17: return change_line([](const std::string& /*line*/) { return std::string(); });
        case 18:
        case 19: return inherit_section();
        case 20: return move_end_to_named_file();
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
        if (!global_section(key.home).empty()) id = global_section(key.home);
        text_of_file(is_in_art(key.home)) += text_of("\n[{}]\n{}={}\n", id, key.name, some_value(key));
    }

    void set_key(TypeKind kind, std::string_view id) { write_key(*pick(random_, keys_of(kind).all()), id); }

    // By Vinifera's key or the client's, each with an engine that reads it.
    void inherit_section() {
        const bool by_client = random_.between(0, 2) == 0;
        const bool art = random_.between(0, 1) == 0;
        json_["engine"] = by_client ? "retail" : "vinifera";
        const std::string heir = some_name();
        std::string parents = some_name();
        if (!by_client && random_.between(0, 2) == 0) parents += "," + some_name();
        text_of_file(art) += text_of("\n[{}]\n{}={}\n", heir, by_client ? "BaseSection" : "$Inherits", parents);
    }

    void move_end_to_named_file() {
        json_["engine"] = "vinifera";
        const std::string name = text_of("part{}.ini", random_.between(0, 2));
        std::string& text = text_of_file(random_.between(0, 1) == 0);
        const std::size_t cut = std::min(text.rfind('[', random_.between(0, std::ssize(text))), text.size());
        const std::string moved = text.substr(cut);
        text.resize(cut);
        text +=
            text_of("\n[{}]\n{}={}\n", random_.between(0, 1) == 0 ? "$Include" : "$Inherit", name.substr(4, 1), name);
        json_["files"][name] = moved;
    }

    void set_key_of_another_type() {
        const TypeKind kind = pick(random_, std::array{TypeKind::Anim, TypeKind::Anim, TypeKind::Particle,
                                                       TypeKind::Weapon, pick(random_, selectable_kinds())->facts.id});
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
    words.insert(words.end(), {"assumed_shapes", "compare", "engines", "solve", "motion", "seconds", "leptons"});
    const auto add = [&](const auto& names) { words.insert(words.end(), names.words.begin(), names.words.end()); };
    for (const Action* action : all_actions()) words.emplace_back(action->name);
    for (const Profile& profile : all_profiles()) words.emplace_back(profile.name);
    add(rate_table_names);
    add(type_kind_names);
    Random random;
    const Json setup = some_setup(random);
    for (const auto& field : setup.items()) words.push_back(field.key());
    return words;
}

}  // namespace tickscope::fuzz
