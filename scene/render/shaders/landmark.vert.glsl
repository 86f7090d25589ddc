// Puts a landmark in its place.
void main() {
    placeVertex((joints[0] * vec4(inPosition, 1.0)).xyz);
    normal = normalize(mat3(joints[0]) * inNormal);
    materialUV = materialUVOf(inPosition, inNormal, int(detail.z));
    detail.x += addedGlow;
}
