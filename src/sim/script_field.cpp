#include "sim/script_field.h"

namespace tickscope {
namespace {

bool is_usual(const ScriptField& field, const FieldValue& value) {
    const auto equals = [&]<class T>(const T& usual) {
        if constexpr (std::is_same_v<T, std::monostate>) {
            return false;
        } else {
            return std::get<T>(value) == usual;
        }
    };
    return std::visit(equals, field.usual);
}

}  // namespace

void FieldValues::set_value(const ScriptField& field, FieldValue value) {
    reset(field);
    if (is_usual(field, value)) return;
    const auto name_of = [](const Entry& entry) { return entry.first->name; };
    entries_.emplace(std::ranges::upper_bound(entries_, field.name, {}, name_of), &field, std::move(value));
}

void FieldValues::reset(const ScriptField& field) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.first == &field; });
}

}  // namespace tickscope
