// A C stream that closes itself, and the error for a call on one that has failed.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/diagnostic.h"
#include "base/format.h"

namespace tickscope {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

inline std::unexpected<Diagnostic> system_error(std::string_view path, std::string_view action) {
    return refuse(path, text_of("cannot {} it: {}", action, std::strerror(errno)));
}

}  // namespace tickscope
