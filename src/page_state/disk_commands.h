// What can be told to, and asked of, a folder that is followed (live_folder.h).
#pragma once

#include <map>
#include <variant>

#include "project/intake.h"

namespace tickscope {

struct Folder {
    std::string key;      // The browser's name for it. Empty for files that are not followed.
    std::string name;     // The user's.
    std::string trouble;  // Why it cannot be looked at just now.
};

// By path, the fingerprint of each INI file as the page and the disk last agreed on it.
using Fingerprints = std::map<std::string, std::string>;

// clang-format off

// For work that has just been restored. Whatever happened on disk meanwhile counts as a change.
struct ResumeFollowing { std::vector<Folder> folders; std::vector<Incoming> files; Fingerprints agreed; };
struct FilesChanged { std::vector<Incoming> changed; std::vector<std::string> gone; };  // New files count as changed.
struct SetFolderTrouble { std::string key, trouble; };

// Gives each edited file, or only the one named, a `saving`, which the browser then writes.
struct StartSaving { std::string path; };
struct FinishSaving { std::string path; bool written = false; };

enum class Keep { Page, Disk, Both };
struct SettleFile { std::string path; Keep keep{}; };

// clang-format on

using DiskCommand =
    std::variant<ResumeFollowing, FilesChanged, SetFolderTrouble, StartSaving, FinishSaving, SettleFile>;

}  // namespace tickscope
