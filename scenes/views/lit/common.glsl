// What the passes share: the camera, the lights and noise. Distances are in tiles.

const int MAX_LIGHTS = 32;  // as in lights.py
const float ORIGIN_STEP = 256.0;  // as in camera.py
const float GOLDEN_ANGLE = 2.39996;

uniform float seconds;
uniform float swing;  // at 0, colours are as flat as the 2D view's
uniform vec3 eye;
uniform vec3 up;
uniform mat4 screen_to_world;

uniform vec3 sun_colour;
uniform vec3 to_sun;
uniform float dapple;

uniform float light_count;
uniform vec4 light_places[MAX_LIGHTS];  // x, y, z and radius
uniform vec4 light_colours[MAX_LIGHTS];  // red, green, blue and haze
uniform vec4 light_beams[MAX_LIGHTS];  // a direction or zero, and flicker

// The scene's alpha is nearness: 1 on the play plane, and 0 far behind it.
float nearness_of(float z) {
    return exp2(min(z, 8.0) / 2.0);
}

float z_of(float nearness) {
    return 2.0 * log2(max(nearness, 0.0001));
}

// The line of sight through a point of the screen, as its step for each tile of z.
vec3 sight_through(vec2 point) {
    vec4 far = screen_to_world * vec4(point * 2.0 - 1.0, 1.0, 1.0);
    vec3 ahead = far.xyz / far.w - eye;
    return ahead / min(ahead.z, -0.001);
}

vec3 seen_at(float z, vec3 sight) {
    return eye + sight * (z - eye.z);
}

// Two repeatable random numbers for a cell, with `density` cells to a tile.
vec2 random(vec2 cell, float density) {
    // It repeats as often as the origin moves, so that the move does not show.
    vec3 mixed = fract(mod(cell, ORIGIN_STEP * density).xyx * vec3(0.1031, 0.103, 0.0973));
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.xx + mixed.yz) * mixed.zy);
}

float noise(vec2 at, float density) {
    vec2 cell = floor(at * density), amount = smoothstep(0.0, 1.0, at * density - cell);
    return mix(
        mix(random(cell, density).x, random(cell + vec2(1.0, 0.0), density).x, amount.x),
        mix(random(cell + vec2(0.0, 1.0), density).x, random(cell + 1.0, density).x, amount.x),
        amount.y);
}

// From 0 to 1. Seen from above, the sun comes between clouds. From the side it comes in shafts.
float sun_gap(vec3 at) {
    if (up.z > 0.5) {
        vec2 drifted = at.xy + seconds * vec2(0.16, 0.06);
        return smoothstep(0.3, 0.56, 0.7 * noise(drifted, 0.1875) + 0.3 * noise(drifted, 0.5));
    }
    vec2 across = vec2(dot(at.xy, normalize(vec2(-to_sun.y, to_sun.x) + 0.001)), seconds * 0.05);
    return smoothstep(0.35, 0.75, 0.7 * noise(across, 0.375) + 0.3 * noise(across, 1.5));
}

// From -1 to 1, with no beat that the eye can follow.
float waver(float time) {
    return dot(sin(time * vec3(5.3, 11.9, 19.1)), vec3(0.5, 0.3, 0.2));
}

// What reaches a place from one point light.
vec3 lamplight(int n, vec3 at) {
    vec3 offset = at - light_places[n].xyz, beam = light_beams[n].xyz;
    float away = length(offset) / light_places[n].w, near = max(1.0 - away * away, 0.0);
    float amount = near * near / (1.0 + 4.0 * away * away), flicker = light_beams[n].w;
    if (beam != vec3(0.0))
        amount *= smoothstep(0.7, 0.93, dot(offset, normalize(beam)) / (length(offset) + 0.001));
    if (flicker > 0.0)
        amount *= 1.0 + flicker * waver(seconds + dot(light_places[n].xy, vec2(0.37, 0.61)));
    return light_colours[n].rgb * amount;
}
