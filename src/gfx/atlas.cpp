#include "gfx/atlas.h"

#include "formats/art/shp.h"

namespace tickscope {

void use_nearest_texels() {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Atlas::Atlas() {
    glGenTextures(1, &texture_);
    allocate();
}

Atlas::~Atlas() { glDeleteTextures(1, &texture_); }

void Atlas::bind() const { glBindTexture(GL_TEXTURE_2D, texture_); }

void Atlas::allocate() {
    bind();
    use_nearest_texels();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, side_, side_, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE, nullptr);
}

std::optional<Pixel> Atlas::place_of(const Picture& picture) {
    const auto hash =
        static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(&picture) / alignof(Picture) * 0x9E3779B1U) >> 12;
    if (const auto* known = places_.find(hash, [&](const auto& each) { return each.first == &picture; }))
        return known->second;
    if (cursor_.x + picture.width > side_) {
        cursor_ = {0, cursor_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (picture.width > side_ || cursor_.y + picture.height > side_) return std::nullopt;
    const Pixel place = cursor_;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, picture.width, picture.height, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                    picture.pixels.data());
    cursor_.x += picture.width;
    shelf_height_ = std::max(shelf_height_, picture.height);
    return places_.add(hash, {&picture, place}).second;
}

void Atlas::clear(const Picture* next) {
    places_ = {};
    cursor_ = {};
    shelf_height_ = 0;
    if (next && std::max(next->width, next->height) > side_ && side_ < largest_shp_side) {
        side_ = largest_shp_side;
        allocate();
    }
}

}  // namespace tickscope
