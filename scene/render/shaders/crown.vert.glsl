// A tree from afar is a card that faces the view, as made by mesh.Card. All of a card is lit alike, so its light is found here.

out float sunny;
out float lamps;
// How much of the card is left, as it gives way to the tree's model.
out float kept;

// keptFromAbove shrinks two trees in five away as they become specks below a high camera, on the lowest quality.
float keptFromAbove(float radius) {
    float pixels = radius / (distance(inPosition, eye) * 2.0 * viewHalfHeight * pixelStep.y + 1e-9);
    bool maySpare = FINE == 0 && keepAllLeaves == 0.0 && fract(dot(inPosition.xz, vec2(0.731, 1.337))) < 0.4;
    return maySpare ? max(smoothstep(5.0, 9.0, pixels), 1.0 - smoothstep(150.0, 400.0, eyeHeight)) : 1.0;
}

void main() {
    CrownPaint paint = crownPaint(floor(inDetail * 255.0 + 0.5));
    float fromModel = (1.0 - distance(inPosition - UP * paint.lift, detailEye) / max(treeReach, 0.01)) / FADE_SHARE;
    kept = paint.lift > 0.0 ? 1.0 - smoothstep(0.4, 1.0, fromModel) : 1.0;

    float radius = inNormal.x;
    // From above, a crown is as tall on the screen as it is wide.
    float halfHeight = mix(radius, inNormal.y, abs(viewUp.y));
    vec3 toCorner = viewRight * inUV.x * radius + viewUp * inUV.y * halfHeight;
    placeVertex(inPosition + toCorner * (kept > 0.0 ? outOfTheWay(inPosition, radius) * keptFromAbove(radius) : 0.0));

    float inPicture = inUV.x * (0.5 - paint.mirrored) + 0.5;
    uv = vec2((inPicture + paint.picture) / CROWN_PICTURES, 0.5 - inUV.y * 0.5);

    // The card is flat, so its shadow is looked up on the sunny side of the crown.
    sunny = wideSunlit(position + toSun * (radius * 1.5));
    lamps = lampStrength(readLightMap(position.xz), lampsOnLeaves(height));
#if !FINE
    // Plain shading takes the crown to be a ball, and lights it at the card's corners.
    vec3 n = normalize(viewRight * inUV.x * 0.7 + viewUp * inUV.y * 0.7 - viewForward * 0.8);
    color.rgb *= sunOnLeaves(n, sunny) + ambient(n) * skyOnLeaves + lampColor * lamps;
    color.rgb = byNightEyes(color.rgb * usualLeaf) * air.a;
    air.rgb *= 1.0 - air.a;
#endif
#if DIRECT
    // The tone curve is taken to run straight, from the darkest leaves through the usual ones. Alpha is their ratio.
    vec3 usual = toneMap(air.rgb + color.rgb);
    color = vec4(usual, toneMap(air.rgb + color.rgb * 0.16).g / usual.g);
#endif
}
