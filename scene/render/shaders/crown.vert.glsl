// A crown or a bough is a card that faces the view, as made by mesh.Card. All of a card is lit alike, so its light is found here.

out float sunny;
out float lamps;

// cardScale shrinks the leaves away that stand between a close camera and its target.
float cardScale(vec3 fromEye, float radius) {
    float ahead = dot(fromEye, viewForward);
    float aside = length(fromEye - viewForward * ahead);
    bool mayHideTarget = ahead < targetDistance && targetDistance < 120.0 && keepAllLeaves == 0.0;
    return mayHideTarget ? smoothstep(0.6, 1.1, aside / radius) : 1.0;
}

void main() {
    float radius = inNormal.x;
    // From above, a crown is as tall on the screen as it is wide.
    float halfHeight = mix(radius, inNormal.y, abs(viewUp.y));
    vec3 fromEye = inPosition - eye;
    vec3 toCorner = viewRight * inUV.x * radius + viewUp * inUV.y * halfHeight;
    placeVertex(inPosition + toCorner * cardScale(fromEye, radius));

    CrownPaint paint = crownPaint();
    float inPicture = inUV.x * (0.5 - paint.mirrored) + 0.5;
    uv = vec2((inPicture + paint.picture) / CROWN_PICTURES, 0.5 - inUV.y * 0.5);

    // The card is flat, so its shadow is looked up on the sunny side of the crown.
    vec3 sunnySide = position + toSun * (radius * 1.5 + paint.overhang);
    sunny = textureLod(wideShadowMap, (toWideShadow * vec4(sunnySide, 1.0)).xyz, 0.0);
    float lowness = clamp(1.2 - height * 0.12, 0.0, 1.0);
    lamps = lampStrength(readLightMap(position.xz), lowness);
}
