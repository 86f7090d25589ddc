// For the passes whose picture is a copy of the canvas's depth.

// aheadOf is how far ahead of the eye a depth is.
float aheadOf(float depth) {
    float atInfinity = dot(vec3(toClip[0].z, toClip[1].z, toClip[2].z), viewForward);
    return toClip[3].z / min(depth * 2.0 - 1.0 - atInfinity, -1e-7);
}

// aheadAt is that for a pixel of the canvas.
float aheadAt(ivec2 at) {
    return aheadOf(texelFetch(picture, clamp(at, ivec2(0), textureSize(picture, 0) - 1), 0).r);
}

// seenAt is where a pixel of the canvas is, from the eye: to the right, down and ahead.
vec3 seenAt(ivec2 at) {
    vec2 onScreen = (vec2(at) + 0.5) * pixelStep * 2.0 - 1.0;
    return vec3(onScreen * vec2(viewHalfWidth, viewHalfHeight), 1.0) * aheadAt(at);
}
