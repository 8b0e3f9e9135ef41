#version 120
// Lights a solid. Colours above 1 bloom later.

#pragma include "common.glsl"

const float MAX_GLOW = 4.0;  // as in materials.py
const int SHADOW_TAPS = 12;
const float SCATTER = 0.7;
const float RELIEF = 1.1;  // how far a texture's pale pixels seem to stand out
const float NIGHT_PALLOR = 0.55;  // how much of their colour things lose in the dark
const float RIPPLES = 1.0;  // to a tile
const vec2 GRAIN = vec2(10.0, 7.0);  // specks to a tile

uniform sampler2D atlas;
uniform sampler2D materials;
uniform vec2 atlas_size;
uniform float repeats;  // 1 for a texture that wraps round, and so may be rippled
uniform float blended;  // 1 where alpha is opacity
uniform sampler2D daylight;  // how much of the sun and sky reaches each cell of a layer
uniform vec2 daylight_size;
uniform float grain;

uniform vec3 background;
uniform vec2 fog_range;

uniform vec3 sky_colour;
uniform float fill;
uniform vec3 mist;
uniform mat4 world_to_sun;
uniform sampler2DShadow shadow_map;
uniform vec3 shadow_blur;  // across and up the map, and in tiles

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

// How far a place is from a net of wandering cells' edges: 0 on one, and about 0.7 between them.
float net(vec2 at, float speed) {
    vec2 home = floor(at * RIPPLES), nearest = vec2(9.0);
    for (int n = 0; n < 9; n++) {
        vec2 each = home + vec2(mod(float(n), 3.0), float(n / 3)) - 1.0;
        vec2 middle = each + 0.5 + 0.38 * sin(6.283 * random(each, RIPPLES) + seconds * speed);
        float away = distance(at * RIPPLES, middle);
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return nearest.y - nearest.x;
}

// Water has a net of caustics over deeps and shallows. Lava has plates of crust with hot cracks.
vec3 flowing(vec3 colour, vec2 at, vec3 wave, bool molten) {
    float calm = noise(at + seconds * 0.12, 0.375);
    float edge = net(at + wave.xy * 0.17, molten ? 0.2 : 0.7);
    if (molten) {
        float crust = smoothstep(0.04, 0.2, edge - 0.75 * calm * calm + 0.06);
        vec3 melt = colour * 1.15 + vec3(0.3, 0.2, 0.02) * (1.0 - smoothstep(0.0, 0.3, edge));
        return mix(melt, colour * vec3(0.5, 0.3, 0.4) * (1.25 - edge), crust);
    }
    float caustic = (1.0 - smoothstep(0.0, 0.03 + 0.12 * calm, edge)) * smoothstep(0.15, 0.9, calm);
    colour *= mix(vec3(0.74, 0.82, 0.92), vec3(1.05, 1.2, 1.1), calm + 0.3 * wave.z - 0.35 * edge);
    return colour + (0.3 * colour + vec3(0.1, 0.17, 0.16)) * caustic;
}

// Sparks that come and go on water, a few to a tile.
float glints(vec2 at) {
    vec2 cell = floor(at * 3.0), chance = random(cell, 3.0);
    float flash = pow(max(sin(seconds * (0.9 + chance.x) + 60.0 * chance.y), 0.0), 40.0);
    vec2 offset = abs(at * 3.0 - cell - 0.3 - 0.4 * chance);
    return flash * (1.0 - smoothstep(0.08, 0.26, offset.x + 2.0 * offset.y));
}

// Patches that are lusher or drier, frayed into specks, so that no wide ground is of one colour.
vec3 weathered(vec3 colour, vec2 at) {
    vec2 speck = floor(at * GRAIN), chance = random(speck, 70.0);
    float patches = 0.6 * noise(speck / GRAIN, 0.375) + 0.4 * noise(speck / GRAIN, 1.25);
    float level = floor((patches + 0.13 * chance.x) * 5.0) / 5.0 - 0.47;
    float fleck = step(0.95, chance.y) - step(chance.y, 0.06);
    // As a power, it deepens a colour where multiplying would dirty it.
    return pow(max(colour, 0.001), 1.0 - grain * (level * vec3(0.55, 0.6, 0.25) + 0.13 * fleck));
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
        if (length(offset) >= light_places[n].w) continue;
        vec3 to_light = normalize(offset), colour = lamplight(n, position);
        // Light wraps round a little, as if it had bounced, so a lamp also lights its own wall.
        sum += colour * clamp(0.4 + 0.8 * dot(normal, to_light), 0.0, 1.2);
        shine += colour * highlight(normal, to_light, to_eye);
    }
    // Many lights in one place do not burn it white.
    return 1.7 * sum / (1.0 + 0.35 * max(sum.r, max(sum.g, sum.b)));
}

