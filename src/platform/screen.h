// The canvas: GLFW, WebGL2 and Dear ImGui's backends, kept in step with the page's size and pixel ratio.
#pragma once

#include <memory>

#include "gfx/sprite_renderer.h"

struct GLFWwindow;

namespace tickscope {

class Screen {
public:
    // Null where there is no WebGL2.
    static std::unique_ptr<Screen> open();

    explicit Screen(GLFWwindow* window);

    // True if the canvas had to change.
    bool follow_page_size();
    // Everything is drawn `scale` times as large as the browser would have it.
    void begin_redraw(float scale);
    void end_redraw(ImU32 background);

    // Everything on the graphics card is gone, and is made again.
    void recover_context();

    SpriteRenderer& sprites() { return *sprites_; }

private:
    GLFWwindow* window_;
    unsigned last_event_scaled_ = 0;
    std::optional<SpriteRenderer> sprites_;
};

}  // namespace tickscope
