// Leaves from near. The picture has a leaf's tilt in red, its ripeness in green, its brightness in blue, and coverage in alpha.
// With MULTISAMPLED, alpha alone leaves out the gaps between them.

in float kept;

#if FINE
in vec3 inShade;      // what a leaf returns of all light but the sun's
in vec3 inSun;        // and of the sun's
in vec4 byTurning;    // the shares by which the first grows with the picture's red and its green, and then the same for the second
in vec4 nearShadowed; // the place in the near shadow map, and that map's share
in float wideSunny;

// squareness is how squarely the card is seen: about the cosine of its angle, while that is small.
float squareness() {
    mat2 onCard = mat2(SPRAY_PICTURES, 0.0, 0.0, 1.0) * mat2(dFdx(uv), dFdy(uv));
    return abs(determinant(onCard)) / (dot(onCard[0], onCard[0]) + dot(onCard[1], onCard[1]) + 1e-12);
}
#endif

void main() {
    vec4 leaf = texture(picture, uv);
#if FINE
    // A card that is seen from its edge would show as a line.
    float shown = smoothstep(0.05, 0.28, squareness());
    bool onTree = detail.w > 0.0;
    float coverage = leaf.a * kept * (onTree ? shown : 1.0);
    if (MULTISAMPLED == 0 && coverage < 0.22) {
        discard;
    }
    vec2 turn = leaf.rg - 0.5;
    float sunny = mix(wideSunny, textureLod(nearShadowMap, nearShadowed.xyz, 0.0), nearShadowed.w);
    vec3 light = inShade * max(1.0 + dot(byTurning.xy, turn), 0.0);
    light += inSun * (max(1.0 + dot(byTurning.zw, turn), 0.0) * sunThroughLeaves(sunny));
    light *= ripened(leaf.g) * (leaf.b * leaf.b * 1.4);
    pixel = vec4(seenThrough(air, light).rgb, smoothstep(0.22, 0.6, coverage));
#else
    if (leaf.a * kept < 0.38) {
        discard;
    }
    pixel = seenThrough(air, color.rgb * (leaf.b * leaf.b * 1.4));
#endif
}
