// Ties keys to the members of a type. One row gives a key its reading, default, help and manual link.
#pragma once

#include <vector>

#include "model/keys/setting_reader.h"

namespace tickscope {

template <class Type>
class KeyTable {
    template <class T>
    using MemberOf = T Type::*;

public:
    struct Row {
        EverySetting<MemberOf> member;
        Key key;
    };

    explicit KeyTable(std::vector<Row> rows) : rows_(std::move(rows)) {
        for (const Row& row : rows_) {
            set_default(setting_in(defaults_, row), row.key);
            rows_by_home_[static_cast<int>(row.key.home)].push_back(&row);
        }
    }
    KeyTable(KeyTable&&) noexcept = default;

    const std::vector<Row>& rows() const { return rows_; }
    const Type& defaults() const { return defaults_; }

    // Reads the keys whose home is `home` from that section.
    void read(Type& type, Home home, const SectionView& section, SettingReader& reader,
              const Source* via = nullptr) const {
        for (const Row* row : rows_by_home_[static_cast<int>(home)]) {
            if (row->key.resets || section.may_have(hashed(row->key)))
                reader.read(setting_in(type, *row), row->key, section, via);
        }
    }

    std::vector<Citation> values_in(const Type& type) const {
        std::vector<Citation> values;
        values.reserve(rows_.size());
        for (const Row& row : rows_)
            values.push_back(std::visit([&](auto member) { return cite(type.*member); }, row.member));
        return values;
    }

private:
    static SettingPointer setting_in(Type& type, const Row& row) {
        return std::visit([&](auto member) -> SettingPointer { return &(type.*member); }, row.member);
    }

    std::vector<Row> rows_;
    std::array<std::vector<const Row*>, home_count> rows_by_home_;
    Type defaults_;
};

// Shorthand for the rows.
namespace as {

inline constexpr Format boolean{Reader::Boolean};
inline constexpr Format integer{Reader::Integer};
inline constexpr Format signed_byte{Reader::SignedByte};
inline constexpr Format unsigned_byte{Reader::UnsignedByte};
inline constexpr Format decimal{Reader::Decimal};
inline constexpr Format single{Reader::Single};
inline constexpr Format cells{Reader::Cells};
inline constexpr Format pair{Reader::Pair};
inline constexpr Format triple{Reader::Triple};
inline constexpr Format colour{Reader::Colour};
inline constexpr Format direction{Reader::Direction};
inline constexpr Format colour_list{Reader::ColourList};
inline constexpr Format integer_list{Reader::IntegerList};
inline constexpr Format sequence{Reader::Sequence};
inline constexpr Format action{Reader::Action};
inline constexpr Format behaviour{Reader::Behaviour};
inline constexpr Format image_id{Reader::Text, 24};

constexpr Format text(std::size_t most = std::string_view::npos) { return {Reader::Text, most}; }
constexpr Format name_of(TypeKind kind, std::size_t most = std::string_view::npos) {
    return {Reader::TypeName, most, kind};
}
constexpr Format names_of(TypeKind kind) { return {Reader::TypeNames, std::string_view::npos, kind}; }
constexpr Format strict_name_of(TypeKind kind, std::size_t most = std::string_view::npos) {
    return {Reader::StrictTypeName, most, kind};
}

inline constexpr Format attached_system{Reader::StrictTypeName, 19, TypeKind::ParticleSystem, true};

}  // namespace as

inline constexpr bool resets_in_later_layers = true;

}  // namespace tickscope
