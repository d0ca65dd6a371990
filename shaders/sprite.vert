#version 300 es
// One instance for each sprite: a rectangle of the atlas, placed on the stage at a zoom.

layout(location = 0) in ivec4 place;   // x, y, width and height, in art pixels from the subject's origin
layout(location = 1) in ivec4 source;  // x and y in the atlas; the palette's row, or -1 for one colour; translucency
layout(location = 2) in vec4 colour;

uniform vec2 screen;  // in device pixels, as is the origin
uniform vec2 origin;
uniform float zoom;

out vec2 within;
flat out ivec2 last_pixel;
flat out ivec4 sprite_source;
flat out vec3 sprite_colour;

void main() {
    within = vec2(gl_VertexID & 1, gl_VertexID >> 1) * vec2(place.zw);
    last_pixel = place.zw - 1;
    sprite_source = source;
    sprite_colour = colour.rgb;
    vec2 at = (origin + (vec2(place.xy) + within) * zoom) / screen;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
