#version 120
// Lights a solid. Colours above 1 bloom later. Distances are in tiles.

const int MAX_LIGHTS = 32;  // as in lights.py
const float MAX_GLOW = 4.0;  // as in materials.py
const int SHADOW_TAPS = 12;
const float GOLDEN_ANGLE = 2.39996;
const float SCATTER = 0.7;
const float RELIEF = 1.1;  // how far a texture's pale pixels seem to stand out

uniform sampler2D atlas;
uniform sampler2D materials;
uniform vec2 atlas_size;
uniform float repeats;  // 1 for a texture that wraps round, and so may be rippled
uniform float blended;  // 1 where alpha is opacity
uniform sampler2D daylight;  // how much of the sun and sky reaches each cell of a layer
uniform vec2 daylight_size;

uniform float seconds;
uniform float swing;  // at 0, colours are as flat as the 2D view's
uniform vec3 eye;
uniform vec3 up;
uniform vec3 background;
uniform vec2 fog_range;

uniform vec3 sky_colour;
uniform vec3 sun_colour;
uniform vec3 to_sun;
uniform float fill;
uniform mat4 world_to_sun;
uniform sampler2DShadow shadow_map;
uniform vec3 shadow_blur;  // across and up the map, and in tiles

uniform float light_count;
uniform vec4 light_places[MAX_LIGHTS];  // x, y, z and radius
uniform vec4 light_colours[MAX_LIGHTS];
uniform vec4 light_beams[MAX_LIGHTS];  // a direction, and 1 if there is one

varying vec3 position;
varying vec3 facing;
varying vec2 cell;
varying vec2 uv;
centroid varying vec2 inner_uv;
centroid varying vec4 tint;

vec4 texel(vec2 corner) {
    vec4 colour = texture2D(atlas, (corner + 0.5) / atlas_size);
    return vec4(colour.rgb * colour.a, colour.a);
}

// Texels stay square, and blend only across the one screen pixel where they meet.
vec4 crisp(vec2 at, vec2 pixel) {
    vec2 corner = floor(at - 0.5);
    vec2 amount = clamp((at - corner - 1.0) / pixel + 0.5, 0.0, 1.0);
    vec4 colour = mix(
        mix(texel(corner), texel(corner + vec2(1.0, 0.0)), amount.x),
        mix(texel(corner + vec2(0.0, 1.0)), texel(corner + 1.0), amount.x),
        amount.y);
    return vec4(colour.rgb / max(colour.a, 0.001), colour.a);
}

// Tilts a face's normal as if its texture were carved, so that bricks catch a light beside them.
vec3 carved(vec3 normal, vec2 at, vec2 pixel, vec3 colour) {
    vec3 dx = dFdx(position), dy = dFdy(position);
    vec2 du = dFdx(uv), dv = dFdy(uv);
    float area = sign(du.x * dv.y - du.y * dv.x);
    vec3 across = (dx * dv.y - dy * du.y) * area, down = (dy * du.x - dx * dv.x) * area;
    vec4 left = crisp(at - vec2(0.45, 0.0), pixel), right = crisp(at + vec2(0.45, 0.0), pixel);
    vec4 above = crisp(at - vec2(0.0, 0.45), pixel), below = crisp(at + vec2(0.0, 0.45), pixel);
    vec2 slope = vec2(
        dot(right.rgb - left.rgb, vec3(1.0)) * min(left.a, right.a),
        dot(below.rgb - above.rgb, vec3(1.0)) * min(above.a, below.a));
    slope = clamp(slope * RELIEF / (dot(colour, vec3(1.0)) + 0.3), -0.5, 0.5);
    // Detail that is smaller than a screen pixel would only sparkle.
    slope *= 1.0 - smoothstep(0.5, 1.0, max(pixel.x, pixel.y));
    return normalize(normal - slope.x * across / max(length(across), 1e-15)
                            - slope.y * down / max(length(down), 1e-15));
}

// The slope across and up, and the height. Each wave bends the next, which hides the pattern.
vec3 waves(vec2 at) {
    vec3 sum = vec3(0.0);
    float frequency = 1.3;
    for (int n = 0; n < 6; n++) {
        vec2 heading = vec2(cos(float(n) * GOLDEN_ANGLE), sin(float(n) * GOLDEN_ANGLE));
        float phase = dot(at, heading) * frequency + seconds * sqrt(frequency) * 0.8;
        sum += vec3(heading * cos(phase), sin(phase));
        at -= heading * cos(phase) * 0.5 / frequency;
        frequency *= 1.47;
    }
    return sum / 3.0;
}

float sunlit(vec3 normal) {
    // Starting a little off the face keeps it from shading itself.
    vec3 seen = (world_to_sun * vec4(position + normal * shadow_blur.z * 1.2, 1.0)).xyz;
    vec3 at = seen * 0.5 + 0.5;
    float sum = 0.0;
    for (int n = 0; n < SHADOW_TAPS; n++) {
        float angle = float(n) * GOLDEN_ANGLE, reach = sqrt((float(n) + 0.5) / float(SHADOW_TAPS));
        vec2 offset = vec2(cos(angle), sin(angle)) * reach * shadow_blur.xy;
        sum += shadow2D(shadow_map, vec3(at.xy + offset, at.z - 0.0002)).r;
    }
    vec3 edge = smoothstep(0.9, 1.0, abs(seen));
    return mix(sum / float(SHADOW_TAPS), 1.0, max(edge.x, max(edge.y, edge.z)));
}

