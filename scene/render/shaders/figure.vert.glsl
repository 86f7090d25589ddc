// Skins a figure. GROUND_SHADOW lays it on the ground as its own shadow, and HIDDEN and WIREFRAME give it one colour.

// In place of a paint's detail, a figure's vertex has four joints.
layout(location = 5) in vec4 inWeights;

mat4 skinMatrix() {
    ivec4 joint = ivec4(inDetail * 255.0 + 0.5);
    return joints[joint.x] * inWeights.x + joints[joint.y] * inWeights.y + joints[joint.z] * inWeights.z + joints[joint.w] * inWeights.w;
}

void main() {
    mat4 skin = skinMatrix();
    position = (skin * vec4(inPosition, 1.0)).xyz;
    height = dot(floorPlane, vec4(position, 1.0));
    air = airHere();
    normal = mat3(skin) * inNormal;
    uv = inUV;
    color = inColor * baseColor;
    materialUV = vec3(0.0);
    detail = vec4(0.0);
#if GROUND_SHADOW
    // On a slope that falls away from the sun, a true shadow would have no end.
    position -= toSun * height / max(dot(floorPlane.xyz, toSun), 0.2);
    position.y -= dot(floorPlane, vec4(position, 1.0));
    normal = normalize(floorPlane.xyz);
    gl_Position = projectOver(position, 0.1 + 0.002 * targetDistance, dot(floorPlane, vec4(eye, 1.0)));
#elif HIDDEN || WIREFRAME
    // It comes toward the eye, so that the figure itself does not hide it.
    const float lift = HIDDEN == 1 ? 0.4 : 0.002;
    const vec4 wireColor = vec4(0.95, 0.72, 0.29, 0.0);
    color = HIDDEN == 1 ? outlineColor * outlineColor : wireColor * wireColor;
    gl_Position = project(position + normalize(eye - position) * lift);
#else
    gl_Position = project(position);
#endif
}
