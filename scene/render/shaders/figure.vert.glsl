// Skins a figure. GROUND_SHADOW lays it on the ground as its own shadow, and HIDDEN and WIREFRAME give it the colour of its outline.

// In place of a paint's detail, a figure's vertex has four joints.
layout(location = 5) in vec4 inWeights;

mat4 skinMatrix() {
    ivec4 joint = ivec4(inDetail * 255.0 + 0.5);
    return joints[joint.x] * inWeights.x + joints[joint.y] * inWeights.y + joints[joint.z] * inWeights.z + joints[joint.w] * inWeights.w;
}

void main() {
    mat4 skin = skinMatrix();
    position = (skin * vec4(inPosition, 1.0)).xyz;
    normal = mat3(skin) * inNormal;
    uv = inUV;
    color = inColor * baseColor;
    materialUV = vec3(0.0);
    detail = vec4(0.0);
#if GROUND_SHADOW
    position -= toSun * position.y / toSun.y;
    gl_Position = onGroundLayer(toClip * vec4(position, 1.0), figureShadowLayer);
#elif HIDDEN || WIREFRAME
    // It comes toward the eye, so that the figure itself does not hide it.
    const float lift = HIDDEN == 1 ? 0.4 : 0.002;
    color = outlineColor * outlineColor;
    gl_Position = toClip * vec4(position + normalize(eye - position) * lift, 1.0);
#else
    gl_Position = toClip * vec4(position, 1.0);
#endif
}
