#version 120
// A quad that fills its display region.

attribute vec4 p3d_Vertex;

varying vec2 uv;

void main() {
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
    uv = p3d_Vertex.xz * 0.5 + 0.5;
}
