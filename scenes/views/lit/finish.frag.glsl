#version 120
// Shaded corners, depth of field, the sky, the light in the air, and grading.

#pragma include "common.glsl"

const int TAPS = 12;
const float CORNER_TILES = 0.42;
const float CORNER_SHADE = 1.0;
const float BLUR = 0.0034;  // of the picture's height
const float DUST = 7.0;
const float SHOULDER = 0.82;  // brighter colours are eased toward white
const float SATURATION = 1.06;
const float VIGNETTE = 0.24;

uniform sampler2D scene;
uniform sampler2D glow;
uniform vec2 size;
uniform float tile_pixels;
uniform vec4 sharp_area;  // its middle, and half its width and height
uniform vec3 orb_colour;
uniform vec3 horizon_colour;
uniform vec3 zenith_tint;

varying vec2 uv;
varying vec2 orb;
varying float horizon;

vec2 spiral(int n) {
    float angle = float(n) * GOLDEN_ANGLE;
    return vec2(cos(angle), sin(angle)) * sqrt((float(n) + 0.5) / float(TAPS)) / size;
}

// Opposite taps cancel on any flat face, however it slopes, and add up in a corner.
float corner_shade(float z) {
    // Far scenery is painted cards, which would only look dirty.
    float strength = CORNER_SHADE * swing * smoothstep(-4.5, -2.5, z);
    float radius = CORNER_TILES * tile_pixels, mipmap = max(log2(radius) - 2.5, 0.0), sum = 0.0;
    for (int n = 0; n < TAPS; n++) {
        vec2 offset = spiral(n) * radius;
        float rise = z_of(texture2D(scene, uv + offset, mipmap).a) - z;
        float opposite = z_of(texture2D(scene, uv - offset, mipmap).a) - z;
        float hollow = clamp(rise, -0.7, 0.7) + clamp(opposite, -0.7, 0.7);
        // What stands far in front makes no corner.
        sum += clamp(hollow - 0.04, 0.0, 0.6) * (1.0 - smoothstep(0.6, 1.8, max(rise, opposite)));
    }
    return 1.0 - strength * sum / float(TAPS);
}

// What is far behind the play plane blurs, and so does what lies outside the shot.
float blur_at(float nearness, float outside) {
    return max(smoothstep(2.5, 12.0, -z_of(nearness)), outside);
}

vec3 focused(vec4 middle, vec3 sight) {
    vec2 beyond = abs(seen_at(0.0, sight).xy - sharp_area.xy) - sharp_area.zw;
    float outside = smoothstep(0.8, 4.5, max(beyond.x, beyond.y));
    // The bare sky has nothing to blur but the glows and marks in front of it.
    float radius = blur_at(middle.a, outside) * BLUR * size.y * swing * step(1e-7, middle.a);
    vec4 sum = vec4(middle.rgb, 1.0);
    if (radius > 0.0) {
        for (int n = 0; n < TAPS; n++) {
            vec4 tap = texture2D(scene, uv + spiral(n) * radius, -8.0);
            sum += vec4(tap.rgb, 1.0) * blur_at(tap.a, outside);
        }
    }
    return sum.rgb / sum.a;
}

// As light does, it brightens what is dark most, and never passes white.
vec3 screened(vec3 colour, vec3 light) {
    return colour + light * max(1.0 - colour, 0.0);
}

vec3 under_sky(vec3 colour, float nearness, float open) {
    float far = clamp(1.0 - nearness / 0.6, 0.0, 1.0), height = uv.y - horizon;
    vec2 offset = (uv - orb) * vec2(size.x / size.y, 1.0);
    float away = length(offset), halo = exp(-4.5 * away) + 0.7 * exp(-90.0 * away * away);
    // White clouds, and the sun itself, keep their colours.
    float white = max(smoothstep(0.6, 0.9, min(colour.r, colour.b)), min(halo, 1.0));
    colour *= mix(vec3(1.0), zenith_tint, far * smoothstep(0.0, 0.55, height) * (1.0 - white));
    colour = screened(colour, far * horizon_colour * exp(-24.0 * height * height));
    float rays = noise(offset / (away + 0.001) * 7.0 + seconds * 0.04, 1.0);
    float streaks = 0.5 * exp(-2.3 * away) * (0.25 + rays * smoothstep(0.0, 0.25, away));
    streaks *= mix(0.15, 1.0, far) * open * open;
    return screened(colour, orb_colour * (far * halo + streaks));
}

// Specks that drift up through the air, one at most to a tile. They show only where it is lit.
float dust(vec3 sight) {
    vec2 at = seen_at(1.0, sight).xy - seconds * vec2(0.05, 0.11), cell = floor(at);
    vec2 chance = random(cell, 1.0), phase = 40.0 * chance + seconds * 0.6;
    float away = distance(at - cell, 0.5 + 0.4 * sin(phase * 0.5));
    return (1.0 - smoothstep(0.01, 0.05, away)) * max(sin(phase.x + phase.y), 0.0);
}

vec3 graded(vec3 colour) {
    colour = max(mix(vec3(dot(colour, vec3(0.3, 0.59, 0.11))), colour, SATURATION), 0.0);
    colour *= 1.0 - VIGNETTE * vec3(1.1, 1.0, 0.75) * smoothstep(0.35, 0.8, length(uv - 0.5));
    float peak = max(colour.r, max(colour.g, colour.b)), room = 1.0 - SHOULDER;
    if (peak <= SHOULDER) return colour;
    float eased = 1.0 - room * exp((SHOULDER - peak) / room);
    return mix(colour / peak, vec3(1.0), 0.6 * smoothstep(1.1, 3.5, peak)) * eased;
}

void main() {
    vec4 middle = texture2D(scene, uv), air = texture2D(glow, uv);
    vec3 sight = sight_through(uv), colour = focused(middle, sight) * corner_shade(z_of(middle.a));
    // Against the sky, dust would pass for stars.
    vec3 lit_air = air.rgb + min(DUST * air.rgb, 0.5) * dust(sight) * step(0.1, middle.a);
    colour = mix(colour, graded(under_sky(colour, middle.a, air.a) + lit_air), swing);
    // Under one step of noise, which breaks up the bands in a dark gradient.
    float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
    gl_FragColor = vec4(colour + dither / 256.0, 1.0);
}
