// A value that remembers where it came from.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/units.h"
#include "formats/ini.h"
#include "model/keys/key.h"
#include "model/layers/table.h"

namespace tickscope {

// Sources belong to the Mod, and live as long as it does.
struct Source {
    const IniFile* file = nullptr;
    const IniEntry* entry = nullptr;  // Null for a reset: this layer has the section without the key.
    std::string_view text;            // The value, one field of it, or for a reset the section's name.
    int line = 0;
    const Source* overrode = nullptr;
    const Source* via = nullptr;  // The Image= that led to this section.

    // Where the entry may have come through parents or named files: their table, and the section that asked.
    const Table* table = nullptr;
    std::string_view section;

    bool is_inherited() const { return table && file->section_of(*entry).name != section; }
    Place place() const { return file->place_of(text, line); }
};

struct Origin {
    const Key* key = nullptr;
    const Source* source = nullptr;  // Null for a default.

    bool written() const { return source != nullptr && source->entry != nullptr; }
};

template <class T>
struct Setting : Origin {
    T value{};

    const T& operator*() const { return value; }
    const T* operator->() const { return &value; }
};

// A type named by a key. It has a name but no index if nothing creates that type.
struct Link {
    std::string name;
    std::optional<int> index;
};

enum class Behaviour { None, Gas, Smoke, Fire, Spark, Railgun, Web, WeakGas };
inline constexpr Names<Behaviour, 8> behaviour_names{"no behaviour", "Gas",     "Smoke", "Fire",
                                                     "Spark",        "Railgun", "Web",   "WeakGas"};

enum class SequencePart { First, Count, Delay };
inline constexpr Names<SequencePart, 3> sequence_part_names{"first picture", "count", "delay"};

// Each field has its own origin: in AnimIdle=0,2 the delay is a default.
struct SequenceSetting {
    Setting<ArtFrame> first;
    Setting<int> count;
    Setting<Ticks> delay;

    const Setting<int>& operator[](SequencePart part) const {
        return *std::array{&first, &count, &delay}[static_cast<int>(part)];
    }
};

// The pictures of one of a soldier's actions.
struct ActionFrames {
    ArtFrame first = 0;
    int count = 0;
    int stride = 0;              // From one direction's first picture to the next one's.
    std::optional<int> closing;  // The direction that he turns to at its end.
};

using Integers = std::vector<std::int32_t>;
using Singles = std::vector<float>;
using Colours = std::vector<Rgb>;
using Links = std::vector<Link>;

inline Rgb rgb_of(const Integers& colour) {
    return {static_cast<std::uint8_t>(colour[0]), static_cast<std::uint8_t>(colour[1]),
            static_cast<std::uint8_t>(colour[2])};
}

// Values as a modder would write them.
std::string value_text(bool value);
std::string value_text(int value);
std::string value_text(double value);
std::string value_text(Behaviour value);
std::string value_text(const std::string& value);
std::string value_text(const Link& value);
std::string value_text(const ActionFrames& value);
std::string value_text(const Links& value);
std::string value_text(const Integers& value);
std::string value_text(const Singles& value);
std::string value_text(const Colours& value);

// The decimal that its author wrote, before the game rounded it to single precision.
double as_written(double value);

// One input of a calculation, or one row of a type's keys.
struct Citation : Origin {
    std::string value;                          // As a modder would write it.
    std::optional<SequencePart> part;           // For one field of a sequence.
    std::optional<int> whole;                   // The value itself, for an integer or a flag.
    const SequenceSetting* sequence = nullptr;  // And for a whole sequence.
};

template <class T>
Citation cite(const Setting<T>& setting, std::optional<SequencePart> part = std::nullopt) {
    Citation citation{setting, value_text(setting.value), part};
    if constexpr (std::is_integral_v<T>) citation.whole = setting.value;
    return citation;
}
Citation cite(const SequenceSetting& sequence);

// The lines by which a value reached its type: from section to parent, and then from layer to named file.
std::vector<Hop> route_of(const Origin& origin);
// "[A] inherits from [P] by $Inherits".
std::string hop_text(const Hop& hop);

// "art.ini:12", "default", or how a later layer reset it.
std::string origin_text(const Origin& origin);

}  // namespace tickscope
