#include "page_state/live_folder.h"

#include "formats/art/crc32.h"
#include "model/layers/named_files.h"
#include "page_state/replacements.h"
#include "project/art_intake.h"
#include "project/two_versions.h"

namespace tickscope {
namespace {

std::string fingerprint_of(const IniFile& file) {
    const std::string bytes = saved_bytes(file);
    return text_of("{}-{}", bytes.size(), crc32_of(bytes));
}

bool is_art_on_disk(std::string_view path) {
    const std::string extension = lower(extension_of(file_name_of(path)));
    return extension != "ini" && extension != "txt" && may_belong_to_mod(path) && !is_engine_program(path);
}

bool names_the_same_files(const IniFile& a, const IniFile& b) {
    return !has_settings_name(a.name()) &&
           std::ranges::equal(files_named_by(a), files_named_by(b), [](const NamedFile& x, const NamedFile& y) {
               return x.how == y.how && x.entry->value == y.entry->value;
           });
}

}  // namespace

bool FollowedIni::is_agreed(const IniFile& file) const {
    return agreed ? same_bytes(*agreed, file) : fingerprint == fingerprint_of(file);
}

// What one look at the disk changes in the workspace.
struct LiveFolder::Reading {
    Intake taken;
    std::vector<std::string> removed;
};

IniFilePointer LiveFolder::in_page(const std::string& path) const {
    return file_called(project_.scenario().files, path);
}

bool LiveFolder::is_saving() const {
    return std::ranges::any_of(inis_, [](const auto& each) { return each.second.saving != nullptr; });
}

bool LiveFolder::is_in_archive(const std::string& path) const {
    for (std::size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
        if (listing_.contains(path.substr(0, end))) return true;
    }
    return false;
}

void LiveFolder::follow() {
    if (opened_.changed(project_.opened_revision())) {
        folders_.clear();
        listing_.clear();
        inis_.clear();
        replaced_.clear();
        changed_art_.clear();
        changed_text_.clear();
    }
    if (!work_.changed(project_.work_revision())) return;
    unsaved_.clear();
    if (folders_.empty()) return;
    for (const IniLayer& layer : project_.scenario().files) {
        const std::string& path = layer.file->name();
        const auto known = inis_.find(path);
        if (known == inis_.end()) {
            if (is_in_archive(path)) agree(layer.file);
            continue;
        }
        const FollowedIni& ini = known->second;
        if (ini.doubt != Doubt::None && ini.on_disk && same_bytes(*ini.on_disk, *layer.file)) agree(layer.file);
        if (!ini.is_agreed(*layer.file) && !std::ranges::contains(unsaved_, path)) unsaved_.push_back(path);
    }
}

void LiveFolder::agree(const IniFilePointer& file) {
    FollowedIni& ini = inis_[file->name()];
    ini = {file, ini.agreed == file ? ini.fingerprint : fingerprint_of(*file), file, ini.saving};
    project_.note_on_disk(file);
}

void LiveFolder::note_replaced(const IniFilePointer& mine) {
    const FollowedIni& ini = inis_[mine->name()];
    replaced_[mine->name()] = {mine, ini.agreed, ini.fingerprint};
}

void LiveFolder::note_undo() {
    for (auto& [path, ini] : inis_) {
        const auto before = replaced_.find(path);
        if (before == replaced_.end() || !ini.on_disk || !in_page(path) || ini.is_agreed(*in_page(path)) ||
            !same_bytes(*in_page(path), *before->second.mine))
            continue;
        ini.agreed = before->second.agreed;
        ini.fingerprint = before->second.fingerprint;
        ini.doubt = Doubt::Undone;
    }
}

void LiveFolder::start(Folder folder, std::span<const Incoming> files, const std::vector<IniFilePointer>& read) {
    follow();
    std::erase_if(folders_, [&](const Folder& each) { return each.name == folder.name; });
    folders_.push_back(std::move(folder));
    for (const Incoming& file : files) listing_[file.path] = file;
    for (const IniFilePointer& file : read) {
        if (is_loose(file->name())) agree(file);
    }
}

void LiveFolder::apply(DiskCommand command) {
    std::visit([this](auto& each) { handle(std::move(each)); }, command);
}

void LiveFolder::handle(ResumeFollowing command) {
    folders_ = std::move(command.folders);
    for (auto& [path, fingerprint] : command.agreed) {
        inis_[path].fingerprint = std::move(fingerprint);
        changed_text_.insert(path);
    }
    for (const Incoming& file : command.files) {
        listing_[file.path] = file;
        (is_art_on_disk(file.path) ? changed_art_ : changed_text_).insert(file.path);
    }
    // The work was restored with the art as it is now.
    for (const ListedFile& file : project_.workspace().art.listing()) changed_art_.erase(file.path);
    work_ = {};
    catch_up();
}

void LiveFolder::handle(FilesChanged command) {
    if (folders_.empty()) return;
    const auto note = [&](const std::string& path) {
        (is_art_on_disk(path) ? changed_art_ : changed_text_).insert(path);
        for (auto inside = inis_.lower_bound(path + "/"); inside != inis_.end(); ++inside) {
            if (!inside->first.starts_with(path + "/")) break;
            changed_text_.insert(inside->first);
        }
    };
    for (const std::string& path : command.gone) {
        listing_.erase(path);
        note(path);
    }
    for (Incoming& file : command.changed) {
        note(file.path);
        Incoming& listed = listing_[file.path];
        listed = std::move(file);
    }
    catch_up();
}

void LiveFolder::handle(const SetFolderTrouble& command) {
    for (Folder& folder : folders_) {
        if (folder.key == command.key) folder.trouble = command.trouble;
    }
}

// False while slices are awaited.
bool LiveFolder::catch_up_with_art() {
    if (changed_art_.empty()) return true;
    std::set<std::string> open;
    for (const ListedFile& file : project_.workspace().art.listing()) open.insert(file.path);
    Reading reading;
    std::vector<std::string> paths;
    Diagnostics problems;
    bool waiting = false;
    for (const std::string& path : changed_art_) {
        const auto file = listing_.find(path);
        if (file == listing_.end()) {
            if (open.contains(path)) reading.removed.push_back(path);
            continue;
        }
        const auto fit =
            open.contains(path) ? check_art_file(FileSpan::whole(path, file->second.source)) : Result<void>();
        waiting = waiting || is_pending(fit);
        if (!fit) {
            problems.push_back({Severity::Warning, {path}, "not read again: " + fit.error().message});
            continue;
        }
        reading.taken.art.push_back(file->second);
        paths.push_back(path);
    }
    if (waiting) return false;
    changed_art_.clear();
    paths.append_range(reading.removed);
    if (!paths.empty()) project_.take_from_disk(std::move(reading.taken), reading.removed);
    report(paths);
    for (Diagnostic& problem : problems) messages_.add(std::move(problem));
    return true;
}

Result<IniFilePointer> LiveFolder::read_ini(const std::string& path) const {
    if (const auto file = listing_.find(path); file != listing_.end()) {
        const FileSpan whole = FileSpan::whole(path, file->second.source);
        const auto bytes = check_ini_size(path, whole.size).and_then([&] { return whole.read_all(); });
        return bytes ? IniFile::read(path, *bytes) : std::unexpected(bytes.error());
    }
    if (!is_in_archive(path)) return refuse(path, "it is no longer there");
    const auto bytes = project_.workspace().art.bytes(file_name_of(path));
    if (!bytes) return std::unexpected(bytes.error());
    return *bytes ? IniFile::read(path, **bytes) : refuse(path, "it is no longer in its archive");
}

// The INI files that opening the folders now would give.
Result<Intake> LiveFolder::search() const {
    std::vector<Incoming> files;
    for (const auto& [path, file] : listing_) {
        if (!is_art_on_disk(path)) files.push_back(file);
    }
    return sort_incoming(files);
}

void LiveFolder::catch_up() {
    if (!catch_up_with_art() || changed_text_.empty()) return;
    // Nothing changes until all has been read.
    std::vector<IniFilePointer> read;
    Diagnostics failures;
    bool waiting = false, must_search = must_search_;
    for (const std::string& path : changed_text_) {
        const auto known = inis_.find(path);
        if (known == inis_.end()) {
            must_search = true;
        } else if (const auto file = read_ini(path)) {
            read.push_back(*file);
            const FollowedIni& ini = known->second;
            must_search = must_search || !ini.on_disk || !names_the_same_files(*ini.on_disk, **file);
        } else {
            waiting = waiting || is_pending(file);
            failures.push_back({Severity::Warning, {path}, file.error().message});
            must_search = must_search || !is_pending(file);
        }
    }
    if (waiting) return;
    const Result<Intake> found = must_search ? search() : Intake();
    if (!found) return;
    changed_text_.clear();
    must_search_ = false;

    Reading reading;
    for (const Diagnostic& failure : failures) {
        FollowedIni& ini = inis_[failure.place.file];
        ini.on_disk = nullptr;
        ini.doubt = Doubt::Unreadable;
        ini.why_unreadable = failure.message;
    }
    for (const IniFilePointer& file : read) compare(file, in_page(file->name()), reading);
    if (must_search) take_found(*found, reading);
    std::vector<std::string> paths;
    paths.reserve(reading.taken.inis.size());
    for (const IniFilePointer& file : reading.taken.inis) paths.push_back(file->name());
    if (!paths.empty() || !reading.removed.empty()) project_.take_from_disk(std::move(reading.taken), reading.removed);
    report(paths);
}

// `mine` is null if the user has removed the file from the workspace.
void LiveFolder::compare(const IniFilePointer& on_disk, const IniFilePointer& mine, Reading& reading) {
    FollowedIni& ini = inis_[on_disk->name()];
    if (mine && same_bytes(*mine, *on_disk)) return agree(mine);
    // Our own save may be seen before the browser says that it is done.
    if (!mine || ini.is_agreed(*on_disk) || (ini.saving && same_bytes(*ini.saving, *on_disk))) return agree(on_disk);
    ini.on_disk = on_disk;
    if (may_be_cut_short(*on_disk, ini.agreed ? *ini.agreed : *mine)) {
        ini.doubt = Doubt::CutShort;
    } else if (!ini.is_agreed(*mine)) {
        ini.doubt = Doubt::BothChanged;
    } else {
        note_replaced(mine);
        agree(on_disk);
        reading.taken.inis.push_back(on_disk);
    }
}

void LiveFolder::take_found(const Intake& found, Reading& reading) {
    std::vector<std::string> left_out;
    for (const auto& [path, ini] : inis_) {
        if (!std::ranges::contains(found.inis, path, &IniFile::name)) left_out.push_back(path);
    }
    for (const IniFilePointer& file : found.inis) {
        const std::string& path = file->name();
        if (inis_.contains(path)) continue;
        IniFilePointer mine = in_page(path);
        // One that has moved, changed its letter case or given way to another copy is still the same file.
        const auto old = std::ranges::find_if(left_out, [&](const std::string& each) {
            return same_ignoring_case(file_name_of(each), file_name_of(path)) && in_page(each);
        });
        const bool has_moved = !mine && old != left_out.end();
        if (has_moved) {
            mine = std::make_shared<const IniFile>(path, in_page(*old)->stored(), in_page(*old)->warnings());
            inis_[path] = inis_[*old];
            inis_[path].saving = nullptr;
            inis_.erase(*old);
            reading.removed.push_back(*old);
            left_out.erase(old);
        }
        const std::size_t taken = reading.taken.inis.size();
        compare(file, mine, reading);
        if ((!mine || has_moved) && reading.taken.inis.size() == taken)
            reading.taken.inis.push_back(mine ? mine : file);
    }
    // A file that nothing names any more goes, but not on the word of one that is in doubt.
    if (std::ranges::contains(found.problems, Severity::Error, &Diagnostic::severity) ||
        std::ranges::any_of(inis_, [](const auto& each) { return each.second.doubt != Doubt::None; }))
        return;
    for (const IniLayer& layer : project_.scenario().files) {
        const std::string& path = layer.file->name();
        if (layer.basis != RoleBasis::Named || !std::ranges::contains(left_out, path) || !is_loose(path) ||
            !inis_[path].is_agreed(*layer.file))
            continue;
        inis_.erase(path);
        reading.removed.push_back(path);
    }
}

void LiveFolder::report(const std::vector<std::string>& paths) {
    if (paths.empty()) return;
    messages_.dismiss_all();
    const std::string files =
        paths.size() == 1 ? std::string(file_name_of(paths.front())) : count_of(std::ssize(paths), "file");
    messages_.add({Severity::Note, {}, text_of("Updated from disk: {}.", files)});
}

void LiveFolder::handle(const StartSaving& command) {
    messages_.dismiss_all();
    const auto refuse_to_save = [&](const std::string& path, std::string_view why) {
        messages_.add({Severity::Warning, {path}, text_of("not saved: {}", why)});
    };
    for (const IniLayer& layer : project_.scenario().files) {
        const std::string& path = layer.file->name();
        if (!command.path.empty() && path != command.path) continue;
        const auto known = inis_.find(path);
        if (known == inis_.end()) {
            if (!is_assumed(*layer.file))
                refuse_to_save(path, "it is not one of the folder's files. Export downloads it.");
        } else if (command.path.empty() && !std::ranges::contains(unsaved_, path)) {
            continue;
        } else if (known->second.doubt != Doubt::None && known->second.on_disk) {
            refuse_to_save(path, "it has changed on disk too. Choose which version to keep first.");
        } else {
            known->second.saving = layer.file;
        }
    }
    if (!is_saving() && messages_.all().empty()) messages_.add({Severity::Note, {}, "There are no edits to save."});
}

void LiveFolder::handle(const FinishSaving& command) {
    const auto known = inis_.find(command.path);
    if (known == inis_.end()) return;
    FollowedIni& ini = known->second;
    const IniFilePointer saved = std::exchange(ini.saving, nullptr);
    if (!saved || !command.written) return;
    messages_.add({Severity::Note, {}, text_of("Saved {}.", command.path)});
    // Otherwise the disk has been seen to change again since.
    if (ini.doubt != Doubt::None) return;
    must_search_ = must_search_ || !ini.on_disk || !names_the_same_files(*ini.on_disk, *saved);
    agree(saved);
}

// The version that loses is one Undo away.
void LiveFolder::handle(const SettleFile& command) {
    const auto known = inis_.find(command.path);
    const IniFilePointer mine = in_page(command.path);
    if (known == inis_.end() || !mine || known->second.doubt == Doubt::None) return;
    const FollowedIni ini = known->second;
    if (!ini.on_disk) {
        known->second.doubt = Doubt::None;
        return;
    }
    IniFilePointer kept = command.keep == Keep::Page ? mine : ini.on_disk;
    if (command.keep == Keep::Both)
        kept = ini.agreed ? with_changes_of_both(*ini.agreed, *mine, *ini.on_disk) : nullptr;
    if (!kept) return;
    messages_.dismiss_all();
    command.keep == Keep::Page ? void(replaced_.erase(command.path)) : note_replaced(mine);
    agree(ini.on_disk);
    // It may no longer name the same files.
    must_search_ = true;
    if (command.keep == Keep::Page) project_.take_from_disk({.inis = {ini.on_disk}}, {});
    project_.take_from_disk({.inis = {kept}}, {});
    if (command.keep == Keep::Disk) messages_.add({Severity::Note, {}, "Undo brings back the version that was here."});
}

}  // namespace tickscope
