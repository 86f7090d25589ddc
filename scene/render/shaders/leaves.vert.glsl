// A card of leaves on a copy of a model. Its paint is LeafPaint, in models.go. Plain shading lights it here, at its corners.
// Cards lie many deep, so fine shading too finds here what light arrives, and leaves each pixel only to turn to it.

// How much of the card is left, as it fades or gives way to the camera.
out float kept;

#if FINE
// leaves.frag.glsl describes these.
out vec3 evenLamplight;
out vec3 aimedLamplight;
out vec3 toLamps;
out vec4 nearShadowed;
out float wideSunny;

// gatherLight takes the corner's place without the wind, which would shake it in and out of shadows.
void gatherLight(vec3 atRest, bool onTree) {
    nearShadowed.xyz = inNearShadow(toSun);
    nearShadowed.w = nearShadowShare(nearShadowed.xyz);
    vec3 blown = position;
    position = atRest;
    wideSunny = wideSunlit(position + toSun * (2.2 * wideShadowTexel));
    float mapped = lampStrength(readLightMap(position.xz), lampsOnLeaves(height));
    // Light is also passed on from leaf to leaf, into the shadows of the crown.
    evenLamplight = lampColor * mapped * (1.0 - realLampShare() + (onTree ? 0.45 : 0.0));
    Lighting lighting = lamplight(normal, 1.0, 0.0);
    aimedLamplight = lighting.arriving;
    toLamps = lighting.toward;
    position = blown;
}
#endif

void main() {
    Copy copy = copyAt(gl_InstanceID);
    float openness = inColor.r;
    float radius = inColor.b * 2.0 * length(copy.turn[1]);
    float seed = inColor.a;
    float flutter = inDetail.y;
    bool onTree = inDetail.w > 0.0;

    vec3 fromOrigin = copy.turn * inPosition;
    vec3 at = copy.origin + fromOrigin;
    vec3 n = normalize(copy.turn * inNormal);
    kept = smoothstep(0.0, 0.25, copy.presence - 0.35 * seed);
    vec3 blown = vec3(0.0);
    if (onTree) {
        kept *= outOfTheWay(at, 2.0 + radius);
        blown = bending(copy.origin, fromOrigin);
    }
#if FINE
    float phase = seed * 40.0 + copy.origin.x + inUV.x + inUV.y * 2.0;
    vec3 shaking = vec3(windSwing(0.9, phase), windSwing(1.3, phase * 1.7) * 0.6, windSwing(1.1, phase * 2.3));
    blown += shaking * (0.06 * flutter * windGust(copy.origin));
#endif
    if (radius > 0.0) {
        // The cards at the back of a crown would be hidden, and cost the lowest quality as much as those in front.
        float inFront = onTree && FINE == 0 ? smoothstep(0.7, 0.3, dot(n, normalize(at - eye))) : 1.0;
        // A bush has no wood to hold up a card that shrinks, so that sinks to the ground.
        at.y -= onTree ? 0.0 : inPosition.y * copy.turn[1].y * (1.0 - kept);
        vec2 roll = vec2(cos(seed * 50.0), sin(seed * 50.0));
        vec2 corner = mat2(roll, -roll.y, roll.x) * inUV;
        vec3 toCorner = viewRight * corner.x + viewUp * corner.y;
        // Each leans in depth, so that two pass through each other as the view turns, and do not swap all at once.
        at += (toCorner + viewForward * (inUV.x * 0.45)) * (radius * kept * inFront);
        n = normalize(n + toCorner * 0.35);
        openness *= 1.0 + 0.14 * toCorner.y;
        kept = 1.0;
    }
    placeVertex(at + blown);
    normal = n;
    uv = vec2((inUV.x * 0.5 + 0.5 + detail.x) / SPRAY_PICTURES, 0.5 - inUV.y * 0.5);
    color.rgb = copy.tint * ripened(inColor.g) * openness;
#if FINE
    gatherLight(at, onTree);
#else
    float lamps = lampStrength(readLightMap(position.xz), lampsOnLeaves(height));
    color.rgb *= sunOnLeaves(n, wideSunlit(position + toSun * 5.0)) + ambient(n) * skyOnLeaves + lampColor * lamps;
#endif
}
