#include "platform/browser.h"

#include <emscripten.h>

namespace tickscope::browser {
namespace {

std::function<void(const Json&, std::string)>& current_listener() {
    static std::function<void(const Json&, std::string)> listener;
    return listener;
}

}  // namespace

// clang-format off
EM_JS(void, deliver_to_host, (const char* json, std::size_t json_size, const char* bytes, std::size_t size), {
    Module['host']['deliver'](HEAPU8.subarray(json, json + json_size), HEAPU8.subarray(bytes, bytes + size));
})
EM_JS(int, canvas_room_along, (int axis), { return Module['host']['room'](axis); })
EM_JS(void, remove_glfw_key_listeners, (), {
    window.removeEventListener('keydown', GLFW.onKeydown, true);
    window.removeEventListener('keypress', GLFW.onKeyPress, true);
    window.removeEventListener('keyup', GLFW.onKeyup, true);
})
// clang-format on

// `block` holds the JSON and then the bytes.
extern "C" EMSCRIPTEN_KEEPALIVE void tickscope_receive(const char* block, std::size_t json_size, std::size_t size) {
    const auto message = parse_json("message", {block, json_size});
    if (message && current_listener()) current_listener()(*message, std::string(block + json_size, size));
}

void send(const Json& message, std::string_view bytes) {
    const std::string json = json_text(message);
    deliver_to_host(json.data(), json.size(), bytes.data(),
                    bytes.size());  // NOLINT(bugprone-suspicious-stringview-data-usage)
}

void listen(std::function<void(const Json&, std::string)> listener) { current_listener() = std::move(listener); }

ImVec2 canvas_room() { return {static_cast<float>(canvas_room_along(0)), static_cast<float>(canvas_room_along(1))}; }

void take_keyboard_from_glfw() { remove_glfw_key_listeners(); }

}  // namespace tickscope::browser
