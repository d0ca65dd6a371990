// Keeps pictures in one texture of palette indices, so that a whole scene takes one draw call.
#pragma once

#include <GLES3/gl3.h>

#include <optional>

#include "base/name_table.h"
#include "formats/picture.h"
#include "timing/projection.h"

namespace tickscope {

class Atlas {
public:
    Atlas();
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas();

    void bind() const;

    // Uploads the picture if it is new. Empty if there is no room. The atlas must be bound.
    std::optional<Pixel> place_of(const Picture& picture);

    // Forgets every picture, and grows if `next` could not fit otherwise.
    void clear(const Picture* next = nullptr);

private:
    void allocate();

    GLuint texture_ = 0;
    int side_ = 2048;
    Pixel cursor_;
    int shelf_height_ = 0;
    NameIndex<std::pair<const Picture*, Pixel>> places_;
};

// The settings that exact texel lookups need, for the bound texture.
void use_nearest_texels();

}  // namespace tickscope
