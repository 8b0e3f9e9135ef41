#version 120
// Places a solid, for the viewer's camera and for the sun's.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;

varying vec3 position;
varying vec3 facing;
varying vec2 cell;
varying vec2 uv;
// Multisampling shades pixels whose centres lie outside a face. These two stay inside it.
centroid varying vec2 inner_uv;
centroid varying vec4 tint;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    facing = p3d_Normal;
    cell = p3d_Vertex.xy * vec2(1.0, -1.0);
    uv = p3d_MultiTexCoord0;
    inner_uv = p3d_MultiTexCoord0;
    tint = p3d_Color * p3d_ColorScale;
}
