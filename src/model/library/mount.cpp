#include "model/library/mount.h"

#include <algorithm>
#include <set>

#include "base/format.h"
#include "base/loading_rules.h"
#include "base/text.h"

namespace tickscope {

namespace {

std::string loose_name_of(const FileSpan& file) { return upper(file_name_of(file.path)); }

class Mounter {
public:
    Mounter(const MountSettings& settings, ArchiveOpener& opener) : settings_(settings), opener_(opener) {}

    Mount run(std::span<const DroppedFile> files) {
        choose_loose_files(files);
        std::vector<std::string> archive_names;
        for (const auto& [name, file] : mount_.loose) {
            if (name.ends_with(".MIX")) archive_names.push_back(name);
        }
        const std::vector<MountName> order = mount_order(settings_, archive_names);
        for (const MountName& wanted : order) mount_as_the_game_does(wanted);
        for (const std::string& name : archive_names) mount_if_stray(name);
        for (const MountName& wanted : order) mount_if_out_of_reach(wanted);
        mount_.listing.insert(mount_.listing.end(), unusable_.begin(), unusable_.end());
        for (const DroppedFile& dropped : files) list_if_left_over(dropped);
        return std::move(mount_);
    }

private:
    void choose_loose_files(std::span<const DroppedFile> files) {
        for (const auto& [file, enabled] : files) {
            if (!enabled) continue;
            FileSpan& chosen = mount_.loose[loose_name_of(file)];
            if (!chosen.source ||
                folder_rank(file.path, settings_.folders) <= folder_rank(chosen.path, settings_.folders))
                chosen = file;
        }
    }

    void mount_as_the_game_does(const MountName& wanted) {
        if (taken_.contains(wanted.name)) return;
        const FileRole role = wanted.cached ? FileRole::Cached : FileRole::Uncached;
        if (const auto loose = mount_.loose.find(wanted.name); loose != mount_.loose.end()) {
            taken_.insert(wanted.name);
            open(loose->second, role, "");
        } else if (!wanted.must_be_loose) {
            mount_from_archives(wanted.name, role, "");
        }
        if (!wanted.fallback.empty() && !taken_.contains(wanted.name)) mount_as_the_game_does({wanted.fallback});
    }

    void mount_if_stray(const std::string& name) {
        if (taken_.contains(name) || !other_occasion_for(name, settings_).empty()) return;
        taken_.insert(name);
        open(mount_.loose.at(name), FileRole::Stray, "the game does not look for art in an archive of this name");
    }

    void mount_if_out_of_reach(const MountName& wanted) {
        if (taken_.contains(wanted.name)) return;
        mount_from_archives(wanted.name, FileRole::Stray,
                            wanted.must_be_loose ? "the game opens this archive only as a loose file"
                                                 : "the archive around it is not open when the game looks for it");
    }

    void mount_from_archives(const std::string& name, FileRole role, std::string_view note) {
        const MixId id = mix_id(name);
        const auto holder = std::ranges::find_if(
            mount_.archives, [&](const MountedArchive& mounted) { return mounted.archive->index.find(id) != nullptr; });
        if (holder == mount_.archives.end()) return;
        taken_.insert(name);
        const Result<FileSpan> file = holder->archive->span_of(*holder->archive->index.find(id), name);
        if (file) {
            open(*file, role, std::string(note));
        } else {
            list_as_damaged({.path = file.error().place.file, .nested = true}, file.error());
        }
    }

    void open(const FileSpan& file, FileRole role, std::string note) {
        ListedFile row{.path = file.path, .role = FileRole::Opening, .size = file.size, .nested = file.depth > 0};
        const Result<ArchiveOpener::Opened> opened = opener_.open(file, role == FileRole::Cached);
        if (is_pending(opened)) {
            mount_.opening.push_back({file, role == FileRole::Cached});
            unusable_.push_back(row);
            return;
        }
        if (!opened) {
            list_as_damaged(row, opened.error());
            return;
        }
        if (opened->digest_wrong) {
            role = FileRole::Uncached;
            note = "its checksum does not match its data, so the game does not cache it";
            mount_.diagnostics.push_back({Severity::Warning, {file.path}, note, art_loading_rules.archive_digest.id});
        }
        mount_.archives.push_back({opened->archive, role, note});
        const MixIndex& index = opened->archive->index;
        for (const Diagnostic& problem : index.problems) {
            mount_.diagnostics.push_back(problem);
            note += (note.empty() ? "" : "; ") + problem.message;
        }
        row.role = role;
        row.order = static_cast<int>(mount_.archives.size());
        row.members = index.header.members;
        row.note = std::move(note);
        mount_.listing.push_back(std::move(row));
    }

    void list_as_damaged(ListedFile row, const Diagnostic& cause) {
        row.role = FileRole::Damaged;
        row.note = cause.message;
        unusable_.push_back(std::move(row));
        mount_.diagnostics.push_back(cause);
    }

    void list_if_left_over(const DroppedFile& dropped) {
        const std::string name = loose_name_of(dropped.file);
        ListedFile row{.path = dropped.file.path, .size = dropped.file.size};
        if (!dropped.enabled) {
            row.role = FileRole::SwitchedOff;
        } else if (const std::string& chosen = mount_.loose.at(name).path; chosen != row.path) {
            row.role = FileRole::Superseded;
            row.note = text_of("{} is used instead", chosen);
        } else if (name.ends_with(".MIX")) {
            if (taken_.contains(name)) return;
            row.role = FileRole::OtherOccasion;
            row.note = text_of("the game opens it only {}", other_occasion_for(name, settings_));
        }
        mount_.listing.push_back(std::move(row));
    }

    const MountSettings& settings_;
    ArchiveOpener& opener_;
    Mount mount_;
    std::set<std::string> taken_;  // Each name is mounted once.
    std::vector<ListedFile> unusable_;
};

}  // namespace

Result<ArchiveOpener::Opened> ArchiveOpener::open(const FileSpan& file, bool cached) {
    const std::pair<const ByteSource*, std::string> key{file.source.get(), file.path};
    auto entry = known_.find(key);
    if (entry == known_.end()) {
        Result<Archive> archive = Archive::open(file);
        if (is_pending(archive)) return pending();
        const auto shared = [](Archive&& opened) { return std::make_shared<const Archive>(std::move(opened)); };
        entry = known_.emplace(key, Known{std::move(archive).transform(shared)}).first;
    }
    Known& known = entry->second;
    if (!known.archive) return std::unexpected(known.archive.error());
    const Archive& archive = **known.archive;
    if (!cached || !archive.index.header.has_digest) return Opened{*known.archive};

    if (!known.digest_planned && file.size <= digest_budget_) {
        known.digest_planned = true;
        digest_budget_ -= file.size;
    }
    if (known.digest_planned && !known.digest_wrong) {
        const Result<bool> matches = archive.digest_matches();
        if (!matches) return std::unexpected(matches.error());
        known.digest_wrong = !*matches;
    }
    return Opened{*known.archive, known.digest_wrong.value_or(false)};
}

void ArchiveOpener::forget(const ByteSource& source) {
    std::erase_if(known_, [&](const auto& entry) {
        const auto& [key, known] = entry;
        if (key.first != &source) return false;
        if (known.digest_planned) digest_budget_ += (*known.archive)->file.size;
        return true;
    });
}

Mount mount_files(std::span<const DroppedFile> files, const MountSettings& settings, ArchiveOpener& opener) {
    return Mounter(settings, opener).run(files);
}

}  // namespace tickscope
