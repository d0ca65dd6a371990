// A command lives for a few milliseconds, of which getting memory from the system and giving it back took half.
#pragma once

#include <utility>

namespace tickscope {

// Asks for the heap in 2 MB pages from now on, where the system has them: one page fault in place of 512.
void expect_large_input();

// For what is needed until the process ends. The system frees that at once, where destructors go piece by piece.
template <class T>
void leave_to_the_system(T value) {
    // Still reachable, so that a leak checker does not report it.
    static T* volatile kept = nullptr;
    delete std::exchange(kept, new T(std::move(value)));
}

}  // namespace tickscope
