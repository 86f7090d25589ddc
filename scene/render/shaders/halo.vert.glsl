// A halo is a card like a crown. As a STREAK it is the same light seen in a wet
// road: it lies on the ground, where the eye would see the mirror image.
void main() {
    vec3 toEye = eye.xyz - inPosition;
    float far = length(toEye), radius = max(inNormal.x, far * 0.004);
#if STREAK
    vec3 along = normalize(vec3(toEye.x, 0.0, toEye.z) + 1e-4), foot = vec3(inPosition.x, 0.0, inPosition.z);
    float slope = inPosition.y / max(eye.y, 0.5) * (inUV.y > 0.0 ? 3.2 : 0.12), share = slope / (1.0 + slope);
    pass(foot + along * length(toEye.xz) * share + vec3(along.z, 0.0, -along.x) * inUV.x * (radius * 0.7 * (1.0 - share) + 0.1));
    // Across the screen the streak is even, whatever its depth.
    grain = vec3(inUV * gl_Position.w, gl_Position.w);
    gl_Position = onGround(gl_Position, overGround);
    color.a *= 1.0 - smoothstep(10.0, 60.0, eye.y);
#else
    pass(inPosition + toEye / far * min(inNormal.x, far * 0.5) + (right.xyz * inUV.x + up.xyz * inUV.y) * radius);
#endif
}
