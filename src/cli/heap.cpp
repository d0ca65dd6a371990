#include "cli/heap.h"

#include <cstdint>
#include <cstdlib>

// A sanitizer brings its own allocator.
#if defined(__GLIBC__) && !__has_feature(address_sanitizer)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

void tickscope::expect_large_input() {
    constexpr std::uintptr_t huge_page = 2 << 20;
    constexpr int room = 16 << 20;
    static void* volatile spacer = nullptr;
    if (spacer) return;
    mallopt(M_MMAP_THRESHOLD, room);
    mallopt(M_TOP_PAD, room);
    // This grows the heap by `room`, and takes up what lies before a huge page's boundary without touching it.
    const auto old_end = reinterpret_cast<std::uintptr_t>(sbrk(0));
    const std::uintptr_t boundary = (old_end / huge_page + 2) * huge_page;
    spacer = std::malloc(boundary - old_end + mallinfo2().keepcost);
    // It is only advice, and a refusal changes nothing but the speed.
    madvise(reinterpret_cast<void*>(boundary), room, MADV_HUGEPAGE);
}
#else
void tickscope::expect_large_input() {}
#endif
