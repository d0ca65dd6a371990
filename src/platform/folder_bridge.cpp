#include "platform/folder_bridge.h"

#include "platform/browser.h"

namespace tickscope {

Folder folder_from(const Json& folder) { return folder.is_object() ? Folder{folder["key"], folder["name"]} : Folder{}; }

bool FolderBridge::receive(PageState& state, DroppedFiles& files, const Json& message) {
    const std::string type = message["type"];
    if (type == "save") {
        wanted_ = {message["name"], message["allEdited"]};
    } else if (type == "written") {
        state.apply(FinishSaving{message["path"], message["written"]});
    } else if (type == "folder-trouble") {
        state.apply(SetFolderTrouble{message["key"], message["trouble"]});
    } else if (type == "files-changed") {
        FilesChanged change{files.open(message["files"])};
        for (const Json& path : message["gone"]) change.gone.push_back(path);
        state.apply(std::move(change));
    } else if (type == "resume-following") {
        ResumeFollowing resume{.files = files.open(message["files"])};
        for (const Json& folder : message["folders"]) resume.folders.push_back(folder_from(folder));
        for (const Json& file : message["agreed"]) resume.agreed[file["path"]] = file["fingerprint"];
        state.apply(std::move(resume));
    } else {
        return false;
    }
    return true;
}

bool FolderBridge::send_changes(PageState& state) {
    if (!std::ranges::equal(keys_sent_, state.disk().folders(), {}, {}, &Folder::key)) {
        Json keys = Json::array();
        keys_sent_.clear();
        for (const Folder& folder : state.disk().folders()) keys.push_back(keys_sent_.emplace_back(folder.key));
        browser::send({{"type", "following"}, {"keys", keys}});
    }
    // A second save expects on disk what the first has put there.
    if (!wanted_ || state.disk().is_saving()) return false;
    save(state, wanted_->path, wanted_->all_edited);
    wanted_.reset();
    return true;
}

void FolderBridge::save(PageState& state, const std::string& path, bool all_edited) {
    const LiveFolder& disk = state.disk();
    const auto download = [&](const IniFile& file) {
        browser::send({{"type", "download"}, {"name", file_name_of(file.name())}}, saved_bytes(file));
        state.apply(MarkAsSaved{file.name()});
    };
    const IniFilePointer named = file_called(state.project().scenario().files, path);
    const bool is_followed = disk.inis().contains(path);
    if (named && !is_followed) download(*named);
    if (!named && disk.folders().empty()) {
        state.apply(ShowMessage{{Severity::Note, {}, "No folder is followed. Save each file from the Export menu."}});
    }
    if (disk.folders().empty() || (named && !is_followed && (!all_edited || disk.unsaved().empty()))) return;
    state.apply(StartSaving{all_edited && !disk.unsaved().empty() ? "" : path});
    for (const auto& [name, ini] : disk.inis()) {
        if (!ini.saving) continue;
        const std::string expected = ini.agreed ? saved_bytes(*ini.agreed) : "";
        browser::send({{"type", "write"},
                       {"path", name},
                       {"expectedSize", expected.size()},
                       {"mayAsk", all_edited || path.empty()}},
                      expected + saved_bytes(*ini.saving));
    }
}

}  // namespace tickscope
