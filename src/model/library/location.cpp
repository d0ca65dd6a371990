#include "model/library/location.h"

#include "base/format.h"
#include "base/loading_rules.h"
#include "base/text.h"

namespace tickscope {
namespace {

Location missed_by_game(FileSpan file, std::string_view why, std::string_view rule) {
    Diagnostic warning{Severity::Warning, {file.path}, text_of("the game would not find this file: {}", why), rule};
    return {std::move(file), std::move(warning)};
}

std::string why_uncached(const MountedArchive& holder, const MountedArchive* hidden) {
    std::string why =
        text_of("it takes such art from cached archives only, and {} is not one", holder.archive->file.path);
    if (!holder.note.empty()) return text_of("{} ({})", why, holder.note);
    if (hidden != nullptr) return text_of("{}; this copy also hides the one in {}", why, hidden->archive->file.path);
    return why + "; move the file to an ECACHEnn.MIX";
}

}  // namespace

Result<std::optional<Location>> locate_in(const Mount& mount, std::string_view name, Fetch fetch) {
    const MixId id = mix_id(name);
    const MountedArchive* first = nullptr;
    const MountedArchive* first_cached = nullptr;
    for (const MountedArchive& mounted : mount.archives) {
        if (mounted.archive->index.find(id) == nullptr) continue;
        if (first == nullptr) first = &mounted;
        if (first_cached == nullptr && mounted.role == FileRole::Cached) first_cached = &mounted;
    }

    if (const auto loose = mount.loose.find(upper(file_name_of(name))); loose != mount.loose.end()) {
        if (fetch == Fetch::AsFile) return Location{loose->second};
        if (first == nullptr || first != first_cached) {
            return missed_by_game(loose->second,
                                  "it is loose, and such art is taken from cached archives only; pack it into an "
                                  "ECACHEnn.MIX",
                                  art_loading_rules.loose_art.id);
        }
    }
    if (first == nullptr) return std::nullopt;

    Result<FileSpan> file = first->archive->span_of(*first->archive->index.find(id), name);
    if (!file) return std::unexpected(file.error());
    if (first->role == FileRole::Stray)
        return missed_by_game(std::move(*file), first->note, art_loading_rules.unmounted_archive.id);
    if (first->role == FileRole::Uncached && fetch == Fetch::FromCache) {
        return missed_by_game(std::move(*file), why_uncached(*first, first_cached), art_loading_rules.uncached_art.id);
    }
    return Location{std::move(*file)};
}

}  // namespace tickscope
