#version 120
// What the sun sees. Only its depth is kept.

uniform sampler2D atlas;

varying vec2 uv;

void main() {
    if (texture2D(atlas, uv).a < 0.5) discard;
    gl_FragColor = vec4(1.0);
}
