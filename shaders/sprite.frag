#version 300 es
// Looks each pixel's index up in a palette, whose row has the house colour filled in already.
// A shadow is one colour, black, at half translucency. src/scene/film.cpp does the same in software.

precision highp float;
precision highp int;

uniform highp usampler2D atlas;
uniform sampler2D palettes;

in vec2 within;
flat in ivec2 last_pixel;
flat in ivec4 sprite_source;
flat in vec3 sprite_colour;

out vec4 pixel;

void main() {
    int index = int(texelFetch(atlas, sprite_source.xy + min(ivec2(within), last_pixel), 0).r);
    if (index == 0) discard;
    int row = sprite_source.z;
    vec3 rgb = row < 0 ? sprite_colour : texelFetch(palettes, ivec2(index, row), 0).rgb;
    pixel = vec4(rgb, 1.0 - float(sprite_source.w) / 100.0);
}
