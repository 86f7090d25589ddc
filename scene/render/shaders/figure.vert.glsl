// Skins a figure. Its detail is its joints. FLAT lays it on the ground as its
// own shadow, and HIDDEN and WIRE bring it just clear of itself.
layout(location = 5) in vec4 inWeights;

void main() {
    ivec4 joint = ivec4(inDetail * 255.0 + 0.5);
    mat4 skin = joints[joint.x] * inWeights.x + joints[joint.y] * inWeights.y + joints[joint.z] * inWeights.z + joints[joint.w] * inWeights.w;
    position = (skin * vec4(inPosition, 1.0)).xyz;
    normal = mat3(skin) * inNormal;
    uv = inUV;
    color = inColor * baseColor;
    grain = vec3(0.0);
    detail = vec4(0.0);
#if FLAT
    position -= toSun.xyz * position.y / toSun.y;
    gl_Position = onGround(matrix * vec4(position, 1.0), overGround + 1.0);
#elif HIDDEN || WIRE
    color = outline * outline;
    gl_Position = matrix * vec4(position + normalize(eye.xyz - position) * (HIDDEN == 1 ? 0.4 : 0.002), 1.0);
#else
    gl_Position = matrix * vec4(position, 1.0);
#endif
}
