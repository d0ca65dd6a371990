// Draws scenes straight into Dear ImGui's draw lists, through the palette shader.
#pragma once

#include <imgui.h>

#include <deque>

#include "gfx/atlas.h"
#include "scene/sprite.h"

namespace tickscope {

// It needs a WebGL2 context, and is made anew when that has been lost.
class SpriteRenderer {
public:
    SpriteRenderer();
    SpriteRenderer(const SpriteRenderer&) = delete;
    SpriteRenderer& operator=(const SpriteRenderer&) = delete;
    ~SpriteRenderer();

    // Once for each redraw. A new `art_revision` means that every earlier picture is gone.
    void begin(const Palettes& palettes, int art_revision);

    // Under the list's clip rectangle. `origin` is in Dear ImGui's coordinates, and `zoom` in device pixels.
    // The pictures must last until the list has been rendered.
    void add(ImDrawList& list, Scene scene, ImVec2 origin, float zoom);

private:
    struct Batch {
        SpriteRenderer* renderer;
        Scene scene;
        ImVec2 origin;
        float zoom;
    };

    void draw(const Batch& batch, const ImVec4& clip);

    GLuint program_ = 0, vertex_array_ = 0, instances_ = 0, palettes_ = 0;
    GLint screen_ = 0, origin_ = 0, zoom_ = 0;
    Atlas atlas_;
    std::optional<int> art_revision_;
    std::deque<Batch> batches_;
};

}  // namespace tickscope
