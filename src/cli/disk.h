// Files and folders on disk, as byte sources. A path of "-" is standard input.
#pragma once

#include "project/intake.h"

namespace tickscope {

Result<ByteSourcePointer> open_file(const std::string& path);
Result<std::string> read_file(const std::string& path);

// One file, or whatever in a folder may belong to a mod, at any depth and through links.
Result<std::vector<Incoming>> files_at(const std::string& path);

// "standard input" for "-".
std::string display_name(const std::string& path);

}  // namespace tickscope
