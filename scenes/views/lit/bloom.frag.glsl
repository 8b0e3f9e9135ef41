#version 120
// A small, blurred copy of what is brighter than white.

const int TAPS = 96;
const float GOLDEN_ANGLE = 2.39996;
const float REACH = 0.06;  // of the picture's height
const float THRESHOLD = 0.85;

uniform sampler2D scene;
uniform vec2 size;

varying vec2 uv;

void main() {
    vec3 sum = vec3(0.0);
    for (int n = 0; n < TAPS; n++) {
        // The taps crowd toward the middle. The sparse outer ones read a smaller mipmap.
        float away = (float(n) + 0.5) / float(TAPS), angle = float(n) * GOLDEN_ANGLE;
        vec2 offset = vec2(cos(angle) * size.y / size.x, sin(angle)) * away * REACH;
        vec3 colour = texture2D(scene, uv + offset, away * 1.5).rgb;
        float peak = max(colour.r, max(colour.g, colour.b));
        sum += colour * max(peak - THRESHOLD, 0.0) / max(peak, 0.001) * (1.0 - away);
    }
    gl_FragColor = vec4(sum * 2.0 / float(TAPS), 1.0);
}
