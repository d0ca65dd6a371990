// The fields of a scenario's setup and of its events, as data. A kind declares its own, and the scenario's reader and
// writer go by the declarations.
#pragma once

#include <algorithm>
#include <limits>
#include <type_traits>
#include <variant>

#include "base/diagnostic.h"
#include "base/names.h"
#include "base/units.h"

namespace tickscope {

// A word is kept as its enum's value.
using FieldValue = std::variant<bool, int, std::string, Coord, std::vector<int>, std::array<double, 3>, double>;

struct ScriptField {
    // In the order of FieldValue.
    enum class Form { Flag, Whole, Text, Place, Wholes, Triple, Real };

    std::string_view name;  // Public: as in the JSON.
    Form form;
    int least = std::numeric_limits<int>::min(), most = std::numeric_limits<int>::max();
    std::span<const std::string_view>
        words;  // For a Whole that is written as a word. Those before `least` are refused.
    std::variant<std::monostate, bool, int, Coord> usual;
    // For a Whole that a lesson should state beside its question: "40 hit points".
    std::string (*as_given)(int) = nullptr;
};

using ScriptFields = std::vector<const ScriptField*>;

template <class T>
using StoredAs = std::conditional_t<std::is_enum_v<T>, int, T>;

// A field with no default. In a setup it may be left out; an event needs it.
template <class T>
struct OpenField : ScriptField {
    constexpr explicit OpenField(std::string_view field_name, int lowest = std::numeric_limits<int>::min(),
                                 int highest = std::numeric_limits<int>::max())
        : ScriptField{field_name, static_cast<Form>(FieldValue(StoredAs<T>{}).index()), lowest, highest} {}

    template <std::size_t Count>
    constexpr OpenField(std::string_view field_name, const Names<T, Count>& names, T first = {})
        : ScriptField{field_name, Form::Whole, static_cast<int>(first), Count - 1, names.words} {}

    constexpr OpenField given_as(std::string (*wording)(int)) const {
        OpenField field = *this;
        field.as_given = wording;
        return field;
    }
};

template <class T>
struct DefaultedField : ScriptField {
    constexpr DefaultedField(const OpenField<T>& field, T fallback) : ScriptField(field) {
        usual = decltype(usual)(static_cast<StoredAs<T>>(fallback));
    }
};

// It holds only what differs from the defaults, so two that mean the same are equal.
class FieldValues {
public:
    using Entry = std::pair<const ScriptField*, FieldValue>;

    template <class T>
    std::optional<T> operator[](const OpenField<T>& field) const {
        const FieldValue* value = find(field);
        return value ? std::optional(static_cast<T>(std::get<StoredAs<T>>(*value))) : std::nullopt;
    }

    template <class T>
    T operator[](const DefaultedField<T>& field) const {
        const FieldValue* value = find(field);
        return static_cast<T>(value ? std::get<StoredAs<T>>(*value) : std::get<StoredAs<T>>(field.usual));
    }

    template <template <class> class Declared, class T>
    void set(const Declared<T>& field, std::type_identity_t<T> value) {
        set_value(field, static_cast<StoredAs<T>>(std::move(value)));
    }

    template <template <class> class Declared, class T>
    FieldValues with(const Declared<T>& field, std::type_identity_t<T> value) const {
        FieldValues changed = *this;
        changed.set(field, std::move(value));
        return changed;
    }

    // `value` has the field's form.
    void set_value(const ScriptField& field, FieldValue value);
    void reset(const ScriptField& field);

    // By name.
    const std::vector<Entry>& entries() const { return entries_; }

    bool operator==(const FieldValues&) const = default;

private:
    const FieldValue* find(const ScriptField& field) const {
        const auto found = std::ranges::find(entries_, &field, &Entry::first);
        return found == entries_.end() ? nullptr : &found->second;
    }

    std::vector<Entry> entries_;
};

}  // namespace tickscope
