#include "scenario/json.h"

#include <cmath>

#include "base/format.h"
#include "formats/ini_text.h"

namespace tickscope {
namespace {

// Copying and printing a value recurse, so a deeper document is refused before it is built.
constexpr int deepest_json = 64;
constexpr std::size_t most_json_values = 250000;

class JsonChecker final : public Json::json_sax_t {
public:
    explicit JsonChecker(JsonValues values) : values_(values) {}

    std::size_t position = 0;
    std::string problem;
    bool has_too_many_values = false;

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool key(string_t& /*name*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool parse_error(std::size_t at, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view what = error.what();
        const std::size_t cause = what.find(" - ");
        position = at;
        problem = excerpt(what.substr(cause == std::string_view::npos ? what.find("] ") + 2 : cause + 3), 140);
        return false;
    }

private:
    bool count() {
        has_too_many_values = values_ == JsonValues::Limited && ++counted_ > most_json_values;
        return !has_too_many_values;
    }

    bool descend() {
        if (++depth_ > deepest_json) problem = text_of("it nests more than {} deep", deepest_json);
        return depth_ <= deepest_json && count();
    }

    JsonValues values_;
    std::size_t counted_ = 0;
    int depth_ = 0;
};

}  // namespace

Result<Json> parse_json(std::string_view file, std::string_view bytes, JsonValues values) {
    const auto converted = decode_utf16(bytes);
    if (converted) bytes = *converted;
    if (trimmed(bytes).empty()) return refuse(file, "not valid JSON: it is empty");
    JsonChecker checker(values);
    if (Json::sax_parse(bytes, &checker)) return Json::parse(bytes, nullptr, false);
    if (checker.has_too_many_values) return refuse(file, "it is over the limit of 250,000 values for a JSON document");

    const std::string_view before = bytes.substr(0, std::max<std::size_t>(checker.position, 1) - 1);
    const Place place{std::string(file), 1 + static_cast<int>(std::ranges::count(before, '\n')),
                      1 + count_characters(before.substr(before.rfind('\n') + 1))};
    return std::unexpected(Diagnostic{Severity::Error, place, "not valid JSON: " + checker.problem});
}

std::string json_text(const Json& value, int indent) {
    return value.dump(indent, ' ', true, Json::error_handler_t::replace);
}

Json json_number(double value) {
    return value == std::trunc(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

void JsonField::fail(std::string_view problem) const {
    if (problems_.error) return;
    problems_.error = refuse(problems_.file, text_of("{} {}", path_.empty() ? "the scenario" : path_, problem)).error();
}

void JsonField::warn(std::string_view problem) const {
    problems_.warnings.push_back({Severity::Warning, {problems_.file}, text_of("{} {}", path_, problem)});
}

void JsonField::expected(std::string_view what) const {
    fail(text_of("must be {}, not {}", what, excerpt(value_ ? json_text(*value_) : "nothing", 40)));
}

const JsonField& JsonField::required() const {
    if (!present()) fail("is missing");
    return *this;
}

JsonField JsonField::operator[](std::string_view name) const {
    asked_for_.emplace(name);
    if (present() && !value_->is_object()) expected("an object");
    const bool has = present() && value_->is_object() && value_->contains(name);
    return {has ? &*value_->find(name) : nullptr, text_of("{}{}{}", path_, path_.empty() ? "" : ".", excerpt(name)),
            problems_};
}

std::vector<JsonField> JsonField::items() const {
    std::vector<JsonField> all;
    if (present() && !value_->is_array()) expected("an array");
    if (!present() || !value_->is_array()) return all;
    for (const Json& item : *value_) all.emplace_back(&item, text_of("{}[{}]", path_, all.size()), problems_);
    return all;
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
    std::vector<std::pair<std::string, JsonField>> all;
    if (present() && !value_->is_object()) expected("an object");
    if (!present() || !value_->is_object()) return all;
    for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) all.emplace_back(name, (*this)[name]);
    return all;
}

void JsonField::warn_of_unknown_fields() const {
    const auto known = asked_for_;
    for (const auto& [name, field] : members()) {
        if (known.contains(name)) continue;
        const auto distance = [&](const std::string& each) { return edit_distance(each, name, 1); };
        const auto near = std::ranges::min_element(known, {}, distance);
        field.warn(near == known.end() || distance(*near) > 1
                       ? "is not a known field, and is ignored"
                       : text_of("is not a known field, and is ignored. Did you mean {}?", *near));
    }
}

std::optional<double> JsonField::number(double least, double most) const {
    if (!present()) return std::nullopt;
    if (value_->is_number() && value_->get<double>() >= least && value_->get<double>() <= most)
        return value_->get<double>();
    expected(text_of("a number from {} to {}", least, most));
    return std::nullopt;
}

std::optional<std::int64_t> JsonField::integer(std::int64_t least, std::int64_t most) const {
    if (!present()) return std::nullopt;
    const double value = value_->is_number() ? value_->get<double>() : 0.5;
    if (value == std::trunc(value) && value >= static_cast<double>(least) && value <= static_cast<double>(most)) {
        return static_cast<std::int64_t>(value);
    }
    expected(text_of("a whole number from {} to {}", least, most));
    return std::nullopt;
}

void JsonField::read(int& value, int least, int most) const {
    value = static_cast<int>(integer(least, most).value_or(value));
}

void JsonField::check_version(int newest) const {
    if (const auto number = required().integer(1, std::numeric_limits<int>::max()); number > newest)
        fail(text_of("is {}, and this Tickscope reads only version {}. Use a newer Tickscope.", *number, newest));
}

std::optional<int> JsonField::word(std::span<const std::string_view> words) const {
    if (!present()) return std::nullopt;
    const auto found = is_text() ? find_word(words, value_->get_ref<const std::string&>()) : std::nullopt;
    if (!found) expected(choices_text(words));
    return found;
}

void JsonField::read(bool& value) const {
    if (present()) value_->is_boolean() ? void(value = value_->get<bool>()) : expected("true or false");
}

void JsonField::read(std::string& value) const {
    if (present()) is_text() ? void(value = value_->get_ref<const std::string&>()) : expected("text");
}

}  // namespace tickscope
