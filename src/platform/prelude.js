// Linked into Emscripten's own script, for web/src/core.ts. It reaches what that script does not export.
/* global Module, MainLoop, GL, GLFW, GLctx */

// eslint-disable-next-line no-unused-vars -- Emscripten's script reads the time from this name
const performance = Module.host.clock;

Module.tick = () => MainLoop.func?.();

// Leaves the canvas, with its picture, to another instance. glfwTerminate would clear it.
Module.retire = () => {
  MainLoop.pause();
  GLFW.active = null;
  for (const texture of GL.textures) GLctx.deleteTexture(texture);
  for (const buffer of GL.buffers) GLctx.deleteBuffer(buffer);
  for (const framebuffer of GL.framebuffers) GLctx.deleteFramebuffer(framebuffer);
  for (const program of GL.programs) GLctx.deleteProgram(program);
};
