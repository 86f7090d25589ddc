// What the vertex shaders of a world read and pass on. Detail.z is the material.
layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec4 inColor;
layout(location = 4) in vec4 inDetail;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 grain;
out vec4 color;
flat out vec4 detail;

void pass(vec3 at) {
    position = at;
    normal = inNormal;
    uv = inUV;
    color = vec4(inColor.rgb * inColor.rgb, inColor.a);
    detail = floor(inDetail * 255.0 + 0.5);
    // A material lies on a face by the face's own slope, so it needs no UV.
    vec2 material = materials[int(detail.z)].xy;
    vec3 across = abs(inNormal.y) > 0.99 ? vec3(1, 0, 0) : normalize(vec3(inNormal.z, 0.0, -inNormal.x));
    grain = vec3(vec2(dot(at, across), -dot(at, cross(inNormal, across))) * material.x, material.y);
    gl_Position = matrix * vec4(at, 1.0);
}
