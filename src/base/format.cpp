#define FMT_HEADER_ONLY
#include "base/format.h"

#include <fmt/format.h>

namespace tickscope {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

std::string count_of(long long count, std::string_view noun) {
    return text_of("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace tickscope
