// On every redraw Dear ImGui's backend asks OpenGL for its state, in order to restore it afterwards. In a browser some
// of those questions wait for the graphics process to finish its work. Nothing here relies on that state being
// restored, so src/cmake/page.cmake sends them to these functions, which answer with OpenGL's defaults.
#include <GLES3/gl3.h>

#include <algorithm>

extern "C" void backend_get_integers(GLenum name, GLint* values) {
    switch (name) {
    case GL_VIEWPORT:
    case GL_SCISSOR_BOX: std::fill_n(values, 4, 0); break;
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_SRC_ALPHA: *values = GL_ONE; break;
    case GL_BLEND_DST_RGB:
    case GL_BLEND_DST_ALPHA: *values = GL_ZERO; break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA: *values = GL_FUNC_ADD; break;
    case GL_CURRENT_PROGRAM: *values = 0; break;
    default: glGetIntegerv(name, values);
    }
}
