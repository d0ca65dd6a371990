// Which of a type's keys to list, and in what order: those that are written come first.
#pragma once

#include "model/mod.h"

namespace tickscope {

// Of the keys that are not written, those to list. A filter searches them all.
enum class KeyChoice { Fewest, Timing, All };

class KeyRows {
public:
    struct Groups {
        std::vector<Citation> written, others;
    };

    // A key keeps its row until another type, filter or choice is asked for, so that nothing moves while a value is
    // typed or cleared. A key that is written meanwhile, and had no row, goes at the end of the first group.
    Groups arrange(const Mod& mod, TypeId type, std::string_view filter, KeyChoice choice);

private:
    std::string asked_;
    std::vector<const Key*> written_, others_;
};

}  // namespace tickscope
