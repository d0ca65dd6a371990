#include "platform/screen.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "platform/browser.h"
#include "ui/widgets/theme.h"

namespace tickscope {

std::unique_ptr<Screen> Screen::open() {
    if (glfwInit() == GLFW_FALSE) return nullptr;
    browser::take_keyboard_from_glfw();
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    const ImVec2 room = browser::canvas_room();
    GLFWwindow* window =
        glfwCreateWindow(static_cast<int>(room.x), static_cast<int>(room.y), "Tickscope", nullptr, nullptr);
    if (!window) return nullptr;
    glfwMakeContextCurrent(window);
    return std::make_unique<Screen>(window);
}

Screen::Screen(GLFWwindow* window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    load_fonts();
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init("#version 300 es");
    sprites_.emplace();
}

bool Screen::follow_page_size() {
    const ImVec2 room = browser::canvas_room();
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    if (width == static_cast<int>(room.x) && height == static_cast<int>(room.y)) return false;
    glfwSetWindowSize(window_, static_cast<int>(room.x), static_cast<int>(room.y));
    return true;
}

void Screen::begin_redraw(float scale) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGuiContext& context = *ImGui::GetCurrentContext();
    // The backend truncates the product of the two, which must still come to the canvas's size.
    if (scale != 1) context.IO.DisplaySize = context.IO.DisplaySize / scale + ImVec2(0.001F, 0.001F);
    context.IO.DisplayFramebufferScale *= scale;
    // An event may wait in the queue for several redraws.
    for (ImGuiInputEvent& event : context.InputEventsQueue) {
        if (event.Type != ImGuiInputEventType_MousePos || event.EventId <= last_event_scaled_) continue;
        event.MousePos.PosX /= scale;
        event.MousePos.PosY /= scale;
        last_event_scaled_ = event.EventId;
    }
    ImGui::NewFrame();
}

// Clearing costs far less than a filled rectangle where the browser draws without a graphics card.
void Screen::end_redraw(ImU32 background) {
    ImGui::Render();
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Screen::recover_context() {
    sprites_.reset();
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    sprites_.emplace();
}

}  // namespace tickscope
