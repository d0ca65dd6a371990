// Keys that are real somewhere else: in another kind of type, or in Red Alert 2.
#pragma once

#include <string_view>

#include "base/diagnostic.h"
#include "model/type_kind.h"

namespace tickscope {

struct ForeignKey {
    std::string_view why;  // It follows "does nothing: ". Empty if nothing is known of the key.
    Severity severity = Severity::Note;
};

// For a key that this kind does not read.
ForeignKey foreign_key(TypeKind kind, std::string_view key);

}  // namespace tickscope
