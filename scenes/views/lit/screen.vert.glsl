#version 120
// A quad that fills its display region, and where the sun and the horizon fall on it.

uniform mat4 world_to_screen;
uniform vec3 orb_place;
uniform vec3 horizon_place;

attribute vec4 p3d_Vertex;

varying vec2 uv;
varying vec2 orb;
varying float horizon;

vec2 on_screen(vec3 place) {
    vec4 seen = world_to_screen * vec4(place, 1.0);
    return seen.xy / max(seen.w, 0.001) * 0.5 + 0.5;
}

void main() {
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
    uv = p3d_Vertex.xz * 0.5 + 0.5;
    orb = on_screen(orb_place);
    horizon = on_screen(horizon_place).y;
}
