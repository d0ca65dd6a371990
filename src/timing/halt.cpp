#include "timing/halt.h"

namespace tickscope {

std::string_view headline_of(HaltKind kind) {
    if (kind == HaltKind::Unpredictable) return "The result is unpredictable";
    return kind == HaltKind::ObjectLimit ? "Tickscope halts at its object limit" : "The game stops";
}

}  // namespace tickscope
