// What a set of dropped files amounts to in one theater: the loose files by name, and the archives in search order.
// Archives that the game would pass over come last, because the user evidently meant them to count.
//
// Which dropped folder is the game's own cannot be known. So a loose file counts wherever it lies, and between two of
// one name the shallower wins, then the game's order (its own folder, then its profile's), then the one added later.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "model/library/archive.h"
#include "model/library/mount_order.h"

namespace tickscope {

struct DroppedFile {
    FileSpan file;
    bool enabled = true;
};

enum class FileRole {
    Cached,         // An archive that the game mounts and caches.
    Uncached,       // One that it mounts, and in which it finds only what is fetched as a file.
    Stray,          // One that it never mounts. Searched last.
    Loose,          // Any file that is not an archive.
    OtherOccasion,  // An archive for another theater or side, or for Firestorm. Not searched.
    Superseded,     // Another file has the same name.
    SwitchedOff,
    Damaged,
    Opening,
};

// A row of the files view.
struct ListedFile {
    std::string path;
    FileRole role = FileRole::Loose;
    int order = 0;  // An archive's place in the search, from 1; otherwise 0.
    int members = 0;
    std::uint64_t size = 0;
    bool nested = false;  // Supplied by another archive, so not a file that can be switched off.
    std::string note;     // Why it has this role, where that is not plain.
};

struct MountedArchive {
    std::shared_ptr<const Archive> archive;
    FileRole role = FileRole::Stray;
    std::string note;
};

struct Mount {
    std::map<std::string, FileSpan> loose;  // By upper-case name.
    std::vector<MountedArchive> archives;
    std::vector<ListedFile> listing;  // The archives in search order, then the rest as added.
    Diagnostics diagnostics;

    struct Awaited {
        FileSpan file;
        bool cached = false;
    };
    std::vector<Awaited> opening;  // While any archive is here, all the above is provisional.
};

// Keeps every final answer about an archive, so that another round or another theater reads nothing twice.
class ArchiveOpener {
public:
    struct Opened {
        std::shared_ptr<const Archive> archive;
        bool digest_wrong = false;
    };

    // The game checks the digest of an archive that it caches. That takes reading all of it, so it is done here only
    // until 32 MB have been spent.
    Result<Opened> open(const FileSpan& file, bool cached);

    void forget(const ByteSource& source);

private:
    struct Known {
        Result<std::shared_ptr<const Archive>> archive;
        bool digest_planned = false;
        std::optional<bool> digest_wrong;
    };

    std::map<std::pair<const ByteSource*, std::string>, Known> known_;
    std::uint64_t digest_budget_ = 32 << 20;
};

// Goes as far as the slices at hand allow, and asks for all the others that it can foresee.
Mount mount_files(std::span<const DroppedFile> files, const MountSettings& settings, ArchiveOpener& opener);

}  // namespace tickscope
