// mirroredAt reads the wet ground's mirror, which is the picture. A window is far brighter than it is drawn, which shows in its reflection.
vec3 mirroredAt(vec2 at, float level) {
    vec3 seen = textureLod(picture, at, level).rgb;
    return min(seen * (1.0 + 1.6 * smoothstep(0.2, 0.7, seen.r)), 4.0);
}
