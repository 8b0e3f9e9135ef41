#version 120
// Shaded corners, depth of field, bloom and grading. The scene's alpha is each pixel's nearness.

const int TAPS = 12;
const float GOLDEN_ANGLE = 2.39996;
const float CORNER_TILES = 0.42;
const float CORNER_SHADE = 0.9;
const float BLUR = 0.0028;  // of the picture's height
const float BLOOM = 1.5;
const float SHOULDER = 0.82;  // brighter colours are eased toward white
const float SATURATION = 1.07;
const float VIGNETTE = 0.22;

uniform sampler2D scene;
uniform sampler2D bloom;
uniform vec2 size;
uniform float tile_pixels;
uniform float swing;

varying vec2 uv;

vec2 spiral(int n) {
    float angle = float(n) * GOLDEN_ANGLE;
    return vec2(cos(angle), sin(angle)) * sqrt((float(n) + 0.5) / float(TAPS)) / size;
}

float depth_of(float nearness) {
    return 2.0 * log2(max(nearness, 0.0001));
}

// Opposite taps cancel on any flat face, however it slopes, and add up in a corner.
float corner_shade(float depth) {
    float radius = CORNER_TILES * tile_pixels, mipmap = max(log2(radius) - 2.5, 0.0), sum = 0.0;
    for (int n = 0; n < TAPS; n++) {
        vec2 offset = spiral(n) * radius;
        float rise = depth_of(texture2D(scene, uv + offset, mipmap).a) - depth;
        float opposite = depth_of(texture2D(scene, uv - offset, mipmap).a) - depth;
        float hollow = clamp(rise, -0.7, 0.7) + clamp(opposite, -0.7, 0.7);
        // What stands far in front makes no corner.
        sum += clamp(hollow - 0.04, 0.0, 0.7) * (1.0 - smoothstep(1.2, 3.0, max(rise, opposite)));
    }
    return 1.0 - CORNER_SHADE * swing * sum / float(TAPS);
}

// Whatever is near the play plane stays sharp.
float blur_at(float nearness) {
    return smoothstep(2.5, 10.0, -depth_of(nearness));
}

vec3 focused(vec4 middle) {
    // The bare sky has nothing to blur but the glows and marks in front of it.
    float radius = blur_at(middle.a) * BLUR * size.y * swing * step(1e-7, middle.a);
    vec4 sum = vec4(middle.rgb, 1.0);
    if (radius > 0.0) {
        for (int n = 0; n < TAPS; n++) {
            vec4 tap = texture2D(scene, uv + spiral(n) * radius, -8.0);
            sum += vec4(tap.rgb, 1.0) * blur_at(tap.a);
        }
    }
    return sum.rgb / sum.a;
}

vec3 graded(vec3 colour) {
    colour = max(mix(vec3(dot(colour, vec3(0.3, 0.59, 0.11))), colour, SATURATION), 0.0);
    colour *= 1.0 - VIGNETTE * smoothstep(0.35, 0.8, length(uv - 0.5));
    float peak = max(colour.r, max(colour.g, colour.b)), room = 1.0 - SHOULDER;
    if (peak <= SHOULDER) return colour;
    float eased = 1.0 - room * exp((SHOULDER - peak) / room);
    return mix(colour / peak, vec3(1.0), 0.6 * smoothstep(1.1, 3.5, peak)) * eased;
}

void main() {
    vec4 middle = texture2D(scene, uv);
    vec3 colour = focused(middle) * corner_shade(depth_of(middle.a));
    colour = mix(colour, graded(colour + BLOOM * texture2D(bloom, uv).rgb), swing);
    // Under one step of noise, which breaks up the bands in a dark gradient.
    float noise = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
    gl_FragColor = vec4(colour + noise / 256.0, 1.0);
}