float highlight(vec3 normal, vec3 to_light, vec3 to_eye) {
    return pow(max(dot(normal, normalize(to_light + to_eye)), 0.0), 36.0);
}

vec3 point_lights(vec3 normal, vec3 to_eye, inout vec3 shine) {
    vec3 sum = vec3(0.0);
    for (int n = 0; n < MAX_LIGHTS; n++) {
        if (float(n) >= light_count) break;
        vec3 offset = light_places[n].xyz - position;
        float away = length(offset) / light_places[n].w;
        if (away >= 1.0) continue;
        vec3 to_light = normalize(offset);
        float near = 1.0 - away * away;
        float beam = smoothstep(0.7, 0.93, -dot(to_light, light_beams[n].xyz));
        vec3 colour = light_colours[n].rgb * near * near / (1.0 + 4.0 * away * away)
                      * mix(1.0, beam, light_beams[n].w);
        // Light wraps round a little, as if it had bounced, so a lamp also lights its own wall.
        sum += colour * clamp(0.4 + 0.8 * dot(normal, to_light), 0.0, 1.2);
        shine += colour * highlight(normal, to_light, to_eye);
    }
    // Many lights in one place do not burn it white.
    return 1.7 * sum / (1.0 + 0.35 * max(sum.r, max(sum.g, sum.b)));
}

void main() {
    vec4 material = texture2D(materials, inner_uv);
    float glow = material.r * MAX_GLOW, gloss = material.g, metal = material.b, liquid = material.a;
    vec3 wave = liquid > 0.0 ? waves(position.xy + position.z * 0.7) * liquid : vec3(0.0);

    vec2 at = inner_uv * atlas_size + wave.xy * 1.5 * repeats;
    vec2 pixel = clamp(fwidth(uv * atlas_size), 0.001, 1.0);
    vec4 colour = crisp(at, pixel);
    vec3 flat_normal = normalize(facing);
    vec3 normal = normalize(
        mix(carved(flat_normal, at, pixel, colour.rgb), flat_normal, liquid)
        - vec3(wave.xy * 0.22, 0.0));
    if (colour.a < mix(0.5, 0.01, blended)) discard;
    colour *= tint;

    vec3 to_eye = normalize(eye - position);
    vec3 outdoors = texture2D(daylight, (cell + 0.5) / daylight_size).rgb;
    vec3 sun = sun_colour * outdoors * sunlit(flat_normal);
    vec3 light = sky_colour * outdoors * (1.0 + 0.18 * dot(normal, up))
                 + sun * pow(max(dot(normal, to_sun), 0.0), 0.7);
    vec3 shine = sun * highlight(normal, to_sun, to_eye);
    vec3 lamps = point_lights(normal, to_eye, shine);
    // A lamp adds least to what is bright already, so that pale things keep their shape.
    lamps *= 1.0 - 0.75 * smoothstep(0.25, 0.9, dot(colour.rgb * light, vec3(0.4, 0.5, 0.1)) * 1.5);
    // Some of it comes back in its own colour. Otherwise a torch would turn a blue wall grey.
    vec3 scattered = lamps * lamps / (0.6 + lamps) * SCATTER * dot(colour.rgb, vec3(0.33));
    light += lamps * (1.0 - SCATTER * 0.6);
    light = max(light, fill * (0.62 + 0.38 * dot(normal, normalize(to_eye + 0.5 * up))));

    // Metal mirrors a bright sky and a dark floor, and now and then a gleam runs across it.
    float gleam = pow(max(sin(dot(position, vec3(0.9, 1.3, 0.5)) - seconds * 1.9), 0.0), 60.0);
    light *= 1.0 + metal * (0.05 + 0.3 * dot(reflect(-to_eye, normal), up) + 1.1 * gleam);
    // The sun is seldom where water would mirror it, so the steepest waves glint instead.
    float steepness = -dot(wave.xy, normalize(to_sun.xy + 0.001));
    shine *= 1.0 - 0.6 * liquid;
    shine += (sun + 0.3 * light) * 1.3 * smoothstep(0.86, 1.02, steepness);

    vec3 lit = colour.rgb * max(light, glow * (1.0 + 0.4 * wave.z))
               + scattered + shine * gloss * mix(vec3(0.7), colour.rgb * 1.6, metal);
    lit = mix(mix(colour.rgb * outdoors, background, repeats), lit, swing);
    lit = mix(lit, background, smoothstep(fog_range.x, fog_range.y, distance(eye, position)));
    // For an opaque solid, alpha is its nearness: 1 on the play plane and 0 far behind it.
    gl_FragColor = vec4(lit, mix(exp2(min(position.z, 8.0) / 2.0), colour.a, blended));
}
