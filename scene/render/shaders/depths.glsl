// For the passes whose picture is a copy of the canvas's depth.

// aheadAt is how far ahead of the eye a pixel of the canvas is.
float aheadAt(ivec2 at) {
    float depth = texelFetch(picture, clamp(at, ivec2(0), textureSize(picture, 0) - 1), 0).r * 2.0 - 1.0;
    float atInfinity = dot(vec3(toClip[0].z, toClip[1].z, toClip[2].z), viewForward);
    return toClip[3].z / min(depth - atInfinity, -1e-7);
}

// seenAt is where a pixel of the canvas is, from the eye: to the right, down and ahead.
vec3 seenAt(ivec2 at) {
    vec2 onScreen = (vec2(at) + 0.5) * pixelStep * 2.0 - 1.0;
    return vec3(onScreen * vec2(viewHalfWidth, viewHalfHeight), 1.0) * aheadAt(at);
}
