// Keys that are well spelt and well placed, and do nothing beside the type's other keys. A kind lists them once, for
// its rule and for the notes on a subject.
#pragma once

#include "lint/inspection.h"
#include "sim/kind.h"

namespace tickscope {

inline constexpr Rule key_no_effect_rule{
    "key-no-effect", Severity::Warning, "Key does nothing",
    "It needs another key, another kind of type or another engine, such as Red Alert 2's. A note unless something "
    "that the author asked for is lost."};

class IdleKeys {
public:
    // Passes over a key that is not written, or that says only what its default does.
    // `why` follows "does nothing: ", and ends by saying what would make it act.
    void add(const Origin& setting, std::string_view why, Severity severity = Severity::Note);

    void report(const Inspected& type) const;
    std::vector<TypeNote> as_notes(std::string_view type_id) const;

private:
    struct Idle {
        Origin setting;
        std::string message;
        Severity severity;
    };

    std::vector<Idle> keys_;
};

}  // namespace tickscope
