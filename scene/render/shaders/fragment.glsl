// What every fragment shader is given.
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 grain;
in vec4 color;
flat in vec4 detail;

out vec4 pixel;
