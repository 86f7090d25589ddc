// A card of leaves on a copy of a model. Its paint is LeafPaint, in models.go. Plain shading lights it here, at its corners.
// Cards lie many deep, so fine shading too finds here what light arrives, and how that changes as a leaf turns.

// How much of the card is left, as it fades or gives way to the camera.
out float kept;

#if FINE
// leaves.frag.glsl describes these.
out vec3 inShade;
out vec3 inSun;
out vec4 byTurning;
out vec4 nearShadowed;
out float wideSunny;

// LeafLight is what a leaf returns, of the sun's light and of all other.
struct LeafLight {
    vec3 ofSun;
    vec3 ofRest;
};

// lightOnLeaf takes the red and the green of the picture, each less a half.
LeafLight lightOnLeaf(vec2 turn, vec3 evenLamplight, Lighting lamps) {
    vec3 n = normalize(normal + (viewRight * turn.x + UP * turn.y) * 0.9);
    // The leaves that face away from a lamp glow with what shines through them.
    vec3 onBack = lampsToward(-n, lamps.arriving, lamps.toward) * vec3(0.55, 0.55, 0.3);
    vec3 onFront = lampsToward(n, lamps.arriving, lamps.toward);
    return LeafLight(sunOnLeaves(n, 1.0), ambient(n) * skyOnLeaves + evenLamplight + onFront + onBack);
}

// growthBetween is the share by which a light grows from one leaf to another.
float growthBetween(vec3 first, vec3 second) {
    return 2.0 * (second.g - first.g) / (first.g + second.g + 1e-6);
}

// gatherLight takes the corner's place without the wind, which would shake it in and out of shadows.
void gatherLight(vec3 atRest, bool onTree) {
    // Most leaves turn by less than this.
    const float usualTurn = 0.3;
    nearShadowed.xyz = inNearShadow(toSun);
    nearShadowed.w = nearShadowShare(nearShadowed.xyz);
    vec3 blown = position;
    position = atRest;
    wideSunny = wideSunlit(position + toSun * (2.2 * wideShadowTexel));
    float mapped = lampStrength(readLightMap(position.xz), lampsOnLeaves(height));
    // Light is also passed on from leaf to leaf, into the shadows of the crown.
    vec3 evenLamplight = lampColor * mapped * (1.0 - realLampShare() + (onTree ? 0.45 : 0.0));
    Lighting lamps = lamplight(normal, 1.0, 0.0);
    position = blown;

    LeafLight left = lightOnLeaf(vec2(-usualTurn, 0.0), evenLamplight, lamps);
    LeafLight right = lightOnLeaf(vec2(usualTurn, 0.0), evenLamplight, lamps);
    LeafLight down = lightOnLeaf(vec2(0.0, -usualTurn), evenLamplight, lamps);
    LeafLight up = lightOnLeaf(vec2(0.0, usualTurn), evenLamplight, lamps);
    inShade = color.rgb * (left.ofRest + right.ofRest + down.ofRest + up.ofRest) / 4.0;
    inSun = color.rgb * (left.ofSun + right.ofSun + down.ofSun + up.ofSun) / 4.0;
    byTurning.xy = vec2(growthBetween(left.ofRest, right.ofRest), growthBetween(down.ofRest, up.ofRest));
    byTurning.zw = vec2(growthBetween(left.ofSun, right.ofSun), growthBetween(down.ofSun, up.ofSun));
    byTurning /= 2.0 * usualTurn;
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
