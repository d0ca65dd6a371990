#include "model/library/art_library.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "formats/art/pal.h"

namespace tickscope {
namespace {

// The rest of a progress bar is for the art itself.
constexpr double progress_once_mounted = 0.9;

template <class Cache, class Ask>
Cache::mapped_type remembered(Cache& cache, std::string_view name, Fetch fetch, Ask ask) {
    typename Cache::key_type question{upper(name), fetch};
    if (const auto known = cache.find(question); known != cache.end()) return known->second;
    typename Cache::mapped_type result = ask();
    if (!is_pending(result)) cache.emplace(std::move(question), result);
    return result;
}

Result<int> read_frame_count(const FileSpan& file) {
    return file.read(0, shp_header_bytes)
        .and_then([&](const std::string& start) { return read_shp_header(file.path, start, file.size); })
        .transform([](const ShpHeader& header) { return header.frames; });
}

Result<ShpPointer> read_shape(const FileSpan& file) {
    return file.read_all()
        .and_then([&](std::string&& bytes) { return Shp::open(file.path, std::move(bytes)); })
        .transform([](Shp&& shp) { return std::make_shared<const Shp>(std::move(shp)); });
}

Result<Palette> read_palette(const FileSpan& file, Diagnostics& warnings) {
    return file.read_all().and_then([&](const std::string& bytes) {
        Result<Palette> palette = read_pal(file.path, bytes);
        if (palette && std::ranges::any_of(bytes, [](char value) { return static_cast<unsigned char>(value) > 63; })) {
            warnings.push_back({Severity::Warning,
                                {file.path},
                                "has values above 63, which wrap and give wrong colours. The game's palettes go from 0 "
                                "to 63, so divide each value by 4"});
        }
        return palette;
    });
}

}  // namespace

void ArtLibrary::add(std::string path, ByteSourcePointer source) {
    const auto [place, is_new] = file_by_path_.emplace(path, files_.size());
    DroppedFile dropped{FileSpan::whole(std::move(path), std::move(source))};
    if (is_new) {
        files_.push_back(std::move(dropped));
    } else {
        opener_.forget(*files_[place->second].file.source);
        files_[place->second] = std::move(dropped);
    }
    derived_ = {};
}

void ArtLibrary::remove(std::string_view path) {
    const auto place = file_by_path_.find(path);
    if (place == file_by_path_.end()) return;
    const std::size_t removed = place->second;
    opener_.forget(*files_[removed].file.source);
    files_.erase(files_.begin() + static_cast<std::ptrdiff_t>(removed));
    file_by_path_.erase(place);
    for (auto& [other, index] : file_by_path_) index -= index > removed ? 1 : 0;
    derived_ = {};
}

void ArtLibrary::set_enabled(std::string_view path, bool enabled) {
    const auto place = file_by_path_.find(path);
    if (place == file_by_path_.end() || files_[place->second].enabled == enabled) return;
    files_[place->second].enabled = enabled;
    derived_ = {};
}

void ArtLibrary::mount(MountSettings settings) {
    if (settings != settings_) {
        settings_ = std::move(settings);
        derived_ = {};
    }
    derived_.waiting_for.clear();
    carry_on_mounting();
}

const Mount& ArtLibrary::current_mount() const {
    if (!derived_.mount) carry_on_mounting();
    return *derived_.mount;
}

void ArtLibrary::carry_on_mounting() const {
    if (derived_.mount) {
        // Thousands of questions may come in one round, so mounting starts over only once something has arrived.
        const auto still_opening = [&](const Mount::Awaited& it) {
            return is_pending(opener_.open(it.file, it.cached));
        };
        if (std::ranges::all_of(derived_.mount->opening, still_opening)) return;
    }
    const Mount& mount = derived_.mount.emplace(mount_files(files_, settings_, opener_));
    if (mount.opening.empty()) {
        for (const Diagnostic& diagnostic : mount.diagnostics) report(diagnostic);
        derived_.progress = progress_once_mounted;
    } else {
        const auto opened = static_cast<double>(mount.archives.size());
        const double share = opened / (opened + static_cast<double>(mount.opening.size()));
        derived_.progress = std::max(derived_.progress, progress_once_mounted * share);
    }
}

bool ArtLibrary::waiting() const { return !current_mount().opening.empty() || !derived_.waiting_for.empty(); }

double ArtLibrary::progress() const { return waiting() ? derived_.progress : 1; }

const std::vector<ListedFile>& ArtLibrary::listing() const { return current_mount().listing; }

std::vector<std::string> ArtLibrary::places_searched() const {
    std::vector<std::string> places{"loose files"};
    for (const MountedArchive& mounted : current_mount().archives) places.push_back(mounted.archive->file.path);
    return places;
}

Result<std::optional<Location>> ArtLibrary::locate(std::string_view name, Fetch fetch) const {
    carry_on_mounting();
    if (!derived_.mount->opening.empty()) return pending();
    return locate_in(*derived_.mount, name, fetch);
}

// Finds the file, reads it with `read`, and keeps account of what is waiting and what went wrong.
template <class T, class Read>
Result<T> ArtLibrary::answer(std::string_view kind, std::string_view name, Fetch fetch, Read read) const {
    Result<T> result = locate(upper(name), fetch).and_then([&](const std::optional<Location>& location) -> Result<T> {
        if (!location) return T{};
        if (location->warning) report(*location->warning);
        return read(location->file);
    });
    std::string question = text_of("{} {} {}", kind, upper(name), static_cast<int>(fetch));
    if (is_pending(result)) {
        derived_.waiting_for.insert(std::move(question));
    } else {
        derived_.waiting_for.erase(question);
        if (!result) report(result.error());
    }
    return result;
}

std::optional<int> ArtLibrary::frames_in(std::string_view file_name, Fetch fetch) const {
    const auto ask = [&] { return answer<std::optional<int>>("frames", file_name, fetch, read_frame_count); };
    return remembered(derived_.frame_counts, file_name, fetch, ask).value_or(std::nullopt);
}

std::optional<int> ArtLibrary::frames_if_cached(std::string_view file_name) const {
    const auto location = locate(upper(file_name), Fetch::FromCache).value_or(std::nullopt);
    return location && location->warning ? std::nullopt : frames_in(file_name, Fetch::FromCache);
}

Result<ShpPointer> ArtLibrary::shape(std::string_view name, Fetch fetch) const {
    return remembered(derived_.shapes, name, fetch,
                      [&] { return answer<ShpPointer>("shape", name, fetch, read_shape); });
}

Result<std::optional<Palette>> ArtLibrary::palette(std::string_view name) const {
    Diagnostics warnings;
    const auto read = [&](const FileSpan& file) { return read_palette(file, warnings); };
    const auto ask = [&] { return answer<std::optional<Palette>>("palette", name, Fetch::FromCache, read); };
    auto found = remembered(derived_.palettes, name, Fetch::FromCache, ask);
    for (const Diagnostic& warning : warnings) report(warning);
    return found;
}

Result<std::optional<std::string>> ArtLibrary::bytes(std::string_view name, Fetch fetch) const {
    return answer<std::optional<std::string>>("bytes", name, fetch,
                                              [](const FileSpan& file) { return file.read_all(); });
}

const Diagnostics& ArtLibrary::diagnostics() const {
    current_mount();
    return derived_.diagnostics;
}

void ArtLibrary::report(const Diagnostic& diagnostic) const {
    if (derived_.reported.insert(to_text(diagnostic)).second) derived_.diagnostics.push_back(diagnostic);
}

}  // namespace tickscope
