// Sorts the files that a user brings, by path or by drop, into INI files, art, scenarios and lessons.
#pragma once

#include <map>

#include "model/library/mount.h"
#include "project/engine_evidence.h"
#include "scenario/scenario.h"

namespace tickscope {

struct Incoming {
    std::string path;
    ByteSourcePointer source;
    // A file found in a folder or a zip is used only if it looks like part of the mod, and passed over quietly if not.
    bool in_folder = false;
    std::optional<Role> role;  // If the user has said what it is.
};

// Not yet read: that is for the `lesson` module.
struct LessonFile {
    std::string name, text;
};

struct Intake {
    std::vector<IniFilePointer> inis;
    std::map<std::string, Role> chosen_roles;
    std::vector<Incoming> art;
    std::optional<Scenario> scenario;
    std::optional<LessonFile> lesson;
    EngineEvidence evidence;  // From the files that are not kept.
    bool is_whole_folder = false;
    Diagnostics problems;  // An error here means that one file was left out; the rest are usable.

    bool empty() const { return inis.empty() && art.empty() && !scenario && evidence.text.empty(); }
};

// A scenario or a lesson, as JSON or as a link.
void take_document(Intake& intake, const std::string& name, std::string_view bytes);

// Lets a caller skip, unopened, the files of a folder that could never be used.
bool may_belong_to_mod(std::string_view path);

// Fails only with "pending", when it must be called again with the same files.
// Art in a folder is left unread, unless it could displace a file of `open_art`.
Result<Intake> sort_incoming(std::span<const Incoming> files, std::span<const ListedFile> open_art = {},
                             const Profile* chosen_engine = nullptr);

}  // namespace tickscope
