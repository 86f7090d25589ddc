// What every vertex shader reads and passes on.
layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec4 inColor;
layout(location = 4) in vec4 inDetail;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 color;
flat out vec4 detail;

void pass(vec3 at) {
    position = at;
    normal = inNormal;
    uv = inUV;
    color = vec4(pow(inColor.rgb, vec3(2.2)), inColor.a);
    detail = floor(inDetail * 255.0 + 0.5);
    gl_Position = matrix * vec4(at, 1.0);
}
