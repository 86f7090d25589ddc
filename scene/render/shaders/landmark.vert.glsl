// Puts a landmark in its place.
void main() {
    // Its footing is meant to be hidden in the ground, and gets no outline.
    float above = HIDDEN == 1 ? max(inPosition.y, 0.02) : inPosition.y;
    placeVertex((joints[0] * vec4(inPosition.x, above, inPosition.z, 1.0)).xyz);
    normal = normalize(mat3(joints[0]) * inNormal);
    materialUV = materialUVOf(inPosition, inNormal, int(detail.z));
    detail.x += addedGlow;
}
