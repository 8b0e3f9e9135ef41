"""The 2.5D view under real light, drawn with GLSL 120 shaders."""
