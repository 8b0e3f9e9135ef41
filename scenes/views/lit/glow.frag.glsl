#version 120
// A small picture of the light in the air: bloom, the haze round lamps, and the sun's shafts.
// Its alpha is how open the way is from each pixel to the sun in the sky.

#pragma include "common.glsl"

const int BLOOM_TAPS = 96;
const float BLOOM = 3.0;
const float BLOOM_REACH = 0.06;  // of the picture's height
const float THRESHOLD = 0.85;
const float SHAFT_HAZE = 0.2;
const int RAY_TAPS = 32;

uniform sampler2D scene;
uniform vec2 size;
uniform vec4 sharp_area;  // its middle, and half its width and height

varying vec2 uv;
varying vec2 orb;

vec3 bloom() {
    vec3 sum = vec3(0.0);
    for (int n = 0; n < BLOOM_TAPS; n++) {
        // The taps crowd toward the middle. The sparse outer ones read a smaller mipmap.
        float away = (float(n) + 0.5) / float(BLOOM_TAPS), angle = float(n) * GOLDEN_ANGLE;
        vec2 offset = vec2(cos(angle) * size.y / size.x, sin(angle)) * away * BLOOM_REACH;
        vec3 colour = texture2D(scene, uv + offset, away * 1.5).rgb;
        float peak = max(colour.r, max(colour.g, colour.b));
        sum += colour * max(peak - THRESHOLD, 0.0) / max(peak, 0.001) * (1.0 - away);
    }
    return sum * BLOOM / float(BLOOM_TAPS);
}

// `z` is that of the solid behind the air. The more air before it, the more haze.
vec3 haze(vec3 sight, float z) {
    vec3 sum = vec3(0.0);
    for (int n = 0; n < MAX_LIGHTS; n++) {
        if (float(n) >= light_count) break;
        if (light_colours[n].a == 0.0) continue;
        vec3 at = seen_at(light_places[n].z, sight);
        float away = distance(at, light_places[n].xyz) / light_places[n].w;
        if (away >= 1.0) continue;
        // A halo keeps close to its lamp, and a beam shows all along.
        float thickness = light_beams[n].xyz == vec3(0.0) ? 1.0 / (1.0 + 30.0 * away * away) : 1.0;
        sum += lamplight(n, at) * light_colours[n].a * thickness * smoothstep(-1.0, 1.0, at.z - z);
    }
    return sum / (1.0 + max(sum.r, max(sum.g, sum.b)));
}

// They fade toward the floor.
vec3 shafts(vec3 sight, float z) {
    vec3 at = seen_at(0.0, sight);
    float height = smoothstep(-1.3, 1.2, (at.y - sharp_area.y) / sharp_area.w);
    float air = 1.0 - 0.65 * smoothstep(-1.0, 0.5, z);
    return sun_colour * SHAFT_HAZE * dapple * up.y * sun_gap(at) * height * air;
}

float open_to_orb() {
    float sum = 0.0;
    for (int n = 0; n < RAY_TAPS; n++) {
        vec2 point = mix(uv, orb, (float(n) + 0.5) / float(RAY_TAPS));
        sum += 1.0 - min(2.0 * texture2D(scene, point, 1.5).a, 1.0);
    }
    return sum / float(RAY_TAPS);
}

void main() {
    vec3 sight = sight_through(uv);
    float z = z_of(texture2D(scene, uv).a);
    gl_FragColor = vec4(bloom() + haze(sight, z) + shafts(sight, z), open_to_orb());
}
