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
    void begin_redraw();
    void end_redraw(ImU32 background);

    // Everything on the graphics card is gone, and is made again.
    void recover_context();

    SpriteRenderer& sprites() { return *sprites_; }

private:
    GLFWwindow* window_;
    std::optional<SpriteRenderer> sprites_;
};

}  // namespace tickscope
