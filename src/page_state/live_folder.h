// Keeps the open workspace in step with the folders that it came from (docs/live-folder.md).
// Each INI file has a version that the page and the disk last agreed on. A side that still has that version takes the
// other's; if neither has, nothing is replaced until the user has chosen.
#pragma once

#include <set>

#include "page_state/loaded_project.h"
#include "page_state/messages.h"

namespace tickscope {

// Why the page does not show what is on disk.
enum class Doubt { None, BothChanged, Undone, CutShort, Unreadable };

struct FollowedIni {
    IniFilePointer agreed;    // Null if only its fingerprint outlasted a reload of the page.
    std::string fingerprint;  // Of `agreed`.
    IniFilePointer on_disk;   // As last read. Null if it is missing or unreadable.
    IniFilePointer saving;    // On its way there.
    Doubt doubt = Doubt::None;
    std::string why_unreadable;

    bool is_agreed(const IniFile& file) const;
};

class LiveFolder {
public:
    LiveFolder(LoadedProject& project, Messages& messages) : project_(project), messages_(messages) {}

    // Empty unless the open workspace is followed.
    const std::vector<Folder>& folders() const { return folders_; }
    const std::map<std::string, FollowedIni>& inis() const { return inis_; }
    // The paths of the followed files whose edits are not on disk.
    const std::vector<std::string>& unsaved() const { return unsaved_; }
    bool is_saving() const;

    // Call when `files` have been opened, with the INI files that were read from them.
    void start(Folder folder, std::span<const Incoming> files, const std::vector<IniFilePointer>& read);
    void apply(DiskCommand command);
    // Takes in what has changed, as far as the slices at hand allow.
    void catch_up();
    // Undo may have gone back past a change that came from disk, which the next Save must not wipe out unasked.
    void note_undo();
    void follow();

private:
    struct Reading;
    // The page's version, and the agreed one, before the disk's last took their place.
    struct Replaced {
        IniFilePointer mine, agreed;
        std::string fingerprint;
    };

    void handle(ResumeFollowing command);
    void handle(FilesChanged command);
    void handle(const SetFolderTrouble& command);
    void handle(const StartSaving& command);
    void handle(const FinishSaving& command);
    void handle(const SettleFile& command);

    IniFilePointer in_page(const std::string& path) const;
    bool is_loose(const std::string& path) const { return listing_.contains(path); }
    bool is_in_archive(const std::string& path) const;
    bool catch_up_with_art();
    Result<IniFilePointer> read_ini(const std::string& path) const;
    Result<Intake> search() const;
    void compare(const IniFilePointer& on_disk, const IniFilePointer& mine, Reading& reading);
    void take_found(const Intake& found, Reading& reading);
    void agree(const IniFilePointer& file);
    void note_replaced(const IniFilePointer& mine);
    void report(const std::vector<std::string>& paths);

    LoadedProject& project_;
    Messages& messages_;
    std::vector<Folder> folders_;
    std::map<std::string, Incoming> listing_;
    std::map<std::string, FollowedIni> inis_;
    std::map<std::string, Replaced> replaced_;
    std::set<std::string> changed_art_, changed_text_;  // Not read yet.
    bool must_search_ = false;                          // At the next change, since a file may name others than it did.
    std::vector<std::string> unsaved_;
    Watch<> opened_, work_;
};

}  // namespace tickscope
