// The options that commands share, and opening the mod and subject that they name.
#pragma once

#include "project/workspace.h"

namespace tickscope {

struct ModRequest {
    std::vector<std::string> paths, rules_paths, art_paths;
    std::optional<std::string> engine, theater;
    std::vector<std::string> stand_ins;  // NAME=COUNT
    bool needs_ini = true;
};

struct SubjectRequest : ModRequest {
    std::optional<std::string> id, kind, mode;
    std::optional<int> speed, distance;
    std::optional<std::uint32_t> seed;
};

struct OpenMod {
    Workspace workspace;
    ModPointer mod;
    std::vector<std::string> inputs;     // The paths that no output may replace.
    std::vector<std::string> ini_paths;  // Those that were read as INI files.
    Diagnostics files_left_out;          // Unless FileNotes::AreReported, these have not been reported.
    Diagnostics missing_art;             // Nor have these, with MissingArtNotes::AreKept.
};

// An argument that is a share link, as a file that holds it. A file that really has such a name comes first.
std::optional<Incoming> link_argument(const std::string& path);

// Lint turns the notes about files into findings, which can be silenced.
// The notes about a mod that is only compared with are of no interest.
enum class FileNotes { AreReported, BecomeFindings, AreDropped };

// A command that prints an answer reports the files that were not found after it.
enum class MissingArtNotes { AreReported, AreKept };

// These report notes and warnings as they go, and return the error that ends the command.
// A file that is refused beside usable ones is reported, and the rest still load.
Result<OpenMod> open_mod(const ModRequest& request, MissingArt missing_art = MissingArt::IsAssumed,
                         FileNotes notes = FileNotes::AreReported);
Result<Simulation> open_subject(const SubjectRequest& request, OpenMod& open,
                                MissingArtNotes notes = MissingArtNotes::AreReported);

// Only the INI files, whose roles may still be open, with the options applied. There may be no PATH.
Result<Scenario> open_snippets(const ModRequest& request);

void report_subject_notes(const Workspace& workspace, const Mod& mod, TypeId subject);

}  // namespace tickscope
