// The one header that talks to web/. Each way, a message is a JSON object with a type, and some bytes.
// web/src/protocol.ts lists them.
#pragma once

#include <imgui.h>

#include <functional>

#include "scenario/json.h"

namespace tickscope::browser {

void send(const Json& message, std::string_view bytes = {});
void listen(std::function<void(const Json& message, std::string bytes)> listener);

// In CSS pixels.
ImVec2 canvas_room();

// GLFW would swallow Tab and Backspace for the whole page. Keys come through the mirror instead.
void take_keyboard_from_glfw();

}  // namespace tickscope::browser
