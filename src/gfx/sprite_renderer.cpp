#include "gfx/sprite_renderer.h"

#include <cmath>
#include <cstddef>
#include <utility>

namespace tickscope {
namespace {

// clang-format off
constexpr char vertex_source[]{
#embed <sprite.vert>
, 0};
constexpr char fragment_source[]{
#embed <sprite.frag>
, 0};
// clang-format on

// The vertex shader's inputs.
struct Instance {
    std::array<GLint, 4> place, source;
    Rgb colour;
};

GLuint link_program() {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] :
         {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex_source), {GL_FRAGMENT_SHADER, fragment_source}}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    return program;
}

void draw_instances(std::vector<Instance>& instances) {
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
    instances.clear();
}

// OpenGL takes an offset into a buffer in the guise of a pointer.
const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

SpriteRenderer::SpriteRenderer()
    : program_(link_program()),
      screen_(glGetUniformLocation(program_, "screen")),
      origin_(glGetUniformLocation(program_, "origin")),
      zoom_(glGetUniformLocation(program_, "zoom")) {
    glUseProgram(program_);
    glUniform1i(glGetUniformLocation(program_, "palettes"), 1);
    glGenTextures(1, &palettes_);
    glGenBuffers(1, &instances_);
    glGenVertexArrays(1, &vertex_array_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glVertexAttribIPointer(0, 4, GL_INT, sizeof(Instance), buffer_offset(offsetof(Instance, place)));
    glVertexAttribIPointer(1, 4, GL_INT, sizeof(Instance), buffer_offset(offsetof(Instance, source)));
    glVertexAttribPointer(2, 3, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Instance), buffer_offset(offsetof(Instance, colour)));
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glBindVertexArray(0);
}

SpriteRenderer::~SpriteRenderer() {
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteBuffers(1, &instances_);
    glDeleteTextures(1, &palettes_);
    glDeleteProgram(program_);
}

void SpriteRenderer::begin(const Palettes& palettes, int art_revision) {
    static_assert(sizeof(Palettes) == std::size_t{palette_count} * 256 * 3);
    batches_.clear();
    if (std::exchange(art_revision_, art_revision) == art_revision) return;
    atlas_.clear();
    glBindTexture(GL_TEXTURE_2D, palettes_);
    use_nearest_texels();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 256, palette_count, 0, GL_RGB, GL_UNSIGNED_BYTE, palettes.data());
}

void SpriteRenderer::add(ImDrawList& list, Scene scene, ImVec2 origin, float zoom) {
    const auto callback = [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        const auto* batch = static_cast<const Batch*>(command->UserCallbackData);
        batch->renderer->draw(*batch, command->ClipRect);
    };
    list.AddCallback(callback, &batches_.emplace_back(this, std::move(scene), origin, zoom));
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
}

void SpriteRenderer::draw(const Batch& batch, const ImVec4& clip) {
    const ImDrawData& frame = *ImGui::GetDrawData();
    const ImVec2 ratio = frame.FramebufferScale;
    // The same truncation as the backend's viewport.
    const ImVec2 screen(std::trunc(frame.DisplaySize.x * ratio.x), std::trunc(frame.DisplaySize.y * ratio.y));
    glScissor(static_cast<GLint>(clip.x * ratio.x), static_cast<GLint>(screen.y - clip.w * ratio.y),
              static_cast<GLint>(std::max(clip.z - clip.x, 0.0F) * ratio.x),
              static_cast<GLint>(std::max(clip.w - clip.y, 0.0F) * ratio.y));
    glUseProgram(program_);
    glUniform2f(screen_, screen.x, screen.y);
    glUniform2f(origin_, std::round(batch.origin.x * ratio.x), std::round(batch.origin.y * ratio.y));
    glUniform1f(zoom_, batch.zoom);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, palettes_);
    glActiveTexture(GL_TEXTURE0);
    atlas_.bind();

    std::vector<Instance> instances;
    instances.reserve(batch.scene.size());
    for (const Sprite& sprite : batch.scene) {
        const Area area = area_of(sprite);
        if (area.empty()) continue;
        auto place = atlas_.place_of(*sprite.picture);
        if (!place) {
            draw_instances(instances);
            atlas_.clear(sprite.picture);
            place = atlas_.place_of(*sprite.picture);
        }
        if (!place) continue;
        instances.push_back(
            {{area.least.x, area.least.y, area.width(), area.height()},
             {place->x, place->y, sprite.colour ? -1 : static_cast<int>(sprite.palette), sprite.translucency},
             sprite.colour.value_or(Rgb{})});
    }
    draw_instances(instances);
}

}  // namespace tickscope