// A figure is never too dark to read, nor so bright that its white parts lose their shape.
vec3 on_figure(vec3 light, vec3 normal, vec3 to_eye) {
    float key = dot(normal, normalize(to_eye + 0.6 * up + vec3(0.9 * to_sun.x, 0.0, 0.0)));
    light = max(light, fill * mix(vec3(0.4, 0.42, 0.56), vec3(1.06, 1.02, 0.96), max(key, 0.0)));
    return light / (1.0 + 0.7 * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0));
}

void main() {
    vec4 material = texture2D(materials, inner_uv);
    float glow = material.r * MAX_GLOW, gloss = material.g, metal = material.b, liquid = material.a;
    // Patterns lie on the play plane, and slant back from it.
    vec2 spot = position.xy + position.z * vec2(0.0, 1.0);
    vec3 wave = liquid > 0.0 ? waves(spot) * liquid : vec3(0.0);

    vec2 at = inner_uv * atlas_size + wave.xy * 1.5 * repeats;
    vec2 pixel = clamp(fwidth(uv * atlas_size), 0.001, 1.0);
    vec4 colour = crisp(at, pixel);
    vec3 flat_normal = normalize(facing);
    vec3 normal = normalize(
        mix(carved(flat_normal, at, pixel, colour.rgb), flat_normal, liquid)
        - vec3(wave.xy * 0.22, 0.0));
    if (colour.a < mix(0.5, 0.01, blended)) discard;
    colour *= tint;
    vec3 albedo = colour.rgb;
    if (liquid > 0.0) albedo = mix(albedo, flowing(albedo, spot, wave, glow > 0.5), liquid);
    else if (grain > 0.0) albedo = weathered(albedo, spot);
    float grey = dot(albedo, vec3(0.35, 0.45, 0.2));

    vec3 to_eye = normalize(eye - position);
    vec3 outdoors = texture2D(daylight, (cell + 0.5) / daylight_size).rgb;
    vec3 sun = sun_colour * outdoors * sunlit(flat_normal);
    if (dapple > 0.0) sun *= 1.0 + dapple * (sun_gap(position) - 0.5);
    vec3 light = sky_colour * outdoors * (1.0 + 0.18 * dot(normal, up))
                 + sun * pow(max(dot(normal, to_sun), 0.0), 0.7);
    vec3 shine = sun * highlight(normal, to_sun, to_eye);
    vec3 lamps = point_lights(normal, to_eye, shine);
    // A lamp adds least to what is bright already, so that pale things keep their shape.
    lamps *= 1.0 - 0.75 * smoothstep(0.25, 0.9, dot(albedo * light, vec3(0.4, 0.5, 0.1)) * 1.5);
    // Some of it comes back in its own colour. Otherwise a torch would turn a blue wall grey.
    vec3 scattered = lamps * lamps / (0.6 + lamps) * SCATTER * grey;
    // By moonlight, grass is nearly as blue as snow is.
    float night = 1.0 - smoothstep(0.42, 0.7, sky_colour.r + sun_colour.r + fill + glow);
    scattered += (grey - albedo) * light * night * NIGHT_PALLOR;
    light += lamps * (1.0 - SCATTER * 0.6);
    if (fill > 0.0) light = on_figure(light, normal, to_eye);

    // Metal mirrors a bright sky and a dark floor, and now and then a gleam runs across it.
    float gleam = pow(max(sin(dot(position, vec3(0.9, 1.3, 0.5)) - seconds * 1.9), 0.0), 60.0);
    light *= 1.0 + metal * (0.05 + 0.3 * dot(reflect(-to_eye, normal), up) + 1.1 * gleam);
    shine *= gloss * mix(vec3(0.7), albedo * 1.6, metal) * (1.0 - 0.6 * liquid);
    // The sun is seldom where water would mirror it, so the crests glint instead.
    if (liquid * gloss > 0.0) shine += (sun + light) * glints(spot) * smoothstep(0.1, 0.6, wave.z);

    vec3 lit = albedo * max(light, glow * (1.0 + 0.2 * wave.z)) + scattered + shine;
    // Mist gathers behind the play plane, and so tells open air from what stands in it.
    float drift = noise(position.xy * vec2(0.5, 1.0) + seconds * vec2(0.1, 0.03), 0.25);
    lit += mist * outdoors * (0.55 + 0.9 * drift) * (1.0 - smoothstep(-2.2, -0.5, position.z));
    lit = mix(mix(colour.rgb * outdoors, background, repeats), lit, swing);
    lit = mix(lit, background, smoothstep(fog_range.x, fog_range.y, distance(eye, position)));
    gl_FragColor = vec4(lit, mix(nearness_of(position.z), colour.a, blended));
}
