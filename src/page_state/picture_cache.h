// The decoded and drawn pictures of the loaded mod, kept within a budget of memory.
#pragma once

#include "page_state/loaded_project.h"
#include "play/scene.h"

namespace tickscope {

class PictureCache {
public:
    // Not const, because drawing fills it.
    SpriteArt& art() const { return *art_; }
    // Every earlier picture is gone.
    Revision revision() const { return revision_; }

    // For a view that draws other types than the subject. False until the file's bytes have arrived. They are then
    // taken in even if the view has moved on, or the art would count as loading for ever.
    bool has_read(const LoadedProject& project, const ShapeFile& file) const;
    void resume(const LoadedProject& project);

    void follow(const LoadedProject& project);
    void empty_if_full(const LoadedProject& project);

private:
    void rebuild(const LoadedProject& project);

    std::unique_ptr<SpriteArt> art_;
    mutable std::vector<ShapeFile> awaited_;
    Revision revision_;
    Watch<> opened_, mod_;
};

}  // namespace tickscope
