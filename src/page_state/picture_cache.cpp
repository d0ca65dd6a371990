#include "page_state/picture_cache.h"

namespace tickscope {
namespace {

constexpr std::size_t most_picture_bytes = std::size_t{48} << 20;

}  // namespace

bool PictureCache::has_read(const LoadedProject& project, const ShapeFile& file) const {
    if (file.presence != ShapeFile::Presence::Found ||
        !is_pending(project.workspace().art.shape(file.name, file.fetch)))
        return true;
    if (!std::ranges::contains(awaited_, file.name, &ShapeFile::name)) awaited_.push_back(file);
    return false;
}

void PictureCache::resume(const LoadedProject& project) {
    for (const ShapeFile& file : std::exchange(awaited_, {})) has_read(project, file);
}

void PictureCache::follow(const LoadedProject& project) {
    // It refers to the art library of a workspace that is gone.
    if (opened_.changed(project.opened_revision())) art_.reset();
    if (mod_.changed(project.mod_revision())) rebuild(project);
}

void PictureCache::empty_if_full(const LoadedProject& project) {
    if (art_->bytes_held() > most_picture_bytes) rebuild(project);
}

void PictureCache::rebuild(const LoadedProject& project) {
    const std::unique_ptr<SpriteArt> earlier = std::move(art_);
    art_ = std::make_unique<SpriteArt>(project.workspace().art, project.mod(), project.scenario().house_colour);
    if (earlier && earlier->bytes_held() <= most_picture_bytes) art_->take_drawings_from(*earlier);
    revision_.advance();
}

}  // namespace tickscope
