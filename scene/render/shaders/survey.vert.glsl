// Finds the sun on a vertex and its height, for the programs that are SURVEYED. Each takes 16 bits.
flat out uint survey;

void main() {
    placeVertex(inPosition);
    vec2 shares = vec2(sunOnFarForm(), (height - lowestSurveyed) / (highestSurveyed - lowestSurveyed));
    uvec2 halves = uvec2(clamp(shares, 0.0, 1.0) * 65535.0 + 0.5);
    survey = halves.x | halves.y << 16u;
}
