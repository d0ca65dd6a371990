// JSON without exceptions: text that does not parse, and fields of the wrong type, become diagnostics.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <set>

#include "base/diagnostic.h"
#include "base/names.h"
#include "lint/inspection.h"

namespace tickscope {

using Json = nlohmann::json;

// A value takes two bytes to write and up to a few hundred to read, so a short link could otherwise fill the memory.
enum class JsonValues { Limited, Unlimited };

// Takes UTF-8 or UTF-16. An error has the line and column.
Result<Json> parse_json(std::string_view file, std::string_view bytes, JsonValues values = JsonValues::Limited);

// Invalid UTF-8 is replaced, and control characters are escaped. A negative indent gives one line.
std::string json_text(const Json& value, int indent = -1);

// A whole number is written without a fraction.
Json json_number(double value);

// Gathers what is wrong with a document. Only the first error is kept.
struct JsonProblems {
    std::string file;
    std::optional<Diagnostic> error;
    Diagnostics warnings;
};

// One value of a document, with its path for messages. Each `read` leaves its target alone if the value is
// absent or wrong.
class JsonField {
public:
    JsonField(const Json* value, std::string path, JsonProblems& problems)
        : value_(value), path_(std::move(path)), problems_(problems) {}

    bool present() const { return value_ != nullptr && !value_->is_null(); }
    bool is_text() const { return present() && value_->is_string(); }
    bool exceeds(double most) const { return present() && value_->is_number() && value_->get<double>() > most; }
    const JsonField& required() const;
    // "`path` must be `what`, not ..."
    void expected(std::string_view what) const;
    void fail(std::string_view problem) const;
    void warn(std::string_view problem) const;

    JsonField operator[](std::string_view name) const;
    std::vector<JsonField> items() const;
    std::vector<std::pair<std::string, JsonField>> members() const;
    // Warns of the object's fields that nobody has asked for.
    void warn_of_unknown_fields() const;

    std::optional<std::int64_t> integer(std::int64_t least, std::int64_t most) const;
    std::optional<double> number(double least, double most) const;
    void read(int& value, int least = std::numeric_limits<int>::min(),
              int most = std::numeric_limits<int>::max()) const;
    // Refuses a version later than `newest`.
    void check_version(int newest) const;
    void read(bool& value) const;
    void read(std::string& value) const;
    // Its place among the words, in any case.
    std::optional<int> word(std::span<const std::string_view> words) const;

    template <class Enum, std::size_t Count>
    void read(Enum& value, const Names<Enum, Count>& names) const {
        if (const auto found = word(names.words)) value = static_cast<Enum>(*found);
    }

    template <class T, class... Limits>
    void read(std::optional<T>& value, const Limits&... limits) const {
        if (present()) read(value.emplace(), limits...);
    }

private:
    const Json* value_;
    std::string path_;
    JsonProblems& problems_;
    mutable std::set<std::string, std::less<>> asked_for_;
};

}  // namespace tickscope
